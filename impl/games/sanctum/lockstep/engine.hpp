// Whoever runs the rules for a replica: the reference, or an outside port.
#pragma once

#include <functional>
#include <stdexcept>

#include <turnspec/sanctum.hpp>

namespace turnspec::sanctum::lockstep {

/// The engine cannot go on. The text is a clause in lower case, and may hold a port's own bytes.
struct EngineFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Each call gets the state that the last one left, and may throw EngineFault. An engine has to keep the
/// state as its own only where a replica reads it: at the waiting steps and at the end.
class Engine {
  public:
    virtual ~Engine() = default;

    /// Runs one step. False while a step waits, and when the game is over.
    virtual bool advance(State& state) = 0;
    virtual std::optional<Refusal> apply(State& state, const Input& input) = 0;
    /// Changes the state from outside the rules, at `checksum.legit`.
    virtual void tamper(State& state, const std::function<void(State&)>& change) = 0;
};

/// It keeps nothing between calls, so any number of replicas can share it.
[[nodiscard]] Engine& reference_engine();

}  // namespace turnspec::sanctum::lockstep
