// Nearly every state that an engine gives is right. A glance sees that without a tree of either side, and
// leaves all else to `compare` in diff.hpp, which alone says what differs.
#pragma once

#include "impl/json/codec.hpp"
#include "impl/json/sight.hpp"

namespace turnspec {

/// Holds a typed value to a token. Its calls are a Writer's.
struct Glance {
    const CardNames& cards;
    Sight& sight;
    const Token& given;
    bool is_compared = true;  ///< if not, keys may be missing, and no value counts

    template <class T>
    void operator()(const T& value) const {
        Codec<T>::write(*this, value);
    }

    void plain(std::nullptr_t) const { see(given.kind == json::kind::null); }
    void plain(bool truth) const { see(given.kind == json::kind::bool_ && (given.number != 0) == truth); }
    void plain(std::int64_t number) const { see(is_number(given, number)); }
    void plain(std::string_view text) const { see(given.kind == json::kind::string && given.text == text); }
    void card(CardId /*card*/, std::string_view name) const { plain(name); }
    void pair(int first, int second) const {
        see(is_list_of(2) && is_number(*given.first(), first) && is_number(*given.first()->next(), second));
    }

    void list(const auto& items) const {
        if (!require(is_list_of(items.size()))) return;
        if (items.empty()) see(true);
        const Token* token = given.first();
        for (const auto& item : items) {
            Glance{cards, sight, *token, is_compared}(item);
            token = token->next();
        }
    }
    void record(std::size_t /*most*/, auto each_field) const {
        if (!require(is_small_object())) return;
        Members members(given);
        each_field([&](const Field& field, const auto& value) {
            const Token* token = sight.agrees ? members.take(field.key) : nullptr;
            if (&given == sight.root && field.key == sight.ignored_key) return;
            const bool counts = is_compared && (sight.bookkeeping || !field.bookkeeping);
            if (token != nullptr) {
                Glance{cards, sight, *token, counts}(value);
            } else {
                require(sight.partial || !counts);
            }
        });
        require(members.are_all_taken());
    }
    void map(auto each_entry) const {
        if (!require(is_small_object())) return;
        see(true);
        Members members(given);
        each_entry([&](std::string_view key, const auto& value) {
            const Token* token = sight.agrees ? members.take(key) : nullptr;
            if (require(token != nullptr)) Glance{cards, sight, *token, is_compared}(value);
        });
        require(members.are_all_taken());
    }

  private:
    /// Those of an object. One that is unknown, or given twice, is never taken.
    class Members {
      public:
        explicit Members(const Token& object) : object_(object), likely_(object.first()) {}

        /// Engines mostly keep the keys in the order in which they were loaded, which saves the search.
        const Token* take(std::string_view key) {
            const Token* found =
                likely_ != object_.next() && likely_->key == key ? likely_ : object_.member(key);
            if (found == nullptr) return nullptr;
            ++taken_;
            likely_ = found->next();
            return found;
        }
        [[nodiscard]] bool are_all_taken() const { return taken_ == object_.number; }

      private:
        const Token& object_;
        const Token* likely_;
        std::int64_t taken_ = 0;
    };

    static bool is_number(const Token& token, std::int64_t number) {
        return token.kind == json::kind::int64 && token.number == number;
    }
    [[nodiscard]] bool is_list_of(std::size_t size) const {
        return given.kind == json::kind::array && given.number == static_cast<std::int64_t>(size);
    }
    /// Searching a larger one for each of its keys would take longer than a tree.
    [[nodiscard]] bool is_small_object() const {
        constexpr int most_members = 256;
        return given.kind == json::kind::object && given.number <= most_members;
    }
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    bool require(bool holds) const {
        if (!holds) sight.agrees = false;
        return holds;
    }
    void see(bool is_equal) const {
        require(is_equal);
        sight.values += is_compared ? 1 : 0;
    }
};

}  // namespace turnspec
