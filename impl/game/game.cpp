#include "impl/game/game.hpp"

#include "impl/support/text.hpp"

namespace turnspec {

std::vector<std::string_view> GameKit::steps() const {
    std::vector<std::string_view> ids;
    for (const Chart::Step& step : chart().steps) ids.push_back(step.id);
    ids.emplace_back("over");
    return ids;
}

std::string_view GameKit::step_named(std::string_view step) const {
    const auto ids = steps();
    const auto found = std::ranges::find(ids, step);
    if (found == ids.end()) throw BadInput(unknown_name("step", step, ids));
    return *found;
}

}  // namespace turnspec
