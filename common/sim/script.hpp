#pragma once

#include "common/content/scenario.hpp"
#include "common/core/platform.hpp"
#include "common/sim/world.hpp"

namespace wd {

/// Plays a scenario, tick by tick.
class Script {
public:
    /// `pack` is the scenario's level. Throws an Error, after `source_name`, for a name that the rules do not know.
    Script(Scenario scenario, Pack pack, const std::string& source_name);

    bool finished() const { return world_.tick >= scenario_.ticks; }
    void advance();

    const World& world() const { return world_; }
    const Content& content() const { return *content_; }
    const Scenario& scenario() const { return scenario_; }

    /// The scenario's dummies, in its order.
    std::span<const Minion> dummies() const { return std::span(world_.minions).subspan(first_dummy_); }

    /// The id that the scenario gave to a wizard or a dummy; null for any other unit.
    const std::string* name_of(UnitId unit) const;

private:
    void check_names(const std::string& source_name) const;
    void apply(const ScriptedInput& scripted, Input& input) const;

    Scenario scenario_;
    SharedContent content_;
    World world_;
    std::size_t first_dummy_ = 0;
    std::vector<Input> inputs_;
    std::vector<std::size_t> next_input_;
};

/// Reads a scenario and its level.
Script open_script(const Path& file);

} // namespace wd
