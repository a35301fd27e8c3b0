// Runs a RapidCheck property under GoogleTest.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <turnspec/core/rng.hpp>

#include "proptests/support/seed.hpp"

namespace turnspec::test {

/// The test fails unless all its cases ran and passed.
template <class Property>
void holds_for(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = property_seed();
    parameters.maxSuccess = cases;
    const auto result =
        rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata{}, parameters);

    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    ASSERT_TRUE(result.template is<rc::detail::SuccessResult>())
        << "TURNSPEC_SEED=" << parameters.seed << '\n'
        << message.str();
    EXPECT_EQ(result.template get<rc::detail::SuccessResult>().numSuccess, cases);
}

/// A generator for one case, from RapidCheck's choice of seed. Small sizes would favour small seeds.
inline Rng any_rng() {
    return Rng::seeded(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
}

/// From `least` to `most`, evenly at every size. It shrinks towards `least`.
inline int any_between(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

}  // namespace turnspec::test
