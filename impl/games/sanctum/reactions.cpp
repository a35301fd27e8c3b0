#include "impl/games/sanctum/reactions.hpp"

#include <set>

namespace turnspec::sanctum {
namespace {

/// These neither change a minion's hit points nor set off anything that does.
constexpr EnumSet idle_ops{Op::grant,      Op::mana,    Op::tokens,    Op::order,    Op::attract,
                           Op::purge,      Op::discard, Op::select,    Op::adjust,   Op::cancel,
                           Op::revive,     Op::aim,     Op::end_fight, Op::add,      Op::mill,
                           Op::surface,    Op::reveal,  Op::ban,       Op::squander, Op::repick,
                           Op::initiative, Op::release, Op::mark,      Op::note,     Op::prolong};
/// These bring back pieces and spells that were not read, or carry them to where other effects are.
constexpr EnumSet unsettling_ops{Op::hop, Op::recall, Op::teleport, Op::exchange, Op::relocate};
/// No fight sets these off.
constexpr EnumSet calm_triggers{Trigger::before_spells, Trigger::casting, Trigger::executed,
                                Trigger::squandered, Trigger::approach};
/// These can bring a minion under a `while` effect.
constexpr EnumSet covering_ops{Op::attach,  Op::cast,   Op::create,      Op::summon,      Op::transfer,
                               Op::take,    Op::become, Op::switch_side, Op::set_terrain, Op::build,
                               Op::reclass, Op::adopt,  Op::replace,     Op::transform,   Op::revert};

class ReactionReader {
  public:
    explicit ReactionReader(const Cards& cards) : cards_(cards) {}

    /// With `is_cast`, an effect may cast it in a fight.
    void add_spell(CardId card, bool is_cast) {
        if (!spells_.emplace(card, is_cast).second) return;
        read(cards_[card].effects, is_cast);
        if (is_cast) add_creature(card);
    }

    void add_creature(CardId card) {
        if (creatures_.insert(card).second) read(cards_[card].creature.abilities, false);
    }

    [[nodiscard]] Reactions result() const {
        return {heals_ || (lends_hit_points_ && changes_cover_), reaches_far_};
    }

  private:
    static bool is_near(const Effect& effect) {
        return !EnumSet{Anchor::sanctum, Anchor::bound, Anchor::marked}.has(effect.of) &&
               EnumSet{Scope::host, Scope::group, Scope::here}.has(effect.scope);
    }

    void read(const std::vector<Effect>& effects, bool is_cast) {
        const Effect* lead = nullptr;  // the one that a `then` follows
        for (const Effect& effect : effects) {
            if (lead == nullptr || effect.when != Trigger::then) lead = &effect;
            lends_hit_points_ = lends_hit_points_ || (effect.when == Trigger::while_ && effect.stats.hp != 0);
            // Any death can end a hold, and so change whose a group is.
            changes_cover_ = changes_cover_ || effect.op == Op::hold;
            reaches_far_ = reaches_far_ || effect.op == Op::hold;
            const bool fires = (lead->when >= Trigger::fight_start && !calm_triggers.has(lead->when)) ||
                               (is_cast && lead->when == Trigger::cast);
            if (fires && !idle_ops.has(effect.op)) read_fired(effect, *lead);
        }
    }

    void read_fired(const Effect& effect, const Effect& lead) {
        if (unsettling_ops.has(effect.op) || effect.from) {
            heals_ = reaches_far_ = true;
            return;
        }
        heals_ = heals_ || effect.op == Op::heal || effect.op == Op::set || effect.stats.hp > 0;
        changes_cover_ = changes_cover_ || covering_ops.has(effect.op);
        reaches_far_ = reaches_far_ || lead.hear == Hearing::any || lead.when == Trigger::bereaved ||
                       !is_near(effect) || (effect.of == Anchor::picked && !is_near(lead));
        if (effect.op == Op::attach || effect.op == Op::cast) add_spell(effect.card, effect.op == Op::cast);
        if (effect.creature) add_creature(*effect.creature);
    }

    const Cards& cards_;
    std::set<std::pair<CardId, bool>> spells_;
    std::set<CardId> creatures_;
    bool heals_ = false;
    bool lends_hit_points_ = false;
    bool changes_cover_ = false;
    bool reaches_far_ = false;
};

}  // namespace

Reactions reactions_to_fights(const State& state, const Cards& cards) {
    ReactionReader reader(cards);
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : state.side(owner).spells) reader.add_spell(spell.card, false);
        for (const Group& group : state.side(owner).groups) {
            for (const Minion& minion : group.minions) {
                if (minion.card) reader.add_creature(*minion.card);
            }
        }
    }
    return reader.result();
}

}  // namespace turnspec::sanctum
