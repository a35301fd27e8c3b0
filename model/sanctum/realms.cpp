#include "model/sanctum/realms.hpp"

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int faces_of_a_roll = 168;

constexpr std::array<RealmFacts, enum_size<Realm>> realm_facts = [] {
    using enum Terrain;
    constexpr RealmFacts::Odds veldt{
        {{plains, 114}, {forest, 39}, {water, 8}, {mountain, 5}, {desert, 1}, {swamp, 1}}};
    constexpr RealmFacts::Odds volgaria{
        {{barren, 114}, {forest, 39}, {water, 8}, {mountain, 5}, {desert, 1}, {swamp, 1}}};
    constexpr RealmFacts::Odds badlands{
        {{barren, 110}, {lava, 30}, {volcano, 12}, {mountain, 9}, {desert, 4}, {void_, 3}}};
    constexpr RealmFacts::Odds great_frost{{{ice, 64}, {plains, 64}, {forest, 30}, {volcano, 10}}};
    constexpr RealmFacts::Odds arboria{{{forest, 114}, {plains, 44}, {swamp, 8}, {water, 2}}};
    // In the order of `Realm`.
    return std::to_array<RealmFacts>({
        {clause::setup_terrain, 5, 5, plains, veldt},
        {clause::setup_volgaria, 5, 5, barren, volgaria},
        {clause::setup_badlands, 4, 6, barren, badlands},
        {clause::setup_great_frost, 4, 6, plains, great_frost},
        {clause::setup_arboria, 4, 6, plains, arboria},
    });
}();

static_assert(std::ranges::all_of(realm_facts, [](const RealmFacts& realm) {
    int faces = 0;
    for (const auto& odds : realm.odds) faces += odds.second;
    return faces == faces_of_a_roll;
}));

Terrain terrain_of_roll(Realm realm, int roll) {
    const auto is_in_range = [&](const auto& odds) { return (roll -= odds.second) < 0; };
    return std::ranges::find_if(facts_of(realm).odds, is_in_range)->first;
}

}  // namespace

const RealmFacts& facts_of(Realm realm) { return realm_facts.at(static_cast<std::size_t>(realm)); }

Terrain roll_terrain(Realm realm, Rng& rng) { return terrain_of_roll(realm, rng.below(faces_of_a_roll)); }

Terrain roll_terrain(Realm realm, const Play& play) {
    play.note(clause::state_realm, place::terrain);
    play.note(clause::state_realm_roll, place::terrain, place::rng);
    return terrain_of_roll(realm, play.below(faces_of_a_roll));
}

}  // namespace turnspec::sanctum
