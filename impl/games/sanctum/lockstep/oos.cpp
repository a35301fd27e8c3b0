#include "impl/games/sanctum/lockstep/oos.hpp"

#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/lockstep/log.hpp"
#include "impl/games/sanctum/lockstep/words.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

constexpr std::size_t most_shown = 20;
constexpr std::size_t longest_ending = 800;

template <class T>
T field_of(const json::object& record, std::string_view key) {
    const json::value& given = member(record, key);
    T value{};
    within(key, [&] { Reader{starter_cards()}(given, value); });
    return value;
}

class LogReader {
  public:
    LogReader(Lines& log, const std::function<void(const Mismatch&)>& found) : log_(log), found_(found) {}

    LogSummary read() {
        if (const auto header = next_line())
            from_source(log_.place(), [&] { read_header(as_object(*header)); });
        while (const auto record = next_line())
            from_source(log_.place(), [&] { read_record(as_object(*record)); });
        report_bare_sums();
        if (summary_.checksums == 0)
            throw BadInput(fmt::format("{}: has no checksum in it, so nothing was compared", log_.name()));
        return std::move(summary_);
    }

  private:
    std::optional<json::value> next_line() {
        try {
            return next_json_line(log_);
        } catch (const BadInput&) {
            // A line that is too long also has no ending yet, but more may follow it.
            if (!log_.cut_off() || log_.line()) throw;
            summary_.cut_off = true;
            return std::nullopt;
        }
    }

    void read_header(const json::object& header) {
        check_format(header);
        std::ignore = read_edition(header);
        demand(text_member(header, "game") == Rules::name, "game", "only sanctum is played in lockstep");
        demand(header.contains("seat"), "seat", "is missing, so this is no log of host or join");
        summary_.seat = field_of<Owner>(header, "seat");
        demand(summary_.seat != Owner::neutral, "seat", "is red or blue");
    }

    /// Other events are passed over, so that a later release can add some.
    void read_record(const json::object& record) {
        const std::string_view event = text_member(record, "event");
        if (event == "checksum") read_sums(record);
        if (event == "entries") read_entries(record);
        if (event == "port")
            summary_.port = port_in_words(text_member(record, "name"), field_of<Step>(record, "from"));
        if (event == "editions")
            summary_.editions =
                editions_in_words(field_of<int>(record, "ours"), field_of<int>(record, "theirs"));
        if (event == "note" && summary_.notes.size() < most_shown)
            summary_.notes.push_back(printable(abridged(text_member(record, "text"), longest_ending)));
        if (event == "end")
            summary_.ending = printable(abridged(text_member(record, "text"), longest_ending));
    }

    void read_sums(const json::object& record) {
        report_bare_sums();
        const int turn = field_of<int>(record, "turn");
        demand(turn > turn_, "turn", fmt::format("should be above {}", turn_));
        turn_ = turn;
        const auto ours = field_of<Sums>(record, "ours");
        const auto theirs = field_of<Sums>(record, "theirs");
        for (const Category category : all<Category>) {
            const auto index = static_cast<std::size_t>(category);
            if (ours[index] != theirs[index])
                unexplained_.push_back({turn, category, std::nullopt, "", ours[index], theirs[index]});
        }
        ++summary_.checksums;
        if (!unexplained_.empty()) ++summary_.differing_turns;
    }

    void read_entries(const json::object& record) {
        demand(field_of<int>(record, "turn") == turn_ && !unexplained_.empty(), "turn",
               "these entries follow no checksum that differs");
        auto ours = field_of<Entries>(record, "ours");
        auto theirs = field_of<Entries>(record, "theirs");
        for (const Mismatch& sums : std::exchange(unexplained_, {})) {
            const auto differences = differing_entries(ours[sums.category], theirs[sums.category]);
            if (differences.empty()) report(sums);
            for (const auto& [key, our_value, their_value] : differences) {
                report({turn_, sums.category, EntryKey::unpack(key), piece_named(record, sums.category, key),
                        our_value, their_value});
            }
        }
    }

    static std::string piece_named(const json::object& record, Category category, std::uint32_t key) {
        const json::value* pieces = record.if_contains("pieces");
        const json::value* name =
            pieces == nullptr ? nullptr : at_pointer(*pieces, fmt::format("/{}/{}", name_of(category), key));
        return name != nullptr && name->is_string() ? printable(abridged(name->get_string()))
                                                    : place_in_words(category, EntryKey::unpack(key));
    }

    void report_bare_sums() {
        for (const Mismatch& sums : std::exchange(unexplained_, {})) report(sums);
    }

    void report(const Mismatch& mismatch) {
        if (summary_.differing_turns == 1) summary_.first.push_back(mismatch);
        if (found_) found_(mismatch);
    }

    Lines& log_;
    const std::function<void(const Mismatch&)>& found_;
    LogSummary summary_;
    int turn_ = 0;
    std::vector<Mismatch> unexplained_;  ///< this turn's sums that differ, until their entries come
};

std::string mismatch_in_words(const Mismatch& mismatch, Owner seat) {
    const std::string_view category = name_of(mismatch.category);
    if (!mismatch.key) {
        return fmt::format(
            "  {}: the sums differ ({} here, {} on the peer), but the log has no entry that does\n", category,
            *mismatch.ours, *mismatch.theirs);
    }
    return fmt::format("  {} at [{},{}], {}\n      ours ({}): {}\n      theirs ({}): {}\n", category,
                       mismatch.key->square.x, mismatch.key->square.y, mismatch.piece, name_of(seat),
                       value_in_words(mismatch.category, mismatch.ours), name_of(opponent(seat)),
                       value_in_words(mismatch.category, mismatch.theirs));
}

}  // namespace

LogSummary read_log(Lines& log, const std::function<void(const Mismatch&)>& found) {
    return LogReader(log, found).read();
}

std::string summary_in_words(const LogSummary& summary) {
    std::string text;
    if (summary.first.empty()) {
        text = fmt::format("No mismatch in {}.\n", counted(summary.checksums, "checksum"));
    } else {
        text = fmt::format("The replicas first differ in turn {}:\n", summary.first.front().turn);
        const std::size_t listed = std::min(summary.first.size(), most_shown);
        for (std::size_t i = 0; i < listed; ++i) text += mismatch_in_words(summary.first[i], summary.seat);
        if (listed < summary.first.size())
            text += fmt::format("  and {} more\n", summary.first.size() - listed);
        text += fmt::format("The sums differ in {} of {}.\n", summary.differing_turns,
                            counted(summary.checksums, "turn"));
    }
    if (!summary.port.empty()) text += summary.port + '\n';
    if (!summary.editions.empty()) text += summary.editions + '\n';
    for (const std::string& note : summary.notes) text += note + '\n';
    if (!summary.ending.empty()) text += summary.ending + '\n';
    if (summary.cut_off) text += "The log's last line is cut off, and was left out.\n";
    if (!summary.cut_off && summary.ending.empty()) text += "The log ends before the game does.\n";
    return text;
}

json::object mismatch_as_json(const Mismatch& mismatch) {
    const Writer out{starter_cards()};
    json::object item{{"turn", mismatch.turn},
                      {"category", name_of(mismatch.category)},
                      {"square", nullptr},
                      {"ours", out(mismatch.ours)},
                      {"theirs", out(mismatch.theirs)}};
    if (const auto key = mismatch.key) {
        item["square"] = json::array{key->square.x, key->square.y};
        item["slot"] = key->slot;
        item["position"] = key->position;
        item["piece"] = mismatch.piece;
    }
    return item;
}

}  // namespace turnspec::sanctum::lockstep
