#include "editor/document/object_kinds.hpp"

#include "common/content/field_ref.hpp"
#include "editor/document/symmetry.hpp"

namespace wd {

std::optional<float> Kind<Turret>::range(const Turret& turret, const Setup& setup) {
    const std::optional<TurretType> stats = stats_of(turret, setup);
    return stats ? std::optional(stats->range) : std::nullopt;
}

std::string Kind<Turret>::inherited(const Turret& turret, std::string_view key, const Setup& setup) {
    TurretType type = stats_of({turret.type, turret.team}, setup).value_or(TurretType{});
    for (const FieldRef& field : plain_fields(type))
        if (field.info->key == key && key != "name") return field.text();
    return "";
}

void Kind<Lane>::complete(Lane& lane, const Level& level) {
    std::vector<Vec2>& points = lane.points;
    // Under symmetry, a lane that stops on its own side goes on as its own mirror image.
    const Vec2 far_end = mirrored(points.front(), level);
    if (level.symmetry != Symmetry::none &&
        distance(points.back(), points.front()) < 1.2F * distance(points.back(), far_end)) {
        for (std::size_t index = points.size(); index-- > 0;)
            if (const Vec2 image = mirrored(points[index], level); image != points.back())
                points.push_back(quantize(image));
    }
    // Team 1 walks it forward, whichever end it was started from.
    const auto zone = std::ranges::find(level.spawn_zones, Team::one, &SpawnZone::team);
    const Vec2 home = zone != level.spawn_zones.end() ? position_of(*zone) : Vec2{};
    if (distance(points.back(), home) < distance(points.front(), home)) std::ranges::reverse(points);
}

} // namespace wd
