#include "impl/games/sanctum/lockstep/words.hpp"

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

/// The peer may send a number that names nothing.
template <NamedEnum E>
std::string numbered_name(std::uint32_t number) {
    return number < enum_size<E> ? std::string(name_of(all<E>[number])) : fmt::format("unknown ({})", number);
}

std::string spell_on(EntryKey key, std::string_view host) {
    return fmt::format("the spell at position {} on {}", key.position, host);
}

bool is_about_a_group(Category category, EntryKey key) {
    return category == Category::groups || (category == Category::minion_spells && key.slot == whole_group);
}

}  // namespace

std::string place_in_words(Category category, EntryKey key) {
    if (category == Category::terrain) return "the ground";
    if (category == Category::structures) return "the structure";
    if (category == Category::square_spells) return spell_on(key, "the square");
    const std::string piece =
        is_about_a_group(category, key) ? "the group" : fmt::format("the minion in slot {}", key.slot);
    return category == Category::minion_spells ? spell_on(key, piece) : piece;
}

std::string piece_in_words(const State& state, Category category, EntryKey key) {
    const auto found = category >= Category::groups ? group_at(state, key.square) : Found<const Group>{};
    const bool is_group = is_about_a_group(category, key);
    if (!found || (!is_group && key.slot >= count(found.group->minions)))
        return place_in_words(category, key);

    std::string piece = fmt::format("{}'s group", name_of(found.owner));
    if (!is_group) {
        const Minion& minion = found.group->minions[key.slot];
        const std::string_view kind =
            minion.card ? starter_cards()[*minion.card].name : name_of(minion.class_);
        piece = fmt::format("{}'s {} in slot {}", name_of(found.owner), kind, key.slot);
    }
    return category == Category::minion_spells ? spell_on(key, piece) : piece;
}

std::string value_in_words(Category category, std::optional<std::uint32_t> value) {
    if (!value) return "nothing";
    const std::string owner = numbered_name<Owner>(*value % 4);
    switch (category) {
        case Category::terrain: return numbered_name<Terrain>(*value);
        case Category::structures:
            return fmt::format("a {} {}", owner, numbered_name<StructureKind>(*value / 4));
        case Category::groups: return fmt::format("a {} group of {}", owner, *value / 4);
        case Category::roster: return fmt::format("minion {}", *value);
        case Category::hit_points: return counted(*value, "hit point");
        default: return fmt::format("spell {}", *value);
    }
}

std::string finding_in_words(State state) {
    state.result.reset();
    state.at = Step::checksum_legit;
    Journal unread;
    Rules::advance(state, starter_cards(), unread);
    if (!state.result) return "its port's Legit step says so, although the rules find nothing";
    for (const Owner player : both_players) {
        for (const Group& group : state.side(player).groups) {
            const GroupStats stats = stats_of(state, starter_cards(), group);
            for (int slot = 0; slot < count(stats); ++slot) {
                const Minion& minion = group.minions[slot];
                if (minion.hp > stats[slot].max_hp) return "a minion has more hit points than its maximum";
                if (minion.level != stats[slot].fair_level) return "a minion's level is not its fair level";
            }
        }
    }
    const bool crowded = std::ranges::any_of(state.structures, [](const Structure& structure) {
        return structure.owner != Owner::neutral && structure.novices > max_novices;
    });
    if (crowded) return "a structure has more than 8 novices";
    const bool has_other_mana = std::ranges::any_of(both_players, [&](Owner player) {
        return state.player(player).mana != production(state, starter_cards(), player);
    });
    return has_other_mana ? "a mana pool differs from this turn's production"
                          : "a player has a fifth copy of a card";
}

std::string port_in_words(std::string_view name, Step from) {
    std::string text = fmt::format("This side's rules are run by {}.", printable(abridged(name)));
    if (from == Step::start_experience) return text;
    return text + fmt::format(" It is first loaded at {}, so the reference runs turn 1 up to there{}.",
                              name_of(from),
                              from > Step::checksum_gather ? ", and gives that turn's sums" : "");
}

std::string editions_in_words(int ours, int theirs) {
    return fmt::format(
        "This side's rules are of edition {}, and the peer's of edition {}. The game has the cards of "
        "edition {}, "
        "and may go out of sync or stop where a later clause takes effect.",
        ours, theirs, std::min(ours, theirs));
}

std::string result_in_words(const Result& result) {
    if (!result.winner) {
        constexpr std::array<std::string_view, enum_size<Ending>> draws{
            "both Sancta fell", "both were flagged for cheating", "both conceded", "both agreed"};
        return fmt::format("a draw, as {}", draws.at(static_cast<std::size_t>(result.by)));
    }
    constexpr std::array<std::string_view, enum_size<Ending>> losses{
        "lost its Sanctum", "was flagged for cheating", "conceded", "agreed"};
    return fmt::format("{} wins, as {} {}", name_of(*result.winner), name_of(opponent(*result.winner)),
                       losses.at(static_cast<std::size_t>(result.by)));
}

}  // namespace turnspec::sanctum::lockstep
