// Smaller versions of a JSON document, for RapidCheck to try.
#pragma once

#include <rapidcheck.h>

#include "impl/json/json.hpp"

namespace turnspec::test {

/// The document without one key or item, or with one number nearer to 0. Those that lose most come first, and
/// the document's own keys stay.
[[nodiscard]] rc::Seq<json::value> smaller_than(const json::value& document);

/// How many numbers, texts and booleans it has.
[[nodiscard]] int values_in(const json::value& document);

}  // namespace turnspec::test
