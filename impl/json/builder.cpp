#include "impl/json/builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// Whether a JSON number has no fraction, by its spelling: as a double it may have gained or lost one.
bool is_whole(std::string_view spelling) {
    const std::size_t exponent_at = std::min(spelling.find_first_of("eE"), spelling.size());
    const std::string_view digits = spelling.substr(0, exponent_at);
    const std::size_t last = digits.find_last_of("123456789");
    if (last == std::string_view::npos) return true;

    const std::size_t point = std::min(digits.find('.'), digits.size());
    const auto decimals =
        static_cast<std::int64_t>(last) - static_cast<std::int64_t>(point) + (last < point ? 1 : 0);
    std::string_view exponent = spelling.substr(std::min(exponent_at + 1, spelling.size()));
    if (exponent.starts_with('+')) exponent.remove_prefix(1);
    return decimals <= whole_number<std::int64_t>(exponent).value_or(0);
}

}  // namespace

bool ValueBuilder::on_double(double approximately, json::string_view spelling, Error&) {
    // The parser may be a step off, for a long spelling such as 2031721883.00000000.
    const double whole = std::round(approximately);
    if (!is_whole(spelling)) {
        values_.push_double(approximately == whole ? std::nextafter(whole, 0.5) : approximately);
    } else if (const auto integer = integer_of(whole)) {
        values_.push_int64(*integer);  // cards and inputs go to a port as they were read
    } else {
        values_.push_double(approximately);
    }
    return true;
}

bool ValueBuilder::is_new_key(std::string_view last_part, Error& error) {
    const auto [key, is_new] = keys_.back().insert(std::exchange(key_, {}).append(last_part));
    if (!is_new) {
        repeated_key_ = *key;
        error = json::error::syntax;
    }
    return is_new;
}

}  // namespace turnspec
