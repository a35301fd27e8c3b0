// Builds a value from the events of Boost.JSON's parser, for what its own builder lets pass: a key that is
// given twice, and whether a number is whole.
#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "impl/json/json.hpp"

namespace turnspec {

class ValueBuilder {
  public:
    using Error = boost::system::error_code;

    static constexpr std::size_t max_object_size = json::object::max_size();
    static constexpr std::size_t max_array_size = json::array::max_size();
    static constexpr std::size_t max_key_size = json::string::max_size();
    static constexpr std::size_t max_string_size = json::string::max_size();

    ValueBuilder(json::storage_ptr storage, bool refuses_repeated_keys)
        : refuses_repeated_keys_(refuses_repeated_keys) {
        values_.reset(std::move(storage));
    }

    [[nodiscard]] json::value release() { return values_.release(); }
    /// The key that stopped the parser, if one did.
    [[nodiscard]] const std::optional<std::string>& repeated_key() const { return repeated_key_; }
    /// How much of a comment has been read, if the text so far ends inside one.
    [[nodiscard]] std::size_t open_comment_bytes() const { return open_comment_bytes_; }

    bool on_document_begin(Error&) { return true; }
    bool on_document_end(Error&) { return true; }
    bool on_array_begin(Error&) { return true; }
    bool on_array_end(std::size_t size, Error&) {
        values_.push_array(size);
        return true;
    }
    bool on_object_begin(Error&) {
        if (refuses_repeated_keys_) keys_.emplace_back();
        return true;
    }
    bool on_object_end(std::size_t size, Error&) {
        if (refuses_repeated_keys_) keys_.pop_back();
        values_.push_object(size);
        return true;
    }
    bool on_key_part(json::string_view part, std::size_t, Error&) {
        if (refuses_repeated_keys_) key_.append(part.data(), part.size());
        values_.push_chars(part);
        return true;
    }
    bool on_key(json::string_view last_part, std::size_t, Error& error) {
        values_.push_key(last_part);
        return !refuses_repeated_keys_ || is_new_key(last_part, error);
    }
    bool on_string_part(json::string_view part, std::size_t, Error&) {
        values_.push_chars(part);
        return true;
    }
    bool on_string(json::string_view last_part, std::size_t, Error&) {
        values_.push_string(last_part);
        return true;
    }
    bool on_number_part(json::string_view, Error&) { return true; }  // no piece of text ends in a number
    bool on_int64(std::int64_t number, json::string_view, Error&) {
        values_.push_int64(number);
        return true;
    }
    bool on_uint64(std::uint64_t number, json::string_view, Error&) {
        values_.push_uint64(number);
        return true;
    }
    bool on_double(double approximately, json::string_view spelling, Error&);
    bool on_bool(bool truth, Error&) {
        values_.push_bool(truth);
        return true;
    }
    bool on_null(Error&) {
        values_.push_null();
        return true;
    }
    bool on_comment_part(json::string_view part, Error&) {
        open_comment_bytes_ += part.size();
        return true;
    }
    bool on_comment(json::string_view, Error&) {
        open_comment_bytes_ = 0;
        return true;
    }

  private:
    bool is_new_key(std::string_view last_part, Error& error);

    std::array<unsigned char, 1 << 12> buffer_;
    json::value_stack values_{{}, buffer_.data(), buffer_.size()};
    bool refuses_repeated_keys_;
    std::vector<std::set<std::string>> keys_;  ///< of each open object
    std::string key_;
    std::optional<std::string> repeated_key_;
    std::size_t open_comment_bytes_ = 0;
};

}  // namespace turnspec
