#include "impl/judge/evidence.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "impl/judge/suspects.hpp"

namespace turnspec {
namespace {

bool ends_in_refusal(const MoveLog& log) {
    return std::ranges::any_of(log.journal().notes(), [](const Note& note) {
        return id_of(note.clause).ends_with(".input.refusal");
    });
}

Use use_of(const MoveLog::Entry& entry, bool in_refusal) {
    const std::optional<Place>& place = entry.note.place;
    Use use{entry.note.clause, entry.step, in_refusal, std::string(place ? place->pattern : no_place)};
    if (place && place->pattern.ends_with('@')) use.place += place->name;
    return use;
}

/// All that one comparison says about a clause.
struct Involvement {
    std::set<Use> uses;
    std::set<Use> bearing_uses;
    std::set<std::string> fields;
    bool is_foremost = false;
    bool is_exact = false;
};

/// The last key of the wrong field, or the code of the refusal.
std::string term_of(const Failure& failure) {
    const std::string& field = failure.difference.field;
    return failure.has_field() ? field.substr(field.rfind('/') + 1) : failure.refusal;
}

bool names_any(Clause clause, const std::set<std::string>& terms) {
    return std::ranges::any_of(terms, [&](const std::string& term) {
        return !term.empty() && text_of(clause).body.find('`' + term + '`') != std::string_view::npos;
    });
}

/// A wrong value inside a list, or another order, leaves its length as it is.
bool changes_length(const Difference& difference, const std::string& list) {
    const std::string& wrong = difference.pointer;
    if (list.starts_with(wrong + '/')) return true;
    if (!difference.expected || !difference.actual)
        return wrong == list || wrong.substr(0, wrong.rfind('/')) == list;
    const json::array* expected = difference.expected->if_array();
    const json::array* actual = difference.actual->if_array();
    return wrong == list && (expected == nullptr || actual == nullptr || expected->size() != actual->size());
}

/// A scenario says of every input whether it is accepted.
bool expects(const Purpose& purpose, const Failure& failure) {
    if (!failure.has_field()) return failure.kind == Failure::Kind::verdict;
    const Pattern wrong(failure.difference.pointer);
    const auto has_wrong_value = [&](const std::string& pointer) { return Pattern(pointer).overlaps(wrong); };
    const auto has_wrong_length = [&](const std::string& list) {
        return changes_length(failure.difference, list);
    };
    return std::ranges::any_of(purpose.values, has_wrong_value) ||
           std::ranges::any_of(purpose.lengths, has_wrong_length);
}

class SymptomReader {
  public:
    explicit SymptomReader(const MoveLog& log) {
        const bool in_refusal = ends_in_refusal(log);
        std::set<std::pair<Use, std::string>> seen;
        for (const MoveLog::Entry& entry : log.entries()) {
            const Use use = use_of(entry, in_refusal);
            const std::string pointer = entry.note.place ? entry.note.place->pointer() : "";
            if (!seen.emplace(use, pointer).second) continue;
            notes_.emplace_back(use, entry.note.place ? std::optional(Pattern(pointer)) : std::nullopt);
            clauses_[use.clause].uses.insert(use);
        }
    }

    void read(const Failure& failure) {
        const std::string field =
            failure.has_field() ? failure.difference.field : std::string(name_of(failure.kind));
        fields_.insert(field);
        terms_.insert(term_of(failure));
        const Pattern path(failure.difference.path);
        bool is_traced = !failure.has_field() || is_kept_by(failure.clause, path);
        for (const auto& [use, place] : notes_) {
            const bool bears = failure.has_field()
                                   ? place && bears_on(*place, path)
                                   : failure.relates_to(use.clause) && !(use.in_refusal && place);
            if (!bears) continue;
            Involvement& part = clauses_[use.clause];
            part.bearing_uses.insert(use);
            if (failure.has_field() && place->segments().size() >= path.segments().size())
                part.is_exact = true;
            is_traced = true;
        }
        if (is_traced) charge(failure, field);
    }

    /// The step's own clause answers for the fields only if no other answers for any.
    Symptom conclude(const Failure& first) {
        if (traced_.empty()) {
            for (const std::string& field : fields_) charge(first, field);
        }
        Symptom symptom{first.steps.back(), {fields_.begin(), fields_.end()}, traced_.size()};
        for (const auto& [clause, part] : clauses_) {
            const std::set<Use>& uses = part.bearing_uses.empty() ? part.uses : part.bearing_uses;
            // Both sides have refused, so the grounds for it are not in question.
            const auto is_ground = [](const Use& use) { return use.in_refusal && use.place == no_place; };
            if (first.has_field() && part.fields.empty() && std::ranges::all_of(uses, is_ground)) continue;
            symptom.suspects.push_back({clause,
                                        part.fields.size(),
                                        part.is_foremost,
                                        {uses.begin(), uses.end()},
                                        part.is_exact,
                                        names_any(clause, terms_)});
        }
        symptom.is_refused_wrongly =
            first.kind == Failure::Kind::verdict && first.difference.actual == json::value("refused");
        return symptom;
    }

  private:
    void charge(const Failure& failure, const std::string& field) {
        traced_.insert(field);
        for (const Clause clause : failure.related) clauses_[clause].fields.insert(field);
        clauses_[failure.clause].is_foremost = true;
    }

    std::vector<std::pair<Use, std::optional<Pattern>>> notes_;
    std::map<Clause, Involvement> clauses_;
    std::set<std::string> fields_;
    std::set<std::string> traced_;
    std::set<std::string> terms_;
};

}  // namespace

void Agreements::add_comparison(const MoveLog& log) {
    const bool in_refusal = ends_in_refusal(log);
    // Most notes repeat an earlier one for another piece, and are dropped before any text is copied.
    const auto key = [](const MoveLog::Entry* entry) {
        const std::optional<Place>& place = entry->note.place;
        const bool is_named = place && place->pattern.ends_with('@');
        return std::tuple(entry->note.clause, place ? place->pattern : no_place, is_named ? place->name : "",
                          entry->step);
    };
    std::vector<const MoveLog::Entry*> distinct;
    distinct.reserve(log.entries().size());
    for (const MoveLog::Entry& entry : log.entries()) distinct.push_back(&entry);
    std::ranges::sort(distinct, {}, key);
    distinct.erase(std::ranges::unique(distinct, {}, key).begin(), distinct.end());
    for (const MoveLog::Entry* entry : distinct) ++comparisons[use_of(*entry, in_refusal)];
}

void Agreements::add(const Agreements& more) {
    for (const auto& [use, number] : more.comparisons) comparisons[use] += number;
    for (const auto& [clause, number] : more.led_scenarios) led_scenarios[clause] += number;
    for (const auto& [clause, number] : more.sole_scenarios) sole_scenarios[clause] += number;
}

void Symptom::attribute_to(const std::string& name, const Purpose& purpose,
                           const std::vector<Failure>& failures) {
    if (purpose.clauses.empty() || step == load_step) return;
    scenario = name;
    shown = purpose.clauses;
    is_expected = std::ranges::any_of(failures, [&](const Failure& one) { return expects(purpose, one); });
    const auto is_of_refusal = [](const Suspect& one) {
        return std::ranges::any_of(one.uses, &Use::in_refusal);
    };
    if (failures.front().has_field() && std::ranges::any_of(suspects, is_of_refusal)) return;
    std::set<std::string> terms;
    for (const Failure& failure : failures) terms.insert(term_of(failure));
    for (const Clause clause : shown) {
        if (suspect(clause) == nullptr && text_of(clause).acts_in(step))
            suspects.push_back({.clause = clause, .is_named = names_any(clause, terms)});
    }
}

const Suspect* Symptom::suspect(Clause clause) const {
    const auto found = std::ranges::find(suspects, clause, &Suspect::clause);
    return found == suspects.end() ? nullptr : &*found;
}

bool Symptom::lists(Clause clause) const { return std::ranges::find(shown, clause) != shown.end(); }

bool Symptom::points_to(Clause clause) const {
    const Suspect* one = suspect(clause);
    return one != nullptr && (one->fields > 0 || lists(clause));
}

Symptom symptom_of(const MoveLog& log, const std::vector<Failure>& failures) {
    constexpr std::size_t most_read = 32;
    SymptomReader reader(log);
    for (const Failure& failure : std::span(failures).first(std::min(failures.size(), most_read)))
        reader.read(failure);
    return reader.conclude(failures.front());
}

}  // namespace turnspec
