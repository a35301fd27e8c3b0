// One fight between two groups: the Combat Pipeline.
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/slots.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int rounds = 10;
constexpr int missile_round = 1;
constexpr int hand_bonus_round = 2;

/// One side of a fight. It is laid out in columns, so that a round begins for all its slots at once.
struct Band {
    Owner owner;
    Group& group;
    Slots living{};
    Slots bashers{};
    Slots shooters{};
    Slots with_bonus{};  ///< whose nation deals 1 more in one round
    Slots hand_immune{};
    Slots missile_immune{};
    Slots killers{};

    // As read when the fight begins.
    BySlot<int> max_armor{};
    BySlot<int> base_damage{};
    BySlot<int> attacks{};
    BySlot<int> level{};
    Ranking by_armor{};
    Ranking by_damage{};

    BySlot<int> hp{};
    BySlot<int> misses{};
    BySlot<Slot> victim{};

    // Restored every round.
    BySlot<int> armor{};
    BySlot<int> damage{};
    BySlot<int> toughness{};  ///< hit points and armor together
    /// For each enemy slot, the damage left to the living fighters whose victim it is.
    std::array<std::int64_t, max_group + 1> committed{};
    std::array<int, max_group + 1> threat{};  ///< the same, up to the bound

    [[nodiscard]] Slots armed() const { return bashers | shooters; }
    /// Of a fighter that has not attacked yet. It needs no bound, since it is compared with an amount.
    [[nodiscard]] std::int64_t damage_left(Slot slot) const {
        return std::int64_t{damage[slot]} * attacks[slot];
    }
    [[nodiscard]] Slots immune_to(const Band& enemy, Slot attacker) const {
        return enemy.shooters.has(attacker) ? missile_immune : hand_immune;
    }

    void set_victim(Slot slot, Slot enemy) {
        victim[slot] = enemy;
        commit(enemy, damage_left(slot));
    }
    void release_victim(Slot slot) { commit(victim[slot], -damage_left(slot)); }
    void commit(Slot enemy, std::int64_t amount) {
        threat[enemy] = static_cast<int>(std::min<std::int64_t>(committed[enemy] += amount, bound));
    }
};

/// The journal is known to be on or off when this is compiled, since the notes are in the innermost loops.
template <bool Recording>
class Fight {
  public:
    Fight(Play& play, Found<Group> first, Found<Group> second)
        : play_(play),
          rng_(play.state.rng),
          first_{first.owner, *first.group},
          second_{second.owner, *second.group} {
        muster(first_, second_.group);
        muster(second_, first_.group);
    }

    [[gnu::flatten]] void run() {
        noted(clause::combat_rounds);
        noted(clause::combat_precedence);
        for (round_ = 1; round_ <= rounds && !first_.living.empty() && !second_.living.empty(); ++round_) {
            restore(first_);
            restore(second_);
            if (round_ != missile_round) choose_victims();
            take_turns(first_, second_);
            take_turns(second_, first_);
        }
        play_.state.rng = rng_;
        write_back(first_);
        write_back(second_);
        // A group goes only with its last minion, which is the last to fall, so both stay where they are.
        for (const auto& [band, slot] : fallen_)
            take_away(play_, {band->owner, &band->group, slot}, Fate::dies);
    }

  private:
    [[gnu::always_inline]] void noted(SanctumClause clause, bool applies = true) const {
        if constexpr (Recording) {
            play_.note_if(applies, clause, place::group(first_.group.id), place::group(second_.group.id),
                          place::graveyards, place::rng);
        }
    }

    void muster(Band& band, Group& enemy) const {
        const GroupStats stats = stats_of(play_.state, play_.cards, band.group);
        band.misses.fill(bound);  // so that the first attack hits
        band.victim.fill(nobody);
        for (Slot slot = 0; slot < stats.size(); ++slot) {
            const Minion& minion = band.group.minions[slot];
            const Stats& own = stats[slot];
            const bool by_hand = own.attack == Attack::hand;
            band.max_armor[slot] = own.armor;
            band.base_damage[slot] = own.damage;
            band.attacks[slot] = own.attacks;
            band.level[slot] = minion.level;
            band.hp[slot] = minion.hp;
            band.living.add(slot);
            if (own.attacks > 0) (by_hand ? band.bashers : band.shooters).add(slot);
            if (own.traits.has(Trait::hand_immune)) band.hand_immune.add(slot);
            if (own.traits.has(Trait::missile_immune)) band.missile_immune.add(slot);

            const House house =
                minion.nation ? house_of(*minion.nation) : play_.cards[minion.card.value_or(CardId{})].house;
            const Ability bonus = by_hand ? Ability::hand_bonus : Ability::missile_bonus;
            if (minion.nation && facts_of(house).ability == bonus) band.with_bonus.add(slot);
            enemy.foes.add(house);
            noted(clause::effect_while, own.enchanted);
            noted(clause::state_bound, own.at_bound || own.damage == bound);
        }
        band.by_armor.rank(band.living, [&](Slot slot) { return band.max_armor[slot]; });
        band.by_damage.rank(band.living, [&](Slot slot) { return std::max(band.base_damage[slot], 0); });
    }

    void write_back(Band& band) const {
        for (const Slot slot : band.living) band.group.minions[slot].hp = band.hp[slot];
        for (const Slot slot : band.killers& band.living) {
            Minion& killer = band.group.minions[slot];
            if (!killer.card && killer.experience == Experience::none)
                killer.experience = Experience::qualified;
        }
        play_.note_if(!band.killers.empty(), clause::combat_qualifies,
                      Place{"/players/*/groups/#%/minions/*/experience", {band.group.id}});
    }

    void restore(Band& band) const {
        band.armor = band.max_armor;
        band.committed = {};
        band.threat = {};
        for (Slot slot = 0; slot < max_group; ++slot)
            band.toughness[slot] = std::min(band.hp[slot] + band.armor[slot], bound);
        if (round_ > hand_bonus_round + 1) return;  // damage changes no more

        const int penalty = round_ == missile_round ? 1 : 0;
        for (Slot slot = 0; slot < max_group; ++slot)
            band.damage[slot] = std::max(band.base_damage[slot] - penalty, 0);
        if (round_ > hand_bonus_round) return;
        for (const Slot slot :
             band.with_bonus&(round_ == missile_round ? band.shooters : band.bashers) & band.living) {
            noted(clause::combat_nation_bonus);
            band.damage[slot] = std::clamp(band.base_damage[slot] - penalty + 1, 0, bound);
        }
    }

    [[nodiscard]] Slot at_random(Slots candidates) {
        return candidates.nth(candidates.several() ? rng_.below(candidates.size()) : 0);
    }

    /// A basher keeps its victim while that one lives. Returns the other bashers.
    static Slots keep_victims(Band& band, const Band& enemy) {
        Slots free;
        for (const Slot slot : band.bashers& band.living) {
            if (enemy.living.has(band.victim[slot])) {
                band.set_victim(slot, band.victim[slot]);
            } else {
                free.add(slot);
            }
        }
        return free;
    }

    /// Returns those of the many who are left over.
    Slots pair_off(Band& few, Slots free_few, Band& many, Slots free_many) {
        for (const Slot slot : free_few) {
            noted(clause::combat_pairing, many.living.several() || few.living.several());
            const Slot partner = at_random(free_many);
            free_many.remove(partner);
            few.set_victim(slot, partner);
            many.set_victim(partner, slot);
        }
        return free_many;
    }

    void choose_victims() {
        const Slots ours = keep_victims(first_, second_);
        const Slots theirs = keep_victims(second_, first_);
        const bool we_draw = ours.size() <= theirs.size();
        const Slots unpaired =
            we_draw ? pair_off(first_, ours, second_, theirs) : pair_off(second_, theirs, first_, ours);
        choose_wisely(first_, we_draw ? Slots{} : unpaired, second_);
        choose_wisely(second_, we_draw ? unpaired : Slots{}, first_);
    }

    void choose_wisely(Band& band, Slots unpaired, const Band& enemy) {
        for (const Slot slot : unpaired | (band.shooters & band.living))
            band.set_victim(slot, wise_choice(band, slot, enemy));
    }

    [[nodiscard]] Slot wise_choice(const Band& band, Slot chooser, const Band& enemy) {
        const Slots immune = enemy.immune_to(band, chooser);
        noted(clause::combat_harmless_last,
              !(enemy.living - enemy.armed()).empty() && enemy.living.several());
        noted(clause::combat_immunity, !(enemy.living & immune).empty());
        noted(clause::combat_wise, enemy.living.several());

        const auto own_damage = static_cast<int>(std::min<std::int64_t>(band.damage_left(chooser), bound));
        const Slots killable =
            Slots::where([&](Slot slot) { return enemy.toughness[slot] <= own_damage + band.threat[slot]; });

        Slots choice =
            enemy.living.preferring(enemy.armed()).preferring(enemy.living - immune).preferring(killable);
        if (!choice.several()) return choice.nth(0);
        choice = enemy.by_armor.best_of(choice).with_highest([&](Slot slot) { return -enemy.hp[slot]; });
        return at_random(enemy.by_damage.best_of(choice));
    }

    [[nodiscard]] Slot retaliation(Slot slot, const Band& enemy) const {
        noted(clause::combat_retaliate);
        for (const Slot other : enemy.living) {
            if (enemy.victim[other] == slot) return other;
        }
        return nobody;
    }

    void take_turns(Band& band, Band& enemy) {
        noted(clause::combat_missile_round, round_ == missile_round && !band.shooters.empty());
        const Slots armed = round_ == missile_round ? band.shooters : band.armed();
        for (const Slot slot : armed& band.living) {
            if (enemy.living.empty()) return;
            band.release_victim(slot);
            Slot& victim = band.victim[slot];
            if (!enemy.living.has(victim)) {
                victim = band.shooters.has(slot) ? wise_choice(band, slot, enemy) : retaliation(slot, enemy);
                if (victim == nobody) continue;
            }
            attack(band, slot, enemy, victim);
            for (int made = 1; made < band.attacks[slot] && !enemy.living.empty(); ++made) {
                noted(clause::combat_extra_attacks);
                victim = at_random(enemy.living);
                attack(band, slot, enemy, victim);
            }
        }
    }

    void attack(Band& band, Slot attacker, Band& enemy, Slot victim) {
        noted(clause::combat_levels, band.level[attacker] < enemy.level[victim]);
        if (band.level[attacker] + band.misses[attacker] < enemy.level[victim]) {
            ++band.misses[attacker];
            return;
        }
        band.misses[attacker] = 0;
        if (enemy.immune_to(band, attacker).has(victim)) {
            noted(clause::combat_immunity);
            return;
        }

        const int damage = band.damage[attacker];
        const int soaked = std::min(enemy.armor[victim], damage);
        noted(clause::combat_armor, soaked > 0);
        enemy.armor[victim] -= soaked;
        enemy.hp[victim] -= damage - soaked;
        enemy.toughness[victim] = std::min(enemy.hp[victim] + enemy.armor[victim], bound);
        if (enemy.hp[victim] > 0) return;

        // Those before it in its group may be buried first.
        fallen_.emplace_back(&enemy, (enemy.living & Slots{(1U << victim) - 1}).size());
        enemy.living.remove(victim);
        enemy.release_victim(victim);
        band.killers.add(attacker);
    }

    Play& play_;
    Rng rng_;
    Band first_;
    Band second_;
    int round_ = 0;
    boost::container::static_vector<std::pair<Band*, int>, std::size_t{2} * max_group> fallen_;
};

}  // namespace

void fight(Play& play, Found<Group> first, Found<Group> second) {
    if (play.journal.on()) {
        Fight<true>(play, first, second).run();
    } else {
        Fight<false>(play, first, second).run();
    }
}

}  // namespace turnspec::sanctum
