#include "impl/report/rerun.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "impl/judge/trials.hpp"
#include "impl/system/output.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view repeats_by_chance = "20";
/// A bias that only just showed in a port's own draws is plain in so many times the loads.
constexpr std::size_t repeats_for_odds = 3;

std::string& program() {
    static std::string word = "turnspec";
    return word;
}

class Words {
  public:
    explicit Words(std::initializer_list<std::string> first) : words_(first) {}

    void flag(std::string name, bool is_set) {
        if (is_set) words_.push_back(std::move(name));
    }
    /// Leaves out an empty value.
    void option(const std::string& name, const std::string& value) {
        if (value.starts_with('-')) words_.push_back(fmt::format("{}={}", name, value));
        if (!value.starts_with('-') && !value.empty()) words_.insert(words_.end(), {name, value});
    }
    void options(const std::string& name, const std::vector<std::string>& values) {
        for (const std::string& value : values) option(name, value);
    }
    void add(const std::vector<std::string>& more) { words_.insert(words_.end(), more.begin(), more.end()); }

    [[nodiscard]] const std::vector<std::string>& list() const { return words_; }

  private:
    std::vector<std::string> words_;
};

bool can_be_read_again(const std::string& path) {
    std::error_code ignored;
    const bool is_a_stream =
        path == "-" || path == "/dev/stdin" || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
    return !is_a_stream && fs::is_regular_file(path, ignored);
}

/// The options by which a comparison is judged. Nothing if they need a copy, and there is no folder for it.
std::optional<Words> judging_words(const RunReport& report, const JudgingOptions& options,
                                   const std::string& out, FileClaims& files) {
    bool lacks_a_folder = false;
    const auto copied = [&](std::string_view stem, std::string_view extension, const std::string& text) {
        lacks_a_folder = out.empty();
        if (lacks_a_folder) return std::string();
        // In a folder of their own, since the reproductions beside them can be run as a folder.
        const fs::path path = files.new_file(fs::path(out) / ".inputs", stem, extension);
        write_file(path, text);
        return path.string();
    };
    std::string cards = options.cards_file;
    if (!cards.empty() && !can_be_read_again(cards))
        cards = copied("cards", ".txt", pretty(report.team_cards));

    // An entry for a case might name the reproduction or nothing at all, and a list that is written anew
    // would excuse the fault.
    std::string known = options.known_failing_file;
    std::string clause_entries;
    bool has_others = false;
    for (const KnownResult& result : report.known_results) {
        if (result.entry.clause) clause_entries += result.entry.text + '\n';
        has_others = has_others || !result.entry.clause;
    }
    if (clause_entries.empty()) {
        known.clear();
    } else if (has_others || !can_be_read_again(known) || !options.baseline_file.empty()) {
        known = copied("known-failing", ".txt", clause_entries);
    }

    Words words({});
    words.flag("--strict", options.comparing.strict);
    words.option("--cards", cards);
    words.options("--ignore", options.comparing.ignored);
    words.options("--unordered", options.comparing.unordered);
    words.options("--waive", options.waived);
    words.flag("--no-rulings", options.no_rulings);
    words.option("--known-failing", known);
    return lacks_a_folder ? std::nullopt : std::optional(words);
}

void add_all_cases(Words& words, const CheckOptions& options) {
    words.options("--scenario", options.scenario_files);
    words.flag("--no-scenarios", options.no_scenarios);
    if (options.seed != default_seed) words.option("--seed", fmt::to_string(options.seed));
    if (options.games) words.option("--cases", fmt::to_string(*options.games));
    if (options.shards > 1) words.option("--shard", fmt::format("{}/{}", options.shard, options.shards));
    if (options.repeats > 1) words.option("--repeat", fmt::to_string(options.repeats));
    words.flag("--odds", options.odds);
    words.flag("--no-shrink", options.no_shrink);
}

void add_trial(Words& words, const Fault& fault, const CheckOptions& options) {
    if (fault.file.empty()) {
        words.add({"--no-scenarios", "--cases", "0", "--only", std::string(id_of(fault.failure.clause))});
    } else {
        words.option("--scenario", fault.file);
    }
    if (options.seed != default_seed) words.option("--seed", fmt::to_string(options.seed));
    if (options.odds && (fault.failure.kind == Failure::Kind::odds || !fault.failure.is_about_rules()))
        words.add({"--odds", "--repeat", fmt::to_string(std::max(options.repeats, repeats_for_odds))});
}

}  // namespace

void remember_program(std::string_view word) {
    fs::path path(word);
    if (path.is_relative() && path.has_parent_path()) program() = path.make_preferred().string();
}

void add_reruns(RunReport& report, const CheckOptions& options, const std::string& out, FileClaims& files) {
    if (report.faults.empty()) return;
    const Words judging = judging_words(report, options, out, files).value_or(Words({}));
    for (Fault& fault : report.faults) {
        Words words{program(), "check", std::string(report.game)};
        const bool is_of_a_new_game = fault.failure.step == new_step;
        if (is_of_a_new_game || (stands_alone(fault.failure) && !fault.file.empty())) {
            add_trial(words, fault, options);
        } else if (fault.needs_earlier_cases || fault.file.empty()) {
            add_all_cases(words, options);
        } else {
            words.option("--scenario", fault.file);
            if (fault.failure.by_chance) words.option("--repeat", std::string(repeats_by_chance));
        }
        words.add(judging.list());
        if (!is_of_a_new_game) words.options("--only", options.only);
        if (out != default_out) words.option("--out", out);
        words.add(options.port.rerun_words());
        fault.rerun = words.list();
    }
}

void add_reruns(RunReport& report, const VerifyOptions& options, const FoundFiles& traces,
                const std::string& out, FileClaims& files) {
    const auto judging = report.faults.empty() ? std::nullopt : judging_words(report, options, out, files);
    if (!judging) return;
    for (Fault& fault : report.faults) {
        const auto index = std::ranges::find(report.case_names, fault.case_name) - report.case_names.begin();
        const std::string& path = traces.files.at(static_cast<std::size_t>(index)).path;
        if (!can_be_read_again(path)) continue;
        Words words{program(), "verify", path.starts_with('-') ? "./" + path : path};
        words.flag("--own-rng", options.comparing.own_rng);
        words.flag("--opaque-cards", options.opaque_cards);
        words.add(judging->list());
        fault.rerun = words.list();
    }
}

}  // namespace turnspec
