// When an effect fires, and what the parties to that event are called.
#include "impl/games/sanctum/limits/operations.hpp"
#include "impl/games/sanctum/wording/phrases.hpp"

namespace turnspec::sanctum::wording {
namespace {

using Aim = Card::Aim;

struct TriggerFacts {
    std::string_view pattern;  ///< with {} for whoever's event it is
    Aim subject = Aim::globe;  ///< the globe if it has none
    std::string_view subject_noun = "nobody";
    std::string_view other_noun = "nobody";
    Aim other = Aim::minion;
};

TriggerFacts trigger_facts(Trigger trigger) {
    using Text = std::string_view;
    const auto of_group = [](Text text) { return TriggerFacts{text, Aim::group, "that group"}; };
    const auto of_minion = [](Text text) { return TriggerFacts{text, Aim::minion, "that minion"}; };
    const auto attack = [](Text text) {
        return TriggerFacts{text, Aim::minion, "the attacker", "the victim"};
    };
    const auto harm = [](Text text) { return TriggerFacts{text, Aim::minion, "the victim", "the attacker"}; };
    const auto death = [](Text text) { return TriggerFacts{text, Aim::minion, "that minion", "the killer"}; };
    // The target may be of any kind. As a group, it is spoken of as having minions and a square.
    const auto of_cast = [](Text text) { return TriggerFacts{text, Aim::group, "that spell's target"}; };
    switch (trigger) {
        case Trigger::cast: return {"when it is cast"};
        case Trigger::then: return {"if that takes effect"};
        case Trigger::expire: return {"when its time runs out"};
        case Trigger::ends: return {"when it has ended, in any way"};
        case Trigger::bereaved: return {"when its bound group has left play"};
        case Trigger::before_spells: return {"before each turn's spells"};
        case Trigger::casting: return of_cast("when a spell from a hand is about to execute{}");
        case Trigger::executed: return of_cast("when a spell from a hand has executed{}");
        case Trigger::squandered: return of_cast("when a spell from a hand is squandered{}");
        case Trigger::founded: return of_group("when an effect has founded {}");
        case Trigger::approach:
            return {"when {} is about to step on a square", Aim::group, "that group", "the square ahead",
                    Aim::square};
        case Trigger::attacks: return attack("when {} is about to attack");
        case Trigger::while_: return {""};
        case Trigger::income: return {"in each turn's production"};
        case Trigger::at_start: return {"at the start of each turn"};
        case Trigger::after_start: return {"just after the start of each turn"};
        case Trigger::before_movement: return {"before each turn's movement"};
        case Trigger::after_movement: return {"after each turn's movement"};
        case Trigger::before_combat: return {"before each turn's combat"};
        case Trigger::after_all_combat: return {"after each turn's combat"};
        case Trigger::exit: return of_group("when {} leaves its square");
        case Trigger::move: return of_group("when {} has moved");
        case Trigger::enter: return of_group("when {} enters a square");
        case Trigger::fight_start: return of_group("when {} begins a fight");
        case Trigger::round_start: return of_group("when {} begins a round of a fight");
        case Trigger::fight_end: return of_group("when {} ends a fight");
        case Trigger::after_fight: return of_group("after {} has fought");
        case Trigger::captured: return of_group("when {} captures a town or a colony");
        case Trigger::must_attack: return of_minion("when {} needs a victim");
        case Trigger::created: return of_minion("when {} has just been created");
        case Trigger::strikes: return attack("when {} strikes a blow");
        case Trigger::hits: return attack("when {} has hit");
        case Trigger::damages: return attack("when {} has damaged its victim");
        case Trigger::kills: return attack("when {} has killed");
        case Trigger::before_armor: return harm("when {} takes a blow, before armor");
        case Trigger::is_hit: return harm("when {} is hit by an attack");
        case Trigger::after_armor: return harm("when {} takes a blow that gets past armor");
        case Trigger::dying: return death("when {} is about to die");
        case Trigger::killed: return death("when {} is killed by another");
        case Trigger::dies: return death("when {} dies");
        case Trigger::group_dies:
            return {"when {} loses its last minion", Aim::group, "that group", "the killer"};
        case Trigger::novice:
            return {"when a novice is about to appear in {}", Aim::square, "that structure"};
    }
    no_such_case();
}

Thing host_of(const Voice& voice) {
    switch (voice.host()) {
        case Aim::minion: return {voice.is_ability ? "this creature" : "the target", Aim::minion};
        case Aim::group: return {"the target group", Aim::group};
        case Aim::square: return {"the target square", Aim::square};
        case Aim::globe: return {"the globe", Aim::globe};
    }
    no_such_case();
}

bool hears_all(const Voice& voice) {
    switch (voice.hear) {
        case Hearing::host:
        case Hearing::group: return voice.host() == Aim::globe;
        case Hearing::any: return true;
    }
    no_such_case();
}

/// The subject, if the event can have only one.
std::optional<Thing> sole_subject(const Voice& voice, Aim subject) {
    const Thing host = host_of(voice);
    if (hears_all(voice) || subject == Aim::globe || events_of_a_cast.has(voice.trigger)) return std::nullopt;
    if (subject == Aim::square) return Thing{host.square(), subject};
    if (host.kind == Aim::square) return std::nullopt;
    if (subject == Aim::group) return Thing{host.group(), subject};
    return host.kind == Aim::minion && voice.hear == Hearing::host ? std::optional(host) : std::nullopt;
}

std::string possible_subjects(const Voice& voice, Aim subject) {
    if (const auto sole = sole_subject(voice, subject)) return sole->noun;
    if (subject == Aim::square) return "any structure";
    const std::string noun = subject == Aim::group ? "group" : "minion";
    if (hears_all(voice)) return "any " + noun;
    const Thing host = host_of(voice);
    return fmt::format("a {} {}", noun, host.kind == Aim::square ? "on " + host.noun : "in " + host.group());
}

/// Where the casts that it hears of are aimed: their events bubble from the target.
std::string heard_targets(const Voice& voice) {
    if (hears_all(voice)) return "";
    const Thing host = host_of(voice);
    if (host.kind == Aim::square) return fmt::format(" on {} or anything there", host.noun);
    if (host.kind == Aim::minion && voice.hear == Hearing::host) return " on " + host.noun;
    return fmt::format(" on {} or one of its minions", host.group());
}

}  // namespace

std::string Thing::group() const { return kind == Aim::group ? noun : noun + "'s group"; }

std::string Thing::square() const { return kind == Aim::square ? noun : noun + "'s square"; }

Thing thing_of(const Voice& voice, Anchor anchor) {
    const TriggerFacts facts = trigger_facts(voice.trigger);
    switch (anchor) {
        case Anchor::host: return host_of(voice);
        case Anchor::subject:
            return sole_subject(voice, facts.subject)
                .value_or(Thing{std::string(facts.subject_noun), facts.subject});
        case Anchor::other: return {std::string(facts.other_noun), facts.other};
        case Anchor::enemy: return {"the opposing group", Aim::group};
        case Anchor::sanctum: return {voice.caster() + "'s Sanctum", Aim::square};
        case Anchor::picked: return {"those", Aim::group};
        case Anchor::bound: return {"the bound group", Aim::group};
        case Anchor::marked: return {"the marked square", Aim::square};
        case Anchor::each: return {"the affected minion", Aim::minion};
    }
    no_such_case();
}

std::string trigger_words(const Voice& voice) {
    if (voice.trigger == Trigger::cast && !voice.card.lasts()) return "";
    const TriggerFacts facts = trigger_facts(voice.trigger);
    if (voice.host() == Aim::square && !hears_all(voice)) {
        if (voice.trigger == Trigger::enter) return "when a group enters the target square";
        if (voice.trigger == Trigger::exit) return "when a group leaves the target square";
        if (voice.trigger == Trigger::approach)
            return "when a group on the target square is about to step on another";
    }
    if (events_of_a_cast.has(voice.trigger))
        return fmt::format(fmt::runtime(facts.pattern), heard_targets(voice));
    return fmt::format(fmt::runtime(facts.pattern), possible_subjects(voice, facts.subject));
}

}  // namespace turnspec::sanctum::wording
