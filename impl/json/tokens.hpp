// A line of JSON as one flat list, which is read several times as fast as a tree is built.
#pragma once

#include <memory>

#include "impl/json/json.hpp"

namespace turnspec {

/// A value. Those that it holds follow it in the list.
struct Token {
    std::string_view key;     ///< if it is in an object
    std::string_view text;    ///< of a string
    std::int64_t number = 0;  ///< an integer, a boolean, or how many items an array or an object has
    std::uint32_t span = 1;   ///< how many tokens it takes, with those that it holds
    json::kind kind = json::kind::null;

    [[nodiscard]] const Token* first() const { return this + 1; }
    [[nodiscard]] const Token* next() const { return this + span; }
    /// The first member of an object that has this key, or null.
    [[nodiscard]] const Token* member(std::string_view wanted) const;
};

class TokenReader {
  public:
    TokenReader();
    ~TokenReader();

    /// The state of a line `{"state":{…}}`, valid while the line is and until the next call. It is null for
    /// any other line, and for one that takes more than plain JSON, integers and strings without escapes.
    [[nodiscard]] const Token* lone_state(std::string_view line);

  private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

}  // namespace turnspec
