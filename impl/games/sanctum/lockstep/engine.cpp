#include "impl/games/sanctum/lockstep/engine.hpp"

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

class ReferenceEngine final : public Engine {
  public:
    bool advance(State& state) override {
        Journal unread;
        return Rules::advance(state, starter_cards(), unread);
    }

    std::optional<Refusal> apply(State& state, const Input& input) override {
        Journal unread;
        return Rules::apply(state, starter_cards(), input, unread);
    }

    void tamper(State& state, const std::function<void(State&)>& change) override { change(state); }
};

}  // namespace

Engine& reference_engine() {
    static ReferenceEngine engine;
    return engine;
}

}  // namespace turnspec::sanctum::lockstep
