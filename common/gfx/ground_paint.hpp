#pragma once

#include "common/gfx/gl.hpp"
#include "common/sim/content.hpp"

#include <memory>
#include <vector>

namespace wd {

/// A level's patches and lanes as one picture, with a channel for each soil but grass.
class GroundPaint {
public:
    /// Paints it again if any of that has changed, and returns whether it has.
    bool update(const Content& content);

    const Texture& texture() const { return texture_; }
    bool is_grass(Vec2 at) const;

private:
    void dab(Soil soil, Vec2 from, Vec2 to, float radius);

    std::weak_ptr<const Content> checked_;
    std::vector<Patch> patches_;
    std::vector<Lane> lanes_;
    Vec2 arena_{};
    glm::ivec2 size_{};
    std::vector<std::uint32_t> texels_;
    Texture texture_;
};

} // namespace wd
