#include "impl/json/tokens.hpp"

#include <utility>
#include <vector>

#include <boost/json/basic_parser_impl.hpp>

namespace turnspec {
namespace {

/// A longer line may hold more values than a tree may, and that limit is the tree's to report.
constexpr std::size_t longest_line = 2'000'000;

}  // namespace

/// Takes the events of Boost.JSON's parser. Without escapes, each string is one view into the line.
class TokenLister {
  public:
    using Error = boost::system::error_code;

    static constexpr std::size_t max_object_size = longest_line;
    static constexpr std::size_t max_array_size = longest_line;
    static constexpr std::size_t max_key_size = longest_line;
    static constexpr std::size_t max_string_size = longest_line;

    std::vector<Token> tokens;

    bool on_document_begin(Error&) {
        tokens.clear();
        open_.clear();
        return true;
    }
    bool on_document_end(Error&) { return true; }
    bool on_array_begin(Error&) { return open(json::kind::array); }
    bool on_array_end(std::size_t size, Error&) { return close(size); }
    bool on_object_begin(Error&) { return open(json::kind::object); }
    bool on_object_end(std::size_t size, Error&) { return close(size); }
    bool on_key(json::string_view key, std::size_t, Error&) {
        key_ = key;
        return true;
    }
    bool on_string(json::string_view text, std::size_t, Error&) { return add(json::kind::string, 0, text); }
    bool on_int64(std::int64_t number, json::string_view, Error&) { return add(json::kind::int64, number); }
    bool on_bool(bool truth, Error&) { return add(json::kind::bool_, truth ? 1 : 0); }
    bool on_null(Error&) { return add(json::kind::null); }

    bool on_key_part(json::string_view, std::size_t, Error& error) { return decline(error); }
    bool on_string_part(json::string_view, std::size_t, Error& error) { return decline(error); }
    bool on_number_part(json::string_view, Error& error) { return decline(error); }
    bool on_uint64(std::uint64_t, json::string_view, Error& error) { return decline(error); }
    bool on_double(double, json::string_view, Error& error) { return decline(error); }
    bool on_comment_part(json::string_view, Error& error) { return decline(error); }
    bool on_comment(json::string_view, Error& error) { return decline(error); }

  private:
    static bool decline(Error& error) {
        error = json::error::syntax;
        return false;
    }
    bool add(json::kind kind, std::int64_t number = 0, std::string_view text = {}) {
        Token& token = tokens.emplace_back();
        token.key = key_;
        token.text = text;
        token.number = number;
        token.kind = kind;
        return true;
    }
    bool open(json::kind kind) {
        open_.push_back(tokens.size());
        return add(kind);
    }
    bool close(std::size_t size) {
        Token& opened = tokens[open_.back()];
        opened.number = static_cast<std::int64_t>(size);
        opened.span = static_cast<std::uint32_t>(tokens.size() - open_.back());
        open_.pop_back();
        return true;
    }

    std::string_view key_;
    std::vector<std::size_t> open_;
};

const Token* Token::member(std::string_view wanted) const {
    for (const Token* one = first(); one != next(); one = one->next()) {
        if (one->key == wanted) return one;
    }
    return nullptr;
}

struct TokenReader::Parser {
    json::basic_parser<TokenLister> events{json::parse_options()};
};

TokenReader::TokenReader() : parser_(std::make_unique<Parser>()) {}
TokenReader::~TokenReader() = default;

const Token* TokenReader::lone_state(std::string_view line) {
    if (line.size() > longest_line || line.find('\\') != std::string_view::npos) return nullptr;
    boost::system::error_code error;
    parser_->events.reset();
    if (parser_->events.write_some(false, line.data(), line.size(), error) < line.size() || error)
        return nullptr;
    const Token& root = parser_->events.handler().tokens.front();
    const Token* state = root.kind == json::kind::object && root.number == 1 ? root.member("state") : nullptr;
    return state != nullptr && state->kind == json::kind::object ? state : nullptr;
}

}  // namespace turnspec
