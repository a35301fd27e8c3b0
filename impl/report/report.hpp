// What a check writes: reproductions, the terminal's report, JSON and JUnit XML.
#pragma once

#include "impl/check/check.hpp"
#include "impl/files/claims.hpp"

namespace turnspec {

/// Writes each fault's scenario into `options.out`, under a name made from its clause alone.
void write_reproductions(CheckReport& report, const CheckOptions& options, FileClaims& files);

/// "draw.mana", or "draw.cards..draw.mana" for a port that stops less often.
[[nodiscard]] std::string step_range(const Failure& failure);
/// The heading, the clause and the difference. `other_side` is "port" or "trace".
[[nodiscard]] std::string describe(const Failure& failure, std::string_view other_side, bool in_colour);
/// The same, with the request, the log and the command that reruns it.
[[nodiscard]] std::string describe(const Fault& fault, const CheckReport& report, const CheckOptions& options,
                                   bool in_colour);

/// What stands between the port's name and the game's, such as "conforms to".
[[nodiscard]] std::string verdict_in_words(const CheckReport& report, const CheckOptions& options);

[[nodiscard]] std::string terminal_report(const CheckReport& report, const CheckOptions& options);
[[nodiscard]] json::object json_report(const CheckReport& report);
[[nodiscard]] std::string junit_report(const CheckReport& report, const CheckOptions& options);

}  // namespace turnspec
