// The options by which `simulate` and `host` choose a game's realm, decks and colours.
#pragma once

#include "impl/cli/command_line.hpp"
#include "impl/files/claims.hpp"
#include "impl/game/dealer.hpp"

namespace turnspec::cli {

class TableOptions {
  public:
    /// `decks_are` says whose the two decks are, for the help.
    void declare(Options& options, const std::string& decks_are);
    void claim(FileClaims& files) const;
    /// Reads the deck lists. Remarks on them go to stderr. Throws BadInput.
    [[nodiscard]] TableRequest request() const;

  private:
    std::string realm_ = "veldt";
    bool has_realm_ = false;
    std::vector<std::string> deck_files_;
    bool has_coin_ = false;
};

}  // namespace turnspec::cli
