// What a run writes: reproductions, the terminal's report, JSON and JUnit XML.
#pragma once

#include "impl/files/claims.hpp"
#include "impl/judge/run_report.hpp"

namespace turnspec {

/// Writes each fault's scenario into the folder, under a name made from its clause or its card alone.
void write_reproductions(RunReport& report, const std::string& folder, FileClaims& files);

/// The heading, the clause and the difference. `other_side` is "port" or "trace".
[[nodiscard]] std::string describe(const Failure& failure, std::string_view other_side, bool in_colour);
/// The same, with what each side did, the request, the log and the command that reruns it.
[[nodiscard]] std::string describe(const Fault& fault, const RunReport& report, bool in_colour);
/// As the user may paste it.
[[nodiscard]] std::string command_line(std::vector<std::string> words);
/// A fault as one of the other cases that hit it shows it.
[[nodiscard]] std::string describe(const CaseResult::Hit& hit, const RunReport& report);

/// Such as "my-port conforms to sanctum".
[[nodiscard]] std::string verdict_in_words(const RunReport& report, std::string_view game, bool in_colour);
/// The figures of the run, in a line or two.
[[nodiscard]] std::vector<std::string> summary_of(const RunReport& report);
/// A line for each phase and reason by which a clause was not exercised.
[[nodiscard]] std::vector<std::string> unchecked_in_words(const RunReport& report);
/// What to declare, if the failures may only be an engine's own ways.
[[nodiscard]] std::vector<std::string> hints_for(const RunReport& report);

[[nodiscard]] std::string terminal_report(const RunReport& report);
[[nodiscard]] json::object json_report(const RunReport& report);
[[nodiscard]] std::string junit_report(const RunReport& report);

}  // namespace turnspec
