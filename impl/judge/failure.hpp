// One way in which another engine departs from the reference.
#pragma once

#include <memory>

#include <turnspec/core/describe.hpp>

#include "impl/json/catalogue.hpp"

namespace turnspec {

struct Failure {
    enum class Kind { difference, verdict, invariant, error, crash, timeout, protocol, impossible, odds };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, difference, verdict, invariant, error, crash, timeout, protocol,
                               impossible, odds)

    Kind kind = Kind::difference;
    std::vector<std::string_view> steps{};  ///< all that ran since the last comparison, or just "load"
    std::string_view step{};                ///< the one of them that is to blame
    int turn = 0;
    Clause clause{};
    std::vector<Clause> related{};  ///< all that bear on the field, the blamed one included
    Difference difference{};        ///< for a verdict, "refused" or "accepted" on either side
    std::string message{};          ///< for the kinds that are no difference
    std::string request{};
    std::string log{};
    std::shared_ptr<const json::value> port_state{};
    std::shared_ptr<const json::value>
        nearest{};                     ///< of the states that draws can lead to, if it is impossible
    bool by_chance = false;            ///< the engine's own draws had a part in getting here
    std::vector<Difference> others{};  ///< the first few of the same comparison
    std::string card{};                ///< the one that is wrong, if the rules are right
    std::string place{};               ///< the line of a trace
    std::vector<Clause> candidates{};  ///< with the blamed one, if the evidence does not tell them apart
    std::string refusal{};             ///< for a verdict, the code of the side that refused

    /// It is about one field of the state.
    [[nodiscard]] bool has_field() const { return kind == Kind::difference || kind == Kind::impossible; }
    /// The port answered, and broke a rule.
    [[nodiscard]] bool is_about_rules() const {
        return has_field() || kind == Kind::verdict || kind == Kind::invariant || kind == Kind::odds;
    }
    /// The port has to be started again.
    [[nodiscard]] bool ends_port() const { return !is_about_rules() && kind != Kind::error; }
    [[nodiscard]] bool relates_to(Clause other) const;
    /// "draw.mana", or "draw.cards..draw.mana" for a port that stops less often.
    [[nodiscard]] std::string step_range() const;
    /// The same with the turn.
    [[nodiscard]] std::string heading() const;
    /// "card fireball", or else the id of the clause.
    [[nodiscard]] std::string culprit() const;
    /// The field with both values, or else the message. `other_side` is "port" or "trace".
    [[nodiscard]] std::string detail(std::string_view other_side) const;
    /// What stays the same while a case shrinks.
    [[nodiscard]] std::string signature() const;
    /// Whether this, in a smaller case, still shows that.
    [[nodiscard]] bool shows(const Failure& sought) const;
};

/// What heads a failure in place of a step, if it came before any ran.
inline constexpr std::string_view load_step = "load";

}  // namespace turnspec
