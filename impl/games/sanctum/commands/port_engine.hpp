// An outside port as a replica's engine.
#pragma once

#include "impl/games/sanctum/lockstep/engine.hpp"
#include "impl/judge/port.hpp"

namespace turnspec::sanctum::lockstep {

/// At every waiting step the state is the port's, right or wrong. The reference only runs from each such
/// state to the next, to say where the port should stop, what it should accept, and what its bookkeeping is.
class PortEngine final : public Engine {
  public:
    /// Says hello. Throws EngineFault.
    explicit PortEngine(Port& port);

    [[nodiscard]] const Abilities& abilities() const { return abilities_; }
    [[nodiscard]] bool has_failed() const { return has_failed_; }

    bool advance(State& state) override;
    std::optional<Refusal> apply(State& state, const Input& input) override;
    void tamper(State& state, const std::function<void(State&)>& change) override;

  private:
    /// Runs requests, and turns all that can go wrong with them into an EngineFault.
    void asking(const std::function<void()>& requests);
    [[noreturn]] void fail(const std::string& cause);

    void load(const State& state);
    void load_if_it_can(const State& state);
    [[nodiscard]] State run_up_to(const State& expected);
    [[nodiscard]] State read(const json::value& reply, const State& expected);
    void check_course(const State& state, const State& expected);

    Port& port_;
    Abilities abilities_;
    bool is_loaded_ = false;  ///< until then, the reference runs the steps at which it cannot be loaded
    bool has_failed_ = false;
};

}  // namespace turnspec::sanctum::lockstep
