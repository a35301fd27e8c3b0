#include "impl/game/extremes.hpp"

#include <bit>

#include <fmt/format.h>

#include "impl/json/codec.hpp"

namespace turnspec {
namespace {

using Kind = Extreme::Kind;

/// The first numbers that 8, 16 and 24 bits cannot hold, with a sign and without.
constexpr std::array widths{1 << 7, 1 << 8, 1 << 15, 1 << 16, 1 << 23, 1 << 24};

// Every way to avoid bias rejects the lowest output or the highest. The others are the last of a signed
// word and the first that is too large for it, and lie where a third and a fifth of the range end.
constexpr auto rare_outputs = std::to_array<std::uint32_t>(
    {0, 0xffffffff, 0, 0xffffffff, 0, 0xffffffff, 0x7fffffff, 0x80000000, 0xaaaaaaaa, 0x33333333});

Extreme extreme_numbered(int number, int full_lists) {
    std::vector<Extreme> list{{Kind::all_numbers, 0}};
    for (const int variant : {0, 1}) {
        for (const int width : widths) list.push_back({Kind::all_numbers, width, variant});
        list.push_back({Kind::all_numbers, bound, variant});
    }
    for (const std::uint32_t output : rare_outputs)
        list.push_back({.kind = Kind::rare_draw, .output = output});
    for (const int items : {40, 130, 260}) list.push_back({Kind::long_lists, items});
    for (int variant = 0; variant < full_lists; ++variant) list.push_back({Kind::full_list, 0, variant});
    for (const int turns : {40, 280}) list.push_back({Kind::long_game, turns});
    if (number < count(list)) return list[number];
    // Only at the bound do sums pass 32 bits, so it gets half of the rest.
    return {Kind::some_numbers, number % 2 == 0 ? bound : widths[number / 2 % count(widths)]};
}

}  // namespace

std::optional<Extreme> extreme_for(const GenerationOptions& options, int full_lists) {
    if (!options.extreme) return std::nullopt;
    const Extreme extreme = extreme_numbered(*options.extreme, full_lists);
    // A port with its own generator never sees ours.
    return extreme.kind == Kind::rare_draw && options.own_rng ? std::nullopt : std::optional(extreme);
}

bool Widener::operator()(int& number, int least, int most) {
    if (!moves_all() && dice_.percent(50)) return false;
    const bool prefers_negative = moves_all() ? extreme_.variant == 1 : dice_.percent(20);
    const int size = moves_all() ? extreme_.size : extreme_.size + dice_.between(-3, 2);
    const bool is_negative = least < 0 && (prefers_negative || most <= 0);
    number = std::clamp(is_negative ? -size - 1 : size, least, most);
    return true;
}

void Widener::operator()(std::uint32_t& word) const {
    if (moves_all()) word = extreme_.size == bound ? ~0U : static_cast<std::uint32_t>(extreme_.size);
}

void Widener::operator()(json::value& cards, std::string_view keys) {
    if (json::array* items = cards.if_array()) {
        for (json::value& item : *items) (*this)(item, keys);
    } else if (json::object* object = cards.if_object()) {
        for (auto& entry : *object) {
            (*this)(entry.value(), keys);
            const auto given = integer_of(entry.value());
            int size = 0;
            if (given && has_word(keys, entry.key()) && (*this)(size, 1))
                entry.value() = *given < 0 ? -size : size;
        }
    }
}

Rng rng_giving(std::uint32_t output, Dice dice) {
    // An output is rotl(s1 * 5, 7) * 9, and these undo the two products.
    constexpr std::uint32_t ninth = 0x38e38e39;
    constexpr std::uint32_t fifth = 0xcccccccd;
    static_assert(ninth * 9 == 1 && fifth * 5 == 1);
    Rng rng = dice.fork();
    rng.words[1] = std::rotr(output * ninth, 7) * fifth;
    return rng;
}

json::object many_cards(const json::value& definition) {
    constexpr int number = 500;
    json::object cards;
    for (int i = 1; i < number; ++i) cards[fmt::format("many-{}", i)] = definition;
    cards[fmt::format("{:x<{}}", "many-", max_name_bytes)] = definition;
    return cards;
}

Pile distinct(Pile pool) {
    std::ranges::sort(pool);
    pool.erase(std::unique(pool.begin(), pool.end()), pool.end());
    return pool;
}

}  // namespace turnspec
