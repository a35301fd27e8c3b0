#include "impl/judge/id_map.hpp"

#include <algorithm>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

std::string_view last_key(std::string_view pointer) { return pointer.substr(pointer.rfind('/') + 1); }

/// What a new piece has in common with its partner, even in a list that the engine keeps in another order.
std::string place_of(const json::value& item) {
    std::string place;
    for (const std::string_view pointer : {"/square/0", "/square/1", "/kind", "/card"}) {
        const json::value* part = at_pointer(item, pointer);
        if (part == nullptr || part->is_null()) continue;
        place += (part->is_string() ? std::string(part->get_string())
                                    : std::to_string(integer_of(*part).value_or(0))) +
                 ' ';
    }
    return place;
}

/// Exchanges two values in each place of a list, so that a wrong one stays wrong.
void exchange(json::value* list, const std::vector<std::pair<json::value, json::value>>& pairs) {
    if (list == nullptr || !list->is_array() || list->get_array().size() != pairs.size()) return;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        json::value& item = list->get_array()[i];
        if (integer_of(item) == integer_of(pairs[i].first)) {
            item = pairs[i].second;
        } else if (integer_of(item) == integer_of(pairs[i].second)) {
            item = pairs[i].first;
        }
    }
}

json::value* find_in(json::value& root, std::string_view pointer) {
    boost::system::error_code ignored;
    return pointer.empty() ? nullptr : root.find_pointer(pointer, ignored);
}

}  // namespace

std::string_view IdMap::kind_of(const json::object& holder, std::string_view key,
                                std::string_view list) const {
    const std::string_view kinds = facts_->id_kinds;
    if (key != "id") return word_in(kinds, key);
    if (const std::string_view kind = word_in(kinds, list.substr(0, list.size() - 1)); !kind.empty())
        return kind;
    if (const json::value* named = holder.if_contains("kind"); named != nullptr && named->is_string()) {
        if (const std::string_view kind = word_in(kinds, named->get_string()); !kind.empty()) return kind;
    }
    for (const std::string_view entry : split(facts_->other_lists_of_ids, ' ')) {
        if (!list.empty() && entry.substr(0, entry.find('=')) == list) return entry.substr(list.size() + 1);
    }
    return {};
}

void IdMap::visit_ids(json::value& value, const auto& visit, std::string_view list) const {
    if (json::array* items = value.if_array()) {
        for (json::value& item : *items) visit_ids(item, visit, list);
    } else if (json::object* keys = value.if_object()) {
        for (auto& entry : *keys) {
            const std::string_view key = entry.key();
            const auto number =
                key == "id" || has_word(facts_->id_kinds, key) ? integer_of(entry.value()) : std::nullopt;
            const std::string_view kind = number ? kind_of(*keys, key, list) : "";
            if (!kind.empty()) visit(Id(kind, number.value_or(0)), entry.value());
            visit_ids(entry.value(), visit, key);
        }
    }
}

IdMap::IdMap(const GameKit& game, const json::value& state) : facts_(&game.facts()) {
    learn(state, state, true);
}

void IdMap::pair(std::string_view kind, const json::value& ours, const json::value& theirs) {
    const auto [our_id, their_id] = std::pair(integer_of(ours), integer_of(theirs));
    if (!our_id || !their_id || engine_ids_.contains({kind, *our_id}) ||
        reference_ids_.contains({kind, *their_id}))
        return;
    engine_ids_[{kind, *our_id}] = *their_id;
    reference_ids_[{kind, *their_id}] = *our_id;
}

/// How many values tell two new pieces apart, with what they are on or aimed at.
int IdMap::unlikeness(const json::value& ours, const json::value& theirs) const {
    if (ours.is_array()) {
        const auto same = [&](const json::value& a, const json::value& b) { return unlikeness(a, b) == 0; };
        return theirs.is_array() && std::ranges::equal(ours.get_array(), theirs.get_array(), same) ? 0 : 1;
    }
    if (!ours.is_object() || !theirs.is_object())
        return (ours.is_number() ? integer_of(ours) == integer_of(theirs) : ours == theirs) ? 0 : 1;
    int total = 0;
    for (const auto& entry : ours.get_object()) {
        const json::value* other = theirs.get_object().if_contains(entry.key());
        if (entry.key() == "id" || other == nullptr) continue;
        const std::string_view kind = kind_of(ours.get_object(), entry.key(), "");
        const auto known = engine_ids_.find({kind, integer_of(entry.value()).value_or(-1)});
        if (kind.empty()) total += unlikeness(entry.value(), *other);
        if (known != engine_ids_.end() && known->second != integer_of(*other)) ++total;
    }
    return total;
}

/// Of the new pieces in one place, the first that differs least from this one, as two units of one card may.
std::size_t IdMap::take_likeliest(std::deque<std::size_t>& alike, const json::value& item,
                                  const json::array& actual, std::optional<std::int64_t> likely) const {
    constexpr std::ptrdiff_t most_tried = 32;
    const auto distance = [&](std::size_t index) {
        return std::pair(unlikeness(item, actual[index]), item_id(actual[index]) != likely);
    };
    const auto last = alike.begin() + std::min(std::ssize(alike), most_tried);
    const auto best = item_id(item) && alike.size() > 1
                          ? std::ranges::min_element(alike.begin(), last, {}, distance)
                          : alike.begin();
    const std::size_t index = *best;
    alike.erase(best);
    return index;
}

void IdMap::pair_items(const json::array& expected, const json::array& actual, std::string_view list,
                       Pairing& pairing) {
    const auto id_of = [&](const json::value& item) -> std::optional<Id> {
        const auto number = item_id(item);
        return number ? std::optional(Id(kind_of(item.get_object(), "id", list), *number)) : std::nullopt;
    };
    std::map<Id, const json::value*> known;
    std::map<std::string, std::deque<std::size_t>> new_by_place;
    std::set<std::size_t> unpaired;
    for (std::size_t i = 0; i < actual.size(); ++i) {
        const auto id = id_of(actual[i]);
        if (id && reference_ids_.contains(*id)) {
            known[{id->first, reference_ids_.at(*id)}] = &actual[i];
        } else {
            new_by_place[place_of(actual[i])].push_back(i);
            unpaired.insert(i);
        }
    }
    // Where their order does not say which of two twins is the older, a counter's ids do.
    const auto is_this_list = [&](const Pattern& one) { return one.segments().back() == list; };
    if (std::ranges::any_of(pairing.unordered, is_this_list)) {
        const auto has_rivals = [](const auto& entry) { return entry.second.size() > 1; };
        if (pairing.defers_rivals && std::ranges::any_of(new_by_place, has_rivals)) {
            pairing.has_deferred = true;
            return;
        }
        for (auto& [place, alike] : new_by_place)
            std::ranges::stable_sort(alike, {}, [&](std::size_t i) { return item_id(actual[i]); });
    }
    // One that has a likely partner chooses before another can take that.
    std::vector<const json::value*> items;
    for (const json::value& item : expected) items.push_back(&item);
    const auto likely_partner = [&](const json::value* item) -> std::optional<std::int64_t> {
        const auto id = id_of(*item);
        const bool is_bare = id && item->get_object().size() == 2 && item->get_object().contains("kind");
        if (is_bare && pairing.mentioned.contains(*id)) return pairing.mentioned.at(*id);
        return std::nullopt;
    };
    std::ranges::stable_partition(items,
                                  [&](const json::value* item) { return likely_partner(item).has_value(); });

    std::vector<const json::value*> left;
    for (const json::value* const next : items) {
        const json::value& item = *next;
        const auto id = id_of(item);
        if (id && engine_ids_.contains(*id)) {
            if (known.contains(*id)) pair_parts(item, *known.at(*id), list, pairing);
            continue;
        }
        std::deque<std::size_t>& alike = new_by_place[place_of(item)];
        if (alike.empty()) {
            left.push_back(&item);
            continue;
        }
        auto likely = likely_partner(next);
        if (!likely && id && pairing.former.contains(*id)) likely = pairing.former.at(*id);
        const std::size_t partner = take_likeliest(alike, item, actual, likely);
        pair_parts(item, actual[partner], list, pairing);
        unpaired.erase(partner);
    }
    for (std::size_t i = 0; i < left.size() && !unpaired.empty(); ++i)
        pair_parts(*left[i], actual[unpaired.extract(unpaired.begin()).value()], list, pairing);
}

/// Pairs the values of this key, wherever it is.
void IdMap::pair_parts(const json::value& expected, const json::value& actual, std::string_view list,
                       Pairing& pairing) {
    const std::string_view key = pairing.key;
    if (expected.is_array() && actual.is_array() && !expected.get_array().empty() &&
        expected.get_array()[0].is_object())
        pair_items(expected.get_array(), actual.get_array(), list, pairing);
    if (!expected.is_object() || !actual.is_object()) return;
    for (const auto& entry : expected.get_object()) {
        if (!entry.value().is_structured() && entry.key() != key) continue;
        const json::value* theirs = actual.get_object().if_contains(entry.key());
        if (theirs == nullptr) continue;
        const std::string_view kind = entry.key() == key ? kind_of(expected.get_object(), key, list) : "";
        if (!kind.empty()) pair(kind, entry.value(), *theirs);
        pair_parts(entry.value(), *theirs, entry.key(), pairing);
    }
}

void IdMap::pair_mentions(const json::value& expected, const json::value& actual, Pairing pairing) {
    for (const std::string_view kind : split(facts_->id_kinds, ' ')) {
        pairing.key = kind;
        pair_parts(expected, actual, "", pairing);
    }
}

void IdMap::learn(const json::value& expected, const json::value& actual, bool afresh,
                  std::span<const Pattern> unordered) {
    if (facts_ == nullptr) return;
    const bool differed = differs_;
    const auto former = afresh ? engine_ids_ : decltype(engine_ids_)();
    std::set<Id> present;
    json::value copy = expected;
    visit_ids(copy, [&](const Id& id, json::value& /*value*/) { present.insert(id); });
    std::erase_if(engine_ids_, [&](const auto& entry) { return afresh || !present.contains(entry.first); });
    std::erase_if(reference_ids_, [&](const auto& entry) {
        return afresh || !present.contains({entry.first.first, entry.second});
    });

    Pairing pairing{"id", unordered, former, true};
    pair_parts(expected, actual, "", pairing);
    pairing.defers_rivals = false;
    if (pairing.has_deferred) {
        IdMap by_mentions = *this;
        by_mentions.pair_mentions(expected, actual, pairing);
        pairing.mentioned = std::move(by_mentions.engine_ids_);
        pair_parts(expected, actual, "", pairing);
    }
    // A piece that is only ordered so far has no list of its own, and is paired by what refers to it.
    if (engine_ids_.size() < present.size()) pair_mentions(expected, actual, pairing);
    differs_ = std::ranges::any_of(engine_ids_,
                                   [](const auto& entry) { return entry.first.second != entry.second; });

    // Sums over other ids are other sums, so the engine's are taken on trust until they are next gathered.
    const json::value* ours =
        facts_->sums_of_ids.empty() ? nullptr : at_pointer(expected, facts_->sums_of_ids);
    const json::value* theirs = ours == nullptr ? nullptr : at_pointer(actual, facts_->sums_of_ids);
    if (theirs == nullptr || !theirs->is_array() || theirs->get_array().size() != ours->as_array().size())
        return;
    sums_.resize(ours->as_array().size());
    for (std::size_t i = 0; i < sums_.size(); ++i) {
        const bool is_trusted = differs_ || differed;
        if (is_trusted || sums_[i].first != ours->at(i))
            sums_[i] = {ours->at(i), is_trusted ? theirs->at(i) : ours->at(i)};
    }
}

bool IdMap::keeps_order(std::string_view kind, const std::set<std::int64_t>& ids) const {
    std::vector<std::int64_t> theirs;
    for (const std::int64_t id : ids) {
        const auto known = engine_ids_.find({kind, id});
        if (known == engine_ids_.end()) return false;
        theirs.push_back(known->second);
    }
    return std::ranges::is_sorted(theirs);
}

json::value IdMap::as_engine_has_it(json::value state) const {
    if (facts_ == nullptr) return state;
    visit_ids(state, [&](const Id& id, json::value& slot) {
        const auto known = engine_ids_.find(id);
        slot = known != engine_ids_.end() ? known->second : (reference_ids_.contains({id.first, 0}) ? -1 : 0);
    });
    return state;
}

json::value IdMap::for_reference(json::value value) const {
    if (facts_ == nullptr) return value;
    // Every game loads it, and no counter is likely to be near it.
    std::int64_t spare = 777'777'777;
    std::map<Id, std::int64_t> strangers;
    visit_ids(value, [&](const Id& id, json::value& slot) {
        const auto known = reference_ids_.find(id);
        if (known == reference_ids_.end() && !strangers.contains(id)) {
            while (engine_ids_.contains({id.first, spare})) --spare;
            strangers[id] = spare--;
        }
        slot = known != reference_ids_.end() ? known->second : strangers.at(id);
    });
    exchange(find_in(value, facts_->sums_of_ids), sums_);
    exchange(value.as_object().if_contains(last_key(facts_->sums_of_ids)), sums_);
    return value;
}

std::optional<json::value> IdMap::for_engine(json::value input) const {
    if (facts_ == nullptr) return input;
    const auto quotes_ids = [&](const auto& entry) { return has_word(facts_->texts_of_ids, entry.key()); };
    if (differs_ && std::ranges::any_of(input.as_object(), quotes_ids)) return std::nullopt;
    bool names_a_stranger = false;
    visit_ids(input, [&](const Id& id, json::value& slot) {
        const auto known = engine_ids_.find(id);
        if (known != engine_ids_.end()) slot = known->second;
        names_a_stranger = names_a_stranger || (known == engine_ids_.end() && reference_ids_.contains(id));
    });
    exchange(input.as_object().if_contains(last_key(facts_->sums_of_ids)), sums_);
    // An id that is nobody's here may be somebody's there.
    return names_a_stranger ? std::nullopt : std::optional(std::move(input));
}

bool IdMap::knows(json::value input) const {
    bool knows_all = true;
    if (facts_ != nullptr)
        visit_ids(input, [&](const Id& id, json::value& /*slot*/) {
            knows_all = knows_all && reference_ids_.contains(id);
        });
    return knows_all;
}

}  // namespace turnspec
