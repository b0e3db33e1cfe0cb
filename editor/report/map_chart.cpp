#include "editor/report/map_chart.hpp"

#include "common/content/field_ref.hpp"
#include "editor/report/colors.hpp"
#include "editor/report/svg.hpp"

#include <array>
#include <set>

namespace wd {
namespace {

class MapPainter {
public:
    explicit MapPainter(const Content& content)
        : content_(content), scale_(520 / std::max(content.level().width, content.level().height)) {
        // One box for each pixel, so that a huge forest does not make a huge page.
        std::set<std::pair<int, int>> taken;
        for (ObstacleId id = content.terrain.first_tree(); id < content.terrain.first_grown(); ++id) {
            const Rect box = scaled(content.terrain.box(id));
            const bool is_speck = box.size().x < 2 && box.size().y < 3;
            if (is_speck && !taken.emplace(box.low.x / 3, box.low.y / 3).second) continue;
            (content.terrain.is_rock(id) ? rocks_ : trees_).push_back({box.low, upper(box.high, box.low + 1.F)});
        }
    }

    std::string draw(std::string_view caption, const Heat& heat, std::span<const float> shades) const {
        const Level& level = content_.level();
        Svg svg(caption, scaled(level.bounds()).size());
        svg.box(scaled(level.bounds()), {24, 40, 34}, 1);
        for (const Lane& lane : level.lanes)
            for (std::size_t leg = 1; leg < lane.points.size(); ++leg)
                svg.line(std::array{lane.points[leg - 1] * scale_, lane.points[leg] * scale_}, {84, 72, 50}, 1, 5);
        for (const SpawnZone& zone : level.spawn_zones) svg.box(scaled(box_of(zone)), color_of(zone.team), 0.3F);
        for (int index = 0; index < std::ssize(shades); ++index) {
            const Vec2 corner = Vec2{index % heat.columns, index / heat.columns} * heat.cell;
            if (shades[index] > 0.03F)
                svg.box(scaled({corner, corner + heat.cell}), heat_color(shades[index]), heat_opacity(shades[index]));
        }
        svg.boxes(trees_, {62, 128, 78});
        svg.boxes(rocks_, {128, 132, 140});
        for (const BuildingSpec& building : content_.buildings) {
            svg.box(scaled(Rect::around(building.at, building.stats.size / 2)), color_of(building.team), 1);
            svg.circle(building.at * scale_, building.stats.range * scale_, color_of(building.team), 0.7F);
        }
        return svg.finish();
    }

private:
    Rect scaled(const Rect& box) const { return {box.low * scale_, box.high * scale_}; }

    const Content& content_;
    float scale_;
    std::vector<Rect> trees_;
    std::vector<Rect> rocks_;
};

} // namespace

std::string map_figures(const Content& content, const Heat& heat) {
    const MapPainter map(content);
    std::string charts = map.draw("The arena", heat, {});
    if (!heat.counts.empty())
        for (const HeatLayer layer : all_heat_layers)
            charts += map.draw(word_for(layer), heat, heat.shades(layer, Team::neutral));
    return charts;
}

} // namespace wd
