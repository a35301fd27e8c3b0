// The reference itself, as a port.
#pragma once

#include <functional>

#include "impl/game/game.hpp"

namespace turnspec {

class Server {
  public:
    /// It answers `new` either way, and says so in its hello with `deals`.
    explicit Server(std::shared_ptr<const CardLibrary> library, bool deals = false)
        : library_(std::move(library)), deals_(deals) {}

    /// The reply's line. Throws BadInput for a request that is malformed, and is then as it was before.
    [[nodiscard]] std::string answer(const json::value& message);

  private:
    [[nodiscard]] std::shared_ptr<const CardLibrary> library_for(const json::object& request) const;
    void load(const json::object& request);

    std::shared_ptr<const CardLibrary> library_;
    bool deals_;
    std::unique_ptr<Match> match_;
};

/// Answers the requests until they end.
void serve(std::shared_ptr<const CardLibrary> library, Lines& requests,
           const std::function<void(std::string_view)>& write_line, bool deals = false);

}  // namespace turnspec
