#include "impl/games/sanctum/deck_lists/deck_list.hpp"

#include "impl/game/card_index.hpp"
#include "impl/games/sanctum/deck_lists/builder.hpp"

namespace turnspec::sanctum {
namespace {

constexpr std::size_t max_list_bytes = std::size_t{1} << 20;
constexpr std::size_t max_entry_bytes = 1'000;
constexpr std::size_t most_title_lines = 5;
constexpr std::string_view random_realm = "random";

std::string checked_entry(std::string_view line) {
    std::string entry = plain_entry(line);
    if (entry.size() > max_entry_bytes) throw BadInput("is longer than the limit of 1,000 bytes");
    return entry;
}

/// A title may begin with a bracket too: "[War] rush".
bool is_json(std::string_view text) {
    while ((text = trimmed(text)).starts_with("//"))
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    if (text.starts_with("/*")) return true;
    if (!text.starts_with('[') && !text.starts_with('{')) return false;
    const std::string_view inside = trimmed(text.substr(1));
    return inside.empty() || inside.find_first_of("\"[]{}/") == 0;
}

class ListReader {
  public:
    ListReader(const Cards& cards, const DeckFile& file, const Remark& remark)
        : file_(file), remark_(remark), deck_(cards) {}

    Entrant read() {
        std::size_t number = 0;
        for (const std::string_view text : split(file_.text, '\n')) {
            ++number;
            from_source(place(number), [&] { gather(number, checked_entry(text)); });
        }
        // A list that gives every other card a count has no card without one.
        const auto is_bare_card = [](const Line& line) { return line.found && !line.found->copies; };
        counts_all_ = std::none_of(lines_.begin() + (lines_.empty() ? 0 : 1), lines_.end(), is_bare_card);

        std::size_t titles = 0;
        while (titles < std::min(lines_.size(), counts_all_ ? most_title_lines : 1) &&
               is_title(lines_[titles]))
            ++titles;
        for (std::size_t i = titles; i < lines_.size(); ++i) {
            const Line& line = lines_[i];
            from_source(place(line.number), [&] {
                if (!line.found) refuse(line, i == titles);
                deck_.add(*line.found);
            });
        }
        return from_source(file_.name, [&] { return deck_.finish(); });
    }

  private:
    struct Line {
        std::size_t number = 0;
        std::string entry;
        std::optional<DeckBuilder::Found> found;
    };

    [[nodiscard]] std::string place(std::size_t number) const {
        return fmt::format("{}:{}", file_.name, number);
    }

    /// Keeps the lines that are cards or the title, or should be.
    void gather(std::size_t number, std::string entry) {
        if (squashed(entry).empty()) return;  // blank, or a rule such as "-----"
        const std::size_t colon = entry.find(':');
        const std::string label = squashed(std::string_view(entry).substr(0, colon));
        if (label == "sideboard") throw BadInput("Sanctum has no sideboard; take its cards out of the list");
        if (label == "house" && colon != std::string::npos) {
            deck_.set_house(trimmed(std::string_view(entry).substr(colon + 1)));
            return;
        }
        const auto found = deck_.find(entry);
        const bool is_heading = !found && entry.ends_with(':') && counted_readings(entry).empty();
        if (!is_heading) lines_.push_back({number, std::move(entry), found});
    }

    [[nodiscard]] bool looks_like_a_card(const Line& line) const {
        const auto is_of_a_card = [&](const Reading& reading) {
            return reading.is_surely_a_count || deck_.is_nearly_a_card(reading.name);
        };
        const std::string letters = squashed(line.entry);
        const std::size_t digits = std::min(letters.find_first_not_of("0123456789"), letters.size());
        return std::ranges::any_of(counted_readings(line.entry), is_of_a_card) ||
               (digits > 0 && deck_.is_nearly_a_card(letters.substr(digits))) ||
               (line.entry.find_first_of(",;\t") != std::string::npos && deck_.miscounted_card(line.entry));
    }

    [[nodiscard]] bool is_title(const Line& line) const {
        if (line.found ? line.found->copies.has_value() : looks_like_a_card(line)) return false;
        const bool is_a_name = line.found || deck_.is_nearly_a_card(line.entry);
        if (is_a_name && (!counts_all_ || lines_.size() == 1)) return false;
        // The first word may be a count that cannot be read, as in "four Fireball".
        if (is_a_name || deck_.find(line.entry.substr(line.entry.find(' ') + 1))) {
            remark_(printable(
                fmt::format(R"({}: "{}" is taken as the title. If it is a card, give its count in digits.)",
                            place(line.number), abridged(line.entry))));
        }
        return true;
    }

    [[noreturn]] void refuse(const Line& line, bool is_first) const {
        const std::string problem = deck_.unknown_card(line.entry);
        const bool may_be_prose =
            problem.ends_with('?') && (is_first || counted_readings(line.entry).empty());
        throw BadInput(problem + (may_be_prose ? " If the line is no card, begin it with #." : ""));
    }

    const DeckFile& file_;
    const Remark& remark_;
    DeckBuilder deck_;
    std::vector<Line> lines_;
    bool counts_all_ = false;
};

void add_entries(DeckBuilder& deck, const json::value& list) {
    const json::array& entries = as_list(list, 0, max_deck);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        within(i, [&] {
            // A team's id may have a mark that begins a comment in a line.
            const std::string_view text = as_text(entries[i]);
            const std::string entry = checked_entry(text);
            auto found = text.size() <= max_name_bytes ? deck.find(text) : std::nullopt;
            if (!found) found = deck.find(entry);
            if (!found) throw BadInput(deck.unknown_card(entry));
            deck.add(*found);
        });
    }
}

}  // namespace

Entrant read_deck_list(const Cards& cards, const DeckFile& file, const Remark& remark) {
    return from_source(file.name, [&] {
        if (file.text.size() > max_list_bytes)
            throw BadInput("is larger than the limit of 1 MiB for a deck list");
        return is_json(file.text) ? read_deck(cards, parse_document(file.text + '\n'))
                                  : ListReader(cards, file, remark).read();
    });
}

Entrant read_deck(const Cards& cards, const json::value& deck) {
    DeckBuilder builder(cards);
    if (const json::object* keys = deck.if_object()) {
        allow_keys(*keys, "name house cards");
        if (keys->contains("house")) within("house", [&] { builder.set_house(as_text(keys->at("house"))); });
        const json::value& entries = member(*keys, "cards");
        within("cards", [&] { add_entries(builder, entries); });
    } else {
        add_entries(builder, deck);
    }
    return builder.finish();
}

json::value write_deck(const Cards& cards, const Entrant& entrant) {
    return json::object{{"house", name_of(entrant.house)}, {"cards", Writer{cards}(entrant.deck)}};
}

std::optional<Realm> realm_called(std::string_view name) {
    std::string id = card_id_for(name);
    if (id.starts_with("the-")) id.erase(0, id.find('-') + 1);
    if (const auto realm = named<Realm>(id)) return realm;
    if (id == random_realm) return std::nullopt;
    std::vector<std::string_view> names = names_of<Realm>();
    names.push_back(random_realm);
    throw BadInput(unknown_name("realm", name, names));
}

std::string_view name_of_choice(std::optional<Realm> realm) { return realm ? name_of(*realm) : random_realm; }

Table table_for(const Cards& cards, const TableRequest& request) {
    Table table;
    table.terms.has_coin = request.has_coin;
    if (request.realm)
        table.terms.realm = from_source("--realm", [&] { return realm_called(*request.realm); });
    if (request.decks.empty()) return table;
    if (request.decks.size() != both_players.size()) {
        throw BadInput(
            fmt::format("--deck is given {}; give it twice, once for each player",
                        request.decks.size() == 1 ? "once" : counted(request.decks.size(), "time")));
    }
    table.entrants = {read_deck_list(cards, request.decks.front(), request.remark),
                      read_deck_list(cards, request.decks.back(), request.remark)};
    return table;
}

}  // namespace turnspec::sanctum
