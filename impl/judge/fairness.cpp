#include "impl/judge/fairness.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace turnspec {

OddsTable::OddsTable(std::vector<Row> rows, double risk) : rows_(std::move(rows)), risk_(risk) {
    // A light prior finds a gross bias soon, and a heavy one a slight bias at all.
    for (const double weight : {1, 10, 100}) priors_.push_back({weight * static_cast<double>(rows_.size())});
}

void OddsTable::count(std::size_t row) {
    Row& outcome = rows_.at(row);
    for (Prior& prior : priors_) {
        const double predicted = (prior.weight * outcome.chance + static_cast<double>(outcome.seen)) /
                                 (prior.weight + static_cast<double>(total_));
        prior.log_ratio += std::log(predicted / outcome.chance);
    }
    ++outcome.seen;
    ++total_;
}

bool OddsTable::is_unfair() const {
    double evidence = 0;
    for (const Prior& prior : priors_)
        evidence += std::exp(prior.log_ratio) / static_cast<double>(priors_.size());
    return evidence * risk_ >= 1;
}

std::string OddsTable::text(const std::string& heading) const {
    std::string text = fmt::format("{:>10} {:>7}  {}", "expected", "seen", heading);
    for (const Row& row : rows_)
        text += fmt::format("\n{:>10.1f} {:>7}  {}", row.chance * static_cast<double>(total_), row.seen,
                            row.outcome);
    return text;
}

}  // namespace turnspec
