// The words of Sanctum's first edition. Each enum lists them first.
#pragma once

#include <span>

#include <turnspec/sanctum/cards.hpp>

namespace turnspec::sanctum {

inline constexpr int second_edition = 2;

template <class E>
inline constexpr E last_of_first_edition = all<E>.back();
template <>
inline constexpr auto last_of_first_edition<TargetKind> = TargetKind::globe;
template <>
inline constexpr auto last_of_first_edition<Trigger> = Trigger::after_all_combat;
template <>
inline constexpr auto last_of_first_edition<Op> = Op::mana;
template <>
inline constexpr auto last_of_first_edition<Scope> = Scope::occupant;
template <>
inline constexpr auto last_of_first_edition<Fate> = Fate::removed;
template <>
inline constexpr auto last_of_first_edition<SpellKind> = SpellKind::self;
template <>
inline constexpr auto last_of_first_edition<Trait> = Trait::missile_immune;

template <class E>
inline constexpr std::span<const E> first_words{all<E>.data(),
                                                static_cast<std::size_t>(last_of_first_edition<E>) + 1};

}  // namespace turnspec::sanctum
