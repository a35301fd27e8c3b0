// Writes a typed value straight to JSON text, which is that of its tree.
#pragma once

#include <charconv>
#include <set>

#include "impl/json/codec.hpp"

namespace turnspec {

/// Adds to a text. Its calls are a Writer's.
struct Printer {
    const CardNames& cards;
    std::string& text;
    std::set<CardId>* mentioned = nullptr;

    template <class T>
    void operator()(const T& value) const {
        Codec<T>::write(*this, value);
    }

    void plain(std::nullptr_t) const { text += "null"; }
    void plain(bool truth) const { text += truth ? "true" : "false"; }
    void plain(std::int64_t number) const {
        std::array<char, 20> digits;
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
    void plain(std::string_view words) const {
        const auto needs_escape = [](unsigned char letter) {
            return letter < ' ' || letter == '"' || letter == '\\';
        };
        if (std::ranges::any_of(words, needs_escape)) {
            text += json::serialize(json::string(words));
        } else {
            ((text += '"') += words) += '"';
        }
    }
    void card(CardId card, std::string_view name) const {
        if (mentioned != nullptr) mentioned->insert(card);
        plain(name);
    }
    void pair(int first, int second) const { list(std::array{first, second}); }

    void list(const auto& items) const {
        text += '[';
        for (const auto& item : items) {
            (*this)(item);
            text += ',';
        }
        close(']');
    }
    void record(std::size_t /*most*/, auto each_field) const {
        map([&](auto visit) {
            each_field([&](const Field& field, const auto& value) { visit(field.key, value); });
        });
    }
    void map(auto each_entry) const {
        text += '{';
        each_entry([&](std::string_view key, const auto& value) {
            plain(key);
            text += ':';
            (*this)(value);
            text += ',';
        });
        close('}');
    }

  private:
    void close(char bracket) const {
        if (text.back() == ',') text.pop_back();
        text += bracket;
    }
};

}  // namespace turnspec
