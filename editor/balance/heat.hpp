#pragma once

#include "common/sim/world.hpp"

namespace wd {

enum class HeatLayer : std::uint8_t { walking, damage, deaths };
inline constexpr std::array all_heat_layers{HeatLayer::walking, HeatLayer::damage, HeatLayer::deaths};
constexpr std::array<std::string_view, 3> words_of(HeatLayer /*unused*/) {
    return {"Where they walk", "Where they are hurt", "Where they die"};
}

/// Something that one wizard did or suffered at one place.
struct HeatSample {
    Vec2 at;
    std::int32_t amount;
    HeatLayer layer;
    Team team;
};

/// Call it after every tick of a fight.
inline void record_heat_samples(const World& world, std::vector<HeatSample>& heat_samples) {
    constexpr Tick stride = 32;
    if (world.tick % stride == 0)
        for (const Wizard& wizard : world.wizards)
            if (wizard.alive) heat_samples.push_back({wizard.at, 1, HeatLayer::walking, wizard.team});
    for (const Event& event : world.events) {
        if (event.unit.kind != UnitKind::wizard) continue;
        const Team team = world.wizards[event.unit.index].team;
        if (event.kind == EventKind::hit)
            heat_samples.push_back(
                {event.at, static_cast<std::int32_t>(std::min(event.amount, 1e6F)), HeatLayer::damage, team});
        if (event.kind == EventKind::death) heat_samples.push_back({event.at, 1, HeatLayer::deaths, team});
    }
}

/// Samples, added up on a grid over the arena.
struct Heat {
    Heat() = default;
    explicit Heat(const Level& level);

    float cell = 1;
    int columns = 0;
    int rows = 0;
    std::vector<std::int64_t> counts; ///< A grid for each layer and playing team.

    void add(std::span<const HeatSample> heat_samples);

    /// From 0 to 1 for each cell, row by row, smoothed for drawing. The neutral team stands for both.
    std::vector<float> shades(HeatLayer layer, Team team) const;

    bool operator==(const Heat&) const = default;

private:
    std::size_t index_of(HeatLayer layer, Team team, int column, int row) const;
};

} // namespace wd
