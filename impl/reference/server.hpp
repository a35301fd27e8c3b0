// The reference itself, as a port.
#pragma once

#include <functional>

#include "impl/game/game.hpp"

namespace turnspec {

class Server {
  public:
    explicit Server(std::shared_ptr<const CardLibrary> library) : library_(std::move(library)) {}

    /// Throws BadInput for a request that is malformed, and is then as it was before.
    [[nodiscard]] json::object answer(const json::value& message);

  private:
    void load(const json::object& request);

    std::shared_ptr<const CardLibrary> library_;
    std::unique_ptr<Match> match_;
};

/// Answers the requests until they end.
void serve(std::shared_ptr<const CardLibrary> library, Lines& requests,
           const std::function<void(std::string_view)>& write_line);

}  // namespace turnspec
