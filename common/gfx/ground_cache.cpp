#include "common/gfx/ground_cache.hpp"

#include <glad/gl.h>

#include <glm/common.hpp>

namespace wd {
namespace {

/// It grows by whole blocks of this many texels.
constexpr float block = 16;

// How many texels a pixel may have before all is painted again.
constexpr float min_texels_per_pixel = 0.92F;
constexpr float max_texels_per_pixel = 1.1F;

} // namespace

std::vector<Rect> border_between(const Rect& outer, const Rect& inner) {
    const Rect hole{outer.nearest(inner.low), outer.nearest(inner.high)};
    std::vector<Rect> parts{{outer.low, {outer.high.x, hole.low.y}},
                            {{outer.low.x, hole.high.y}, outer.high},
                            {{outer.low.x, hole.low.y}, {hole.low.x, hole.high.y}},
                            {{hole.high.x, hole.low.y}, {outer.high.x, hole.high.y}}};
    std::erase_if(parts, [](const Rect& part) { return part.size().x <= 0 || part.size().y <= 0; });
    return parts;
}

GroundCache::GroundCache() { glGenFramebuffers(1, &framebuffer_); }

GroundCache::~GroundCache() { glDeleteFramebuffers(1, &framebuffer_); }

void GroundCache::resize(Vec2 size) {
    size_ = size;
    cached_.reset();
    texture_.fill(static_cast<int>(size.x), static_cast<int>(size.y), {}, false);
    texture_.attach_to(framebuffer_);
}

std::vector<Rect> GroundCache::unwrapped(const std::vector<Rect>& strips) const {
    std::vector<Rect> pieces;
    for (const Rect& strip : strips) {
        for (const Vec2 turn : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
            const Vec2 corner = (glm::floor(strip.low / size_) + turn) * size_;
            if (const Rect cache{corner, corner + size_}; cache.overlaps(strip))
                pieces.push_back({strip.clipped(cache).low / density_, strip.clipped(cache).high / density_});
        }
    }
    return pieces;
}

void GroundCache::cover(const Rect& area, Vec2 pixels, float scale, const Paint& paint) {
    if (const Vec2 size = glm::ceil(pixels * max_texels_per_pixel / block + 3.F) * block; upper(size, size_) != size_)
        resize(upper(size, size_));
    if (density_ < min_texels_per_pixel * scale || density_ > max_texels_per_pixel * scale) {
        density_ = scale;
        cached_.reset();
    }

    // Bilinear filtering reads one texel past the edge.
    const Rect wanted{glm::floor((area.low * density_ - 1.F) / block) * block,
                      glm::ceil((area.high * density_ + 1.F) / block) * block};
    const std::vector<Rect> pieces = unwrapped(cached_ ? border_between(wanted, *cached_) : std::vector{wanted});
    cached_ = wanted;
    if (pieces.empty()) return;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, static_cast<GLsizei>(size_.x), static_cast<GLsizei>(size_.y));
    paint({.viewport = {{0, 0}, size_}, .scale = density_}, pieces);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

} // namespace wd
