// The report of --junit, as Jenkins's junit-10.xsd has it.
#include <fmt/format.h>

#include "impl/report/report.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

class Suite {
  public:
    explicit Suite(const RunReport& report) : report_(report) {}

    void add(const CaseResult& result) {
        using Status = CaseResult::Status;
        const std::string name = report_.case_name(result.index);
        seconds_ += result.seconds;
        switch (result.status) {
            case Status::passed: add_case(name, result.seconds, ""); break;
            case Status::known: add_skipped(name, result.seconds, "known to fail"); break;
            case Status::skipped:
                add_skipped(name, result.seconds, report_.skip_reasons.at(result.skip_reason).first);
                break;
            case Status::failed: add_failed(name, result); break;
        }
    }

    /// What fails the run without being a case still has to turn the CI's table red.
    void add_problem(std::string_view name, std::string_view type, std::string_view message,
                     std::string_view text, double seconds = 0) {
        ++failures_;
        add_case(name, seconds,
                 fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", type, markup_escaped(message),
                             markup_escaped(text)));
    }

    [[nodiscard]] std::string document() const {
        const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="0")", tests_, failures_);
        return fmt::format(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0} time=\"{1:.3f}\">\n"
            "  <testsuite name=\"{2}\" {0} skipped=\"{3}\" time=\"{1:.3f}\">\n"
            "    <properties><property name=\"verdict\" value=\"{4}\"/></properties>\n{5}  "
            "</testsuite>\n</testsuites>\n",
            counts, seconds_, markup_escaped(fmt::format("{} against {}", report_.game, report_.subject)),
            skipped_, name_of(report_.verdict()), cases_);
    }

  private:
    void add_case(std::string_view name, double seconds, std::string_view content) {
        ++tests_;
        cases_ += fmt::format(R"(    <testcase classname="turnspec.{}" name="{}" time="{:.3f}")",
                              report_.game, markup_escaped(printable(name)), seconds);
        cases_ += content.empty() ? "/>\n" : fmt::format(">{}</testcase>\n", content);
    }

    void add_skipped(std::string_view name, double seconds, std::string_view why) {
        ++skipped_;
        add_case(name, seconds, fmt::format(R"(<skipped message="{}"/>)", markup_escaped(why)));
    }

    void add_failed(const std::string& name, const CaseResult& result) {
        std::string text;
        for (const CaseResult::Hit& hit : result.hits) {
            const Fault& fault = report_.faults.at(hit.fault);
            text += fault.case_name == name ? describe(fault, report_, false) : describe(hit, report_);
        }
        const CaseResult::Hit& first = result.hits.front();
        const Failure& failure = report_.faults.at(first.fault).failure;
        const std::string message =
            fmt::format("{}: {}", first.heading.substr(0, first.heading.find(',')),
                        failure.has_field() || !failure.card.empty() ? failure.culprit() : first.detail);
        add_problem(name, name_of(failure.kind), message, text, result.seconds);
    }

    const RunReport& report_;
    std::string cases_;
    std::size_t tests_ = 0;
    std::size_t failures_ = 0;
    std::size_t skipped_ = 0;
    double seconds_ = 0;
};

}  // namespace

std::string junit_report(const RunReport& report) {
    Suite suite(report);
    std::set<std::size_t> in_cases;
    for (const CaseResult& result : report.results) {
        suite.add(result);
        for (const CaseResult::Hit& hit : result.hits) in_cases.insert(hit.fault);
    }
    for (std::size_t i = 0; i < report.faults.size(); ++i) {
        const Fault& fault = report.faults[i];
        if (in_cases.contains(i)) continue;
        suite.add_problem(fault.case_name, name_of(fault.failure.kind),
                          fmt::format("{}: {}", fault.failure.step_range(), fault.failure.message),
                          describe(fault, report, false));
    }

    std::vector<std::string> problems = report.problems();
    problems.insert(problems.end(), report.bad_inputs.begin(), report.bad_inputs.end());
    if (problems.empty() && report.faults.empty() && report.exit_code() != exit_holds) {
        problems.emplace_back(report.interrupted ? "the run was interrupted"
                              : report.compared_nothing()
                                  ? "nothing was compared"
                                  : "the verdict is partial, and --complete asks for more");
    }
    for (const std::string& problem : problems) suite.add_problem(problem, "run", problem, problem);
    return suite.document();
}

}  // namespace turnspec
