// Which edition of Sanctum a card, an input or a state needs.
#include "impl/games/sanctum/editions.hpp"

#include "impl/game/shipped_cards.hpp"
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {
namespace {

bool has_only(const json::object& object, std::string_view keys) {
    return std::ranges::all_of(object, [&](const auto& entry) { return has_word(keys, entry.key()); });
}

/// The value of a key of a definition that has been read, and so is valid.
template <class E>
E word_at(const json::object& object, std::string_view key, E otherwise) {
    const json::value* word = object.if_contains(key);
    return word != nullptr && word->is_string() ? enum_named<E>(word->get_string()) : otherwise;
}

/// For one word, or a list of them.
template <class E>
bool has_first_words(const json::object& object, std::string_view key) {
    const auto is_first = [](const json::value& word) {
        return !word.is_string() || enum_named<E>(word.get_string()) <= last_of_first_edition<E>;
    };
    const json::value* given = object.if_contains(key);
    if (given == nullptr) return true;
    return given->is_array() ? std::ranges::all_of(given->get_array(), is_first) : is_first(*given);
}

bool is_in_first_words(const json::object& effect) {
    const json::object& only = object_at(effect, "only");
    return has_only(effect,
                    "when op scope only if if_fought_none_of each amount how stats traits card kinds terrain "
                    "nation mana primary") &&
           has_only(only, "kind nation without chance") && !object_at(effect, "stats").contains("attacks") &&
           has_first_words<Trigger>(effect, "when") && has_first_words<Op>(effect, "op") &&
           has_first_words<Scope>(effect, "scope") && has_first_words<Fate>(effect, "how") &&
           has_first_words<SpellKind>(effect, "kinds") && has_first_words<Trait>(effect, "traits") &&
           has_first_words<Trait>(only, "without");
}

/// Edition 1 allowed its words in fewer places. An ability's `card` is one on a minion.
bool is_within_first_limits(const json::object& effect, const Card& card, bool is_ability) {
    const Trigger when = word_at(effect, "when", Trigger::cast);
    const Scope scope = word_at(effect, "scope", Scope::host);
    const Op op = word_at(effect, "op", Op::damage);
    if (effect.contains("only") && (op == Op::set_terrain || op == Op::novices)) return false;
    if (is_ability) return when != Trigger::while_ && when != Trigger::income && when != Trigger::enter;
    if (when == Trigger::move) return card.on_minion() || card.on_group();
    if (when == Trigger::enter) return card.on_square();
    if (when != Trigger::while_) return true;

    const json::object& stats = object_at(effect, "stats");
    const bool moves_stored_values = std::ranges::any_of(stats, [](const auto& entry) {
        return has_word("level max_hp hp", entry.key()) && integer_of(entry.value()) != 0;
    });
    return scope != Scope::adjacent && scope != Scope::block &&
           (!moves_stored_values || (card.on_minion() && scope == Scope::host));
}

bool are_of_first_edition(const json::object& holder, std::string_view key, const Card& card) {
    const json::value* effects = holder.if_contains(key);
    return effects == nullptr || std::ranges::all_of(effects->as_array(), [&](const json::value& effect) {
               return is_in_first_words(effect.as_object()) &&
                      is_within_first_limits(effect.as_object(), card, key == "abilities");
           });
}

bool is_of_first_edition(const json::object& definition) {
    Card card;
    card.type = word_at(definition, "type", card.type);
    card.target = word_at(definition, "target", card.target);
    const json::object& creature = object_at(definition, "creature");
    const bool is_monster = word_at(creature, "class", Class::monster) == Class::monster;
    if (card.type == CardType::summoning && (card.target != TargetKind::square || !is_monster)) return false;
    if (card.type == CardType::manifestation && !creature.empty()) return false;
    if (card.type == CardType::hero && card.target != TargetKind::recruit_group) return false;
    return has_only(definition,
                    "name house cost type target friendly terrain turns stacks effects creature") &&
           !creature.contains("feral") && has_first_words<TargetKind>(definition, "target") &&
           has_first_words<Trait>(creature, "traits") && are_of_first_edition(definition, "effects", card) &&
           are_of_first_edition(creature, "abilities", card);
}

bool has_later_parts(const Cards& cards, const Minion& minion) {
    return minion.house || minion.was || minion.boosts.attacks != 0 ||
           (minion.card && minion.class_ != cards[*minion.card].creature.class_) ||
           std::ranges::any_of(all<Trait>, [&](Trait trait) {
               return trait > last_of_first_edition<Trait> && minion.granted.has(trait);
           });
}

bool has_later_parts(const Cards& cards, const Side& side) {
    const auto is_later = [&](const Group& group) {
        return group.control || group.stride || group.native ||
               std::ranges::any_of(group.minions,
                                   [&](const Minion& one) { return has_later_parts(cards, one); });
    };
    return !side.away.empty() || std::ranges::any_of(side.groups, is_later) ||
           std::ranges::any_of(side.spells, [](const Spell& spell) { return spell.house.has_value(); });
}

bool has_later_parts(const State& state, const Order& order) {
    return order.novice || order.guest_slot != 0 || order.mark || order.paid || order.fails ||
           (order.from && order.to && !order.from->direction_to(*order.to)) ||
           (order.square && any_structure_at(state, *order.square) == nullptr);
}

}  // namespace

int Kit::card_edition(std::string_view name, const json::object& definition) {
    // An engine that has the starter cards built in knows no others, however plain their words.
    const json::value* later = later_cards(Rules::name).if_contains(name);
    return (later != nullptr && later->as_object() == definition) || !is_of_first_edition(definition)
               ? second_edition
               : first_edition;
}

int Kit::input_edition(const Input& input) {
    return input.novice || input.mark || (input.do_ == Verb::town_mana && input.square) ? second_edition
                                                                                        : first_edition;
}

int Kit::state_edition(const State& state, const Cards& cards) {
    const auto side_is_later = [&](Owner owner) { return has_later_parts(cards, state.side(owner)); };
    const auto player_is_later = [&](Owner who) {
        const Player& player = state.player(who);
        return player.capture_mana != decltype(player.capture_mana){} || !player.hand_marks.empty() ||
               !player.deck_marks.empty() || std::ranges::any_of(player.orders, [&](const Order& order) {
                   return has_later_parts(state, order);
               });
    };
    const bool has_long_message =
        std::ranges::any_of(state.chat, [](const std::string& text) { return text.size() > max_name_bytes; });
    return !state.banned.empty() || state.cast_first || has_long_message ||
                   std::ranges::any_of(state.structures, &Structure::away) ||
                   std::ranges::any_of(all<Owner>, side_is_later) ||
                   std::ranges::any_of(both_players, player_is_later)
               ? second_edition
               : first_edition;
}

}  // namespace turnspec::sanctum
