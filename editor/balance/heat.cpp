#include "editor/balance/heat.hpp"

namespace wd {

Heat::Heat(const Level& level)
    : cell(std::max(level.width, level.height) / 72), columns(static_cast<int>(std::ceil(level.width / cell - 0.01F))),
      rows(static_cast<int>(std::ceil(level.height / cell - 0.01F))) {
    columns = std::max(columns, 1);
    rows = std::max(rows, 1);
    counts.resize(all_heat_layers.size() * playing_teams.size() * columns * rows);
}

std::size_t Heat::index_of(HeatLayer layer, Team team, int column, int row) const {
    const int grid = 2 * static_cast<int>(layer) + (team == Team::two ? 1 : 0);
    return (grid * rows + bounded(row, 0, rows - 1)) * columns + bounded(column, 0, columns - 1);
}

void Heat::add(std::span<const HeatSample> heat_samples) {
    for (const HeatSample& sample : heat_samples) {
        const Vec2 place = Rect{{}, Vec2{columns, rows}}.nearest(sample.at / cell);
        counts[index_of(sample.layer, sample.team, static_cast<int>(place.x), static_cast<int>(place.y))] +=
            sample.amount;
    }
}

std::vector<float> Heat::shades(HeatLayer layer, Team team) const {
    std::vector<float> shades(static_cast<std::size_t>(columns) * rows);
    for (const Team side : playing_teams) {
        if (team != Team::neutral && team != side) continue;
        for (int index = 0; index < columns * rows; ++index)
            for (int down = -1; down <= 1; ++down)
                for (int across = -1; across <= 1; ++across)
                    shades[index] += static_cast<float>(
                        (2 - std::abs(down)) * (2 - std::abs(across)) *
                        counts[index_of(layer, side, index % columns + across, index / columns + down)]);
    }
    // The root keeps the thin trails visible beside the hot spots.
    const float most = shades.empty() ? 1 : std::max(1.F, std::ranges::max(shades));
    for (float& shade : shades) shade = std::sqrt(shade / most);
    return shades;
}

} // namespace wd
