#include "common/gfx/splat_map.hpp"

#include "common/space/shapes.hpp"

#include <cmath>

namespace wd {
namespace {

constexpr float lane_radius = 44;
/// Paint fades over this distance, and the shader draws a ragged edge within it.
constexpr float feather = 36;
constexpr float max_texels_touched = 2e7F;

} // namespace

void SplatMap::stamp(Soil soil, Vec2 from, Vec2 to, float radius) {
    const Vec2 texel = arena_ / Vec2(size_);
    const float fade = std::max(std::min(feather, radius), texel.x);
    const Rect reach = Rect::spanning(from, to).grown(radius + fade / 2);
    const glm::ivec2 low = upper(reach.low / texel, {0, 0});
    const glm::ivec2 high = lower(reach.high / texel + 1.F, size_);
    const std::uint32_t full = soil == Soil::grass ? 0 : 0xFFU << (8 * static_cast<unsigned>(soil));
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const Vec2 at = (Vec2{x, y} + 0.5F) * texel;
            const float inside = (radius - distance(at, nearest_on_segment(from, to, at))) / fade + 0.5F;
            const auto share = static_cast<std::uint32_t>(256 * bounded(inside, 0.F, 1.F));
            std::uint32_t& value = texels_[y * size_.x + x];
            // Two channels at a time.
            const auto mixed = [&](unsigned shift) {
                constexpr std::uint32_t pair = 0x00FF00FF;
                return (((value >> shift & pair) * (256 - share) + (full >> shift & pair) * share) >> 8U & pair)
                       << shift;
            };
            value = mixed(0) | mixed(8);
        }
    }
}

bool SplatMap::update(const Content& content) {
    if (checked_.lock().get() == &content) return false;
    checked_ = content.weak_from_this();
    const Level& level = content.level();
    if (arena_ == level.bounds().size() && patches_ == level.patches && lanes_ == level.lanes) return false;
    arena_ = level.bounds().size();
    patches_ = level.patches;
    lanes_ = level.lanes;

    const auto each_stamp = [&](const auto& visit) {
        for (const Lane& lane : lanes_)
            for (std::size_t leg = 1; leg < lane.points.size(); ++leg)
                visit(Soil::dirt, lane.points[leg - 1], lane.points[leg], lane_radius);
        for (const Patch& patch : patches_) visit(patch.soil, position_of(patch), position_of(patch), patch.radius);
    };
    // The more there is to paint, the lower the resolution, so that no level takes long.
    float area = 0;
    each_stamp([&](Soil, Vec2 from, Vec2 to, float radius) {
        const Vec2 size = Rect::spanning(from, to).grown(radius + feather).size();
        area += size.x * size.y;
    });
    const float texel = std::max({8.F, arena_.x / 1024, arena_.y / 1024, std::sqrt(area / max_texels_touched)});
    size_ = area > 0 ? upper(arena_ / texel, {1, 1}) : Vec2{1, 1};
    texels_.assign(static_cast<std::size_t>(size_.x) * size_.y, 0);
    each_stamp([&](Soil soil, Vec2 from, Vec2 to, float radius) { stamp(soil, from, to, radius); });
    texture_.fill(size_.x, size_.y, texels_, false);
    return true;
}

bool SplatMap::is_grass(Vec2 at) const {
    const glm::ivec2 texel = Rect{{0, 0}, size_ - 1}.nearest(at / arena_ * Vec2(size_));
    return (texels_[texel.y * size_.x + texel.x] & 0xC0C0C0C0) == 0;
}

} // namespace wd
