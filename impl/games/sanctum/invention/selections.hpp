// Invents the parts of an effect that say what it reaches, and what it asks first.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

// The invented cards that others name. None of them names another, so no spell or creature can multiply.
namespace invented {
inline constexpr std::string_view mark = "invented-mark";    ///< a lasting individual spell
inline constexpr std::string_view burst = "invented-burst";  ///< any spell
inline constexpr std::string_view veil = "invented-veil";    ///< a lasting group spell
inline constexpr std::string_view beast = "invented-beast";
inline constexpr std::string_view champion = "invented-champion";  ///< a creature that is a recruit
}  // namespace invented

/// What the limits, and the trigger, leave to a selection or a measure.
struct Leeway {
    Trigger trigger = Trigger::cast;
    bool is_on_piece = true;  ///< the host is a minion or a group
    bool draws = true;
    bool reads_stats = true;
    bool is_steady = false;  ///< it is of a `while` effect on level or hit points
    bool follows = false;    ///< it is under `then`
    /// The source is a spell that has a bound group, a marked square or noted minions.
    std::optional<Op> remembers{};
};

[[nodiscard]] constexpr bool is_event(Trigger trigger) {
    if (EnumSet{Trigger::before_spells, Trigger::ends, Trigger::bereaved}.has(trigger)) return false;
    return trigger >= Trigger::exit || trigger == Trigger::move || trigger == Trigger::enter;
}
[[nodiscard]] constexpr bool is_of_a_cast(Trigger trigger) {
    return EnumSet{Trigger::casting, Trigger::executed, Trigger::squandered}.has(trigger);
}
/// Whether it can fire many times in one fight.
[[nodiscard]] constexpr bool is_frequent(Trigger trigger) {
    return trigger == Trigger::round_start || trigger == Trigger::attacks ||
           (trigger >= Trigger::must_attack && trigger <= Trigger::after_armor);
}

class SelectionInventor {
  public:
    SelectionInventor(Dice dice, House house) : dice_(dice), house_(house) {}

    template <class E>
    std::string_view any() {
        return name_of(dice_.pick(all<E>));
    }
    /// With from 1 to `most` words.
    template <class E>
    json::array some(int most) {
        EnumSet<E> chosen;
        for (int left = dice_.between(1, most); left > 0; --left) chosen.add(dice_.pick(all<E>));
        json::array words;
        for (const E word : all<E>) {
            if (chosen.has(word)) words.emplace_back(name_of(word));
        }
        return words;
    }
    /// Mostly the same one, so that wards and filters meet the cards that they speak of.
    std::string_view house() { return dice_.percent(75) ? name_of(house_) : any<House>(); }

    void add_anchor(json::object& keys, Leeway may);
    /// `of`, `scope`, `only` and `except`.
    void add_selection(json::object& keys, Leeway may, bool is_of_minions);
    void add_filters(json::object& keys, Leeway may, bool is_of_minions);
    json::object filter(Leeway may, bool is_of_minions);
    json::object where(Leeway may);
    json::object spell_filter();
    json::object any_measure(Leeway may) { return measure(quantity(may), may); }
    json::object test(Leeway may);
    /// With `has_each`, it may be measured on each minion.
    json::object multiplier(Leeway may, bool has_each);

  private:
    std::string_view area(Leeway may);
    void add_minion_key(json::object& filter, Leeway may);
    void add_later_minion_key(json::object& filter, Leeway may);
    void add_square_key(json::object& filter, Leeway may);
    Quantity quantity(Leeway may);
    json::object measure(Quantity counted, Leeway may);

    Dice dice_;
    House house_;
};

}  // namespace turnspec::sanctum
