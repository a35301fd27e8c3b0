#include "impl/report/shard_codec.hpp"

#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "impl/check/plan.hpp"
#include "impl/json/codec.hpp"
#include "impl/reference/registry.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t most_merged_cases = 10'000'000;

/// Each of these lists a type's keys once, for writing and for reading.
void keys_of(auto& codec, std::type_identity<Difference>, auto& it) {
    codec("pointer", it.pointer, "pattern", it.pattern, "field", it.field, "expected", it.expected, "actual",
          it.actual);
}
void keys_of(auto& codec, std::type_identity<Failure>, auto& it) {
    codec("kind", it.kind, "steps", it.steps, "step", it.step, "turn", it.turn, "clause", it.clause,
          "related", it.related, "candidates", it.candidates, "difference", it.difference, "others",
          it.others, "message", it.message, "request", it.request, "log", it.log, "port_state", it.port_state,
          "nearest", it.nearest, "by_chance", it.by_chance, "card", it.card);
}
void keys_of(auto& codec, std::type_identity<CardSuspects>, auto& it) {
    codec("given", it.given, "with_a_say", it.with_a_say, "is_proven", it.is_proven);
}
void keys_of(auto& codec, std::type_identity<CardCoverage>, auto& it) {
    codec("on_offer", it.on_offer, "comparisons", it.agreements.comparisons, "always_with",
          it.agreements.always_with);
}
void keys_of(auto& codec, std::type_identity<Use>, auto& it) {
    codec("clause", it.clause, "step", it.step, "in_refusal", it.in_refusal, "place", it.place);
}
void keys_of(auto& codec, std::type_identity<Agreements>, auto& it) {
    codec("comparisons", it.comparisons, "led_scenarios", it.led_scenarios);
    if (codec.has("sole_scenarios")) codec("sole_scenarios", it.sole_scenarios);
}
void keys_of(auto& codec, std::type_identity<Suspect>, auto& it) {
    codec("clause", it.clause, "fields", it.fields, "is_foremost", it.is_foremost, "uses", it.uses,
          "is_exact", it.is_exact, "is_named", it.is_named);
}
void keys_of(auto& codec, std::type_identity<Symptom>, auto& it) {
    codec("step", it.step, "fields", it.fields, "traced_fields", it.traced_fields, "suspects", it.suspects,
          "scenario", it.scenario, "shown", it.shown, "times", it.times, "is_expected", it.is_expected,
          "is_refused_wrongly", it.is_refused_wrongly);
}
void keys_of(auto& codec, std::type_identity<Fault>, auto& it) {
    codec("case", it.case_name, "failure", it.failure, "cards", it.library, "setup", it.script.setup, "moves",
          it.script.moves, "inputs_before", it.inputs_before, "times", it.times, "is_shrunk", it.is_shrunk,
          "needs_earlier_cases", it.needs_earlier_cases, "complexity", it.complexity, "first_case",
          it.first_case, "file", it.file, "rerun", it.rerun, "symptoms", it.symptoms, "suspect_cards",
          it.cards);
}
void keys_of(auto& codec, std::type_identity<CaseResult::Hit>, auto& it) {
    codec("fault", it.fault, "heading", it.heading, "detail", it.detail);
}
void keys_of(auto& codec, std::type_identity<CaseResult>, auto& it) {
    codec("index", it.index, "status", it.status, "skip_reason", it.skip_reason, "hits", it.hits);
}
void keys_of(auto& codec, std::type_identity<KnownResult>, auto& it) {
    codec("text", it.entry.text, "place", it.entry.place, "clause", it.entry.clause, "by_chance",
          it.entry.by_chance, "unknown", it.entry.unknown, "cases", it.cases, "is_fixed", it.is_fixed);
}
void keys_of(auto& codec, std::type_identity<Counts>, auto& it) {
    for_each_field<Counts>([&](std::string_view key, auto member) { codec(key, it.*member); });
}
template <class A, class B>
void keys_of(auto& codec, std::type_identity<std::pair<A, B>>, auto& it) {
    codec("key", it.first, "value", it.second);
}
void keys_of(auto& codec, std::type_identity<RunReport>, auto& it) {
    codec("settings", it.settings, "shard", it.shard, "shards", it.shards, "all_cases", it.all_cases,
          "case_names", it.case_names, "skip_reasons", it.skip_reasons, "counts", it.counts, "clauses",
          it.clauses, "exercised", it.exercised, "excused_on", it.excused_on, "obstacles", it.obstacles,
          "min_clauses", it.min_clauses, "complete", it.must_be_complete, "faults", it.faults, "agreements",
          it.agreements, "known", it.known_results, "can_find_fixed", it.can_find_fixed, "is_cut_short",
          it.is_cut_short, "limits", it.limits, "remarks", it.remarks, "breakdowns", it.breakdowns,
          "interrupted", it.interrupted, "edition", it.edition, "withheld", it.withheld, "overtaken",
          it.overtaken, "cards", it.cards, "team_cards", it.team_cards);
}

template <class T>
concept Sequence = requires(T items) { items.emplace_back(); };

class ShardWriter {
  public:
    [[nodiscard]] static bool has(std::string_view /*key*/) { return true; }
    void operator()() {}
    void operator()(std::string_view key, const auto& value, const auto&... rest) {
        object[key] = write(value);
        (*this)(rest...);
    }

    template <class T>
    static json::value write(const T& value) {
        if constexpr (std::is_same_v<T, json::value> || std::is_same_v<T, json::object> ||
                      std::is_arithmetic_v<T>) {
            return json::value(value);
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            return json::value(json::string_view(well_encoded(value)));
        } else if constexpr (std::is_same_v<T, Clause>) {
            return write(id_of(value));
        } else if constexpr (std::is_enum_v<T>) {
            return write(name_of(value));
        } else if constexpr (std::is_same_v<T, ClauseSet>) {
            json::array ids;
            for (const ClauseText& text : all_clauses()) {
                if (value.has(text.clause)) ids.emplace_back(text.id);
            }
            return ids;
        } else if constexpr (std::is_same_v<T, CardLibrary>) {
            return team_cards_in(value);
        } else if constexpr (requires { *value; }) {
            // In a list of its own, since null may be the value itself.
            json::array one;
            if (value) one.push_back(write(*value));
            return one;
        } else if constexpr (std::ranges::range<T>) {
            json::array items;
            for (const auto& item : value) items.push_back(write(item));
            return items;
        } else {
            ShardWriter inner;
            keys_of(inner, std::type_identity<T>(), value);
            return std::move(inner.object);
        }
    }

    json::object object;
};

class ShardReader {
  public:
    ShardReader(const GameKit& game, const json::object& object) : game_(game), object_(object) {}

    /// For a key that an earlier shard's report may lack.
    [[nodiscard]] bool has(std::string_view key) const { return object_.contains(key); }
    void operator()() const {}
    void operator()(std::string_view key, auto& value, auto&&... rest) const {
        const json::value& given = member(object_, key);
        within(key, [&] { read(given, value); });
        (*this)(rest...);
    }

  private:
    void read(const json::value& from, json::value& value) const { value = from; }
    void read(const json::value& from, json::object& value) const { value = as_object(from); }
    void read(const json::value& from, bool& value) const { value = as_boolean(from); }
    void read(const json::value& from, int& value) const {
        value = static_cast<int>(as_integer(from, 0, bound));
    }
    void read(const json::value& from, std::size_t& value) const {
        value = static_cast<std::size_t>(as_integer(from, 0, std::int64_t{1} << 53));
    }
    void read(const json::value& from, std::string& value) const { value = well_encoded(as_text(from)); }
    void read(const json::value& from, Clause& value) const {
        value = clause_named(as_text(from), game_.name());
    }
    /// A step, or one of the few words that stand in a step's place.
    void read(const json::value& from, std::string_view& value) const {
        static std::set<std::string, std::less<>> steps;
        value = *steps.emplace(printable(as_text(from))).first;
    }
    void read(const json::value& from, ClauseSet& value) const {
        for (const Clause clause : read_new<std::vector<Clause>>(from)) value.add(clause);
    }
    template <class Key, class T>
    void read(const json::value& from, std::map<Key, T>& value) const {
        for (auto& entry : read_new<std::vector<std::pair<Key, T>>>(from)) value.insert(std::move(entry));
    }
    void read(const json::value& from, std::shared_ptr<const CardLibrary>& value) const {
        if (!as_array(from).empty()) value = game_.starter()->with(from.at(0));
    }
    void read(const json::value& from, std::shared_ptr<const json::value>& value) const {
        if (!as_array(from).empty()) value = std::make_shared<const json::value>(from.at(0));
    }
    template <class T>
    void read(const json::value& from, std::optional<T>& value) const {
        if (!as_array(from).empty()) read(from.at(0), value.emplace());
    }
    template <class T>
    void read(const json::value& from, T& value) const {
        if constexpr (std::is_enum_v<T>) {
            value = enum_named<T>(as_text(from));
        } else if constexpr (Sequence<T>) {
            for (const json::value& item : as_array(from))
                within(value.size(), [&] { read(item, value.emplace_back()); });
        } else {
            ShardReader inner(game_, as_object(from));
            keys_of(inner, std::type_identity<T>(), value);
        }
    }
    template <class T>
    [[nodiscard]] T read_new(const json::value& from) const {
        T value;
        read(from, value);
        return value;
    }

    const GameKit& game_;
    const json::object& object_;
};

/// A case that passed is not listed.
void read_results(RunReport& report, const ShardReader& reader) {
    std::vector<CaseResult> listed;
    std::vector<std::size_t> milliseconds;
    reader("results", listed, "milliseconds", milliseconds);
    demand(report.shard >= 1 && report.shard <= report.shards, "shard", "is not one of the shards");
    demand(report.all_cases <= most_merged_cases, "all_cases",
           "is more than the limit of 10,000,000 for a merged run");
    for (auto& reason : report.skip_reasons) reason.second = 0;

    auto next = listed.begin();
    for (std::size_t index = report.shard - 1, i = 0; index < report.all_cases; index += report.shards, ++i) {
        CaseResult result =
            next != listed.end() && next->index == index ? std::move(*next++) : CaseResult{index};
        const bool is_failed = result.status == CaseResult::Status::failed;
        const auto is_known = [&](const CaseResult::Hit& hit) { return hit.fault < report.faults.size(); };
        demand(is_failed != result.hits.empty() && std::ranges::all_of(result.hits, is_known) &&
                   (result.status != CaseResult::Status::skipped ||
                    result.skip_reason < report.skip_reasons.size()),
               "results", "names a fault or a reason that is not there");
        result.seconds = i < milliseconds.size() ? static_cast<float>(milliseconds[i]) / 1000 : 0;
        report.record(std::move(result), true);
    }
    demand(next == listed.end(), "results", "has cases that are not this shard's");
}

}  // namespace

json::object write_shard(const RunReport& report) {
    ShardWriter writer;
    keys_of(writer, std::type_identity<RunReport>(), report);
    std::vector<CaseResult> listed;
    std::vector<std::size_t> milliseconds;
    for (const CaseResult& result : report.results) {
        if (result.status != CaseResult::Status::passed) listed.push_back(result);
        // Without them, the report of a whole run is the same every time.
        if (report.shards > 1)
            milliseconds.push_back(static_cast<std::size_t>(std::lround(result.seconds * 1000)));
    }
    writer("results", listed, "milliseconds", milliseconds);
    // `merge` weighs anew. This is for fitting the weights.
    for (const Fault& fault : report.faults) {
        if (!fault.weighings.empty()) writer("weighings", fault.weighings);
    }
    return std::move(writer.object);
}

RunReport read_shard(const json::object& json_report) {
    check_format(json_report);
    demand(json_report.contains("for_merge"), "for_merge",
           "is missing: this is not the --json report of a check by this release");
    RunReport report;
    const GameKit& game = game_of_file(json_report);
    report.game = game.name();
    report.subject = printable(text_member(json_report, "port"));
    boost::system::error_code error;
    report.seed = member(json_report, "seed").to_number<std::uint64_t>(error);
    demand(!error, "seed", "is not a seed");
    within("for_merge", [&] {
        const ShardReader reader(game, as_object(json_report.at("for_merge")));
        keys_of(reader, std::type_identity<RunReport>(), report);
        read_results(report, reader);
        within("team_cards", [&] { std::ignore = game.starter()->with(report.team_cards); });
        for (const Fault& fault : report.faults) {
            demand(!fault.failure.steps.empty(), "faults", "has one with no step");
            demand(std::ranges::all_of(fault.symptoms, &Symptom::is_whole), "faults",
                   "has one whose evidence is incomplete");
        }
    });
    return report;
}

}  // namespace turnspec
