// One way in which another engine departs from the reference.
#pragma once

#include <turnspec/core/describe.hpp>

#include "impl/json/catalogue.hpp"

namespace turnspec {

struct Failure {
    enum class Kind { difference, verdict, invariant, error, crash, timeout, protocol };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, difference, verdict, invariant, error, crash, timeout, protocol)

    Kind kind = Kind::difference;
    std::vector<std::string_view> steps{};  ///< all that ran since the last comparison
    std::string_view step{};                ///< the one of them that is to blame
    int turn = 0;
    Clause clause{};
    std::vector<Clause> related{};  ///< all that bear on the field, the blamed one included
    Difference difference{};        ///< for a verdict, "refused" or "accepted" on either side
    std::string message{};          ///< for the kinds that are no difference
    std::string request{};
    std::string log{};
    std::optional<json::value> port_state{};

    /// The port answered, and broke a rule.
    [[nodiscard]] bool is_about_rules() const {
        return kind == Kind::difference || kind == Kind::verdict || kind == Kind::invariant;
    }
    /// The port has to be started again.
    [[nodiscard]] bool ends_port() const { return !is_about_rules() && kind != Kind::error; }
    [[nodiscard]] bool relates_to(Clause other) const;
    /// What stays the same while a case shrinks.
    [[nodiscard]] std::string signature() const;
};

}  // namespace turnspec
