#include "impl/judge/failure.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {

bool Failure::relates_to(Clause other) const { return std::ranges::find(related, other) != related.end(); }

std::string Failure::step_range() const {
    return steps.size() > 1 ? fmt::format("{}..{}", steps.front(), steps.back()) : std::string(step);
}

std::string Failure::heading() const {
    return turn == 0 ? step_range() : fmt::format("{}, turn {}", step_range(), turn);
}

std::string Failure::culprit() const {
    return card.empty() ? std::string(id_of(clause)) : "card " + printable(card);
}

std::string Failure::detail(std::string_view other_side) const {
    if (!has_field()) return message;
    return printable(difference.pointer) + "   " +
           contrast(difference.expected, difference.actual, other_side);
}

std::string Failure::signature() const {
    return fmt::format("{} {} {}", name_of(has_field() ? Kind::difference : kind), steps.back(),
                       difference.field);
}

bool Failure::shows(const Failure& sought) const {
    // Which field differs in the nearest possible state is a matter of luck.
    if (sought.kind == Kind::impossible) return has_field() && steps.back() == sought.steps.back();
    // A smaller case in which the blamed clause has no say would show something else.
    const bool keeps_clause = !has_field() || !sought.relates_to(sought.clause) || relates_to(sought.clause);
    return keeps_clause && signature() == sought.signature();
}

}  // namespace turnspec
