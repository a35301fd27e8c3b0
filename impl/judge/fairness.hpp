// Whether counts of outcomes speak against their exact odds.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace turnspec {

/// The chance that a run of --odds fails a fair port is below this. It is shared out among the tables.
inline constexpr double risk_of_a_run = 5e-7;

/// The evidence is the likelihood of the counts under a mixture of Dirichlet priors, over their likelihood
/// under the odds. For fair and independent draws that is a martingale of mean 1, so by Ville's inequality it
/// ever reaches 1 / risk with a chance of at most `risk`, however often it is looked at.
class OddsTable {
  public:
    struct Row {
        std::string outcome;
        double chance = 0;
        std::size_t seen = 0;
    };

    /// The chances are above 0 and add up to 1.
    OddsTable(std::vector<Row> rows, double risk);

    void count(std::size_t row);
    [[nodiscard]] bool is_unfair() const;
    [[nodiscard]] std::size_t total() const { return total_; }
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// Lines with the expected and the seen count of each outcome.
    [[nodiscard]] std::string text(const std::string& heading) const;

  private:
    struct Prior {
        double weight = 0;  ///< as so many draws that came just as the odds say
        double log_ratio = 0;
    };

    std::vector<Row> rows_;
    std::vector<Prior> priors_;
    double risk_;
    std::size_t total_ = 0;
};

}  // namespace turnspec
