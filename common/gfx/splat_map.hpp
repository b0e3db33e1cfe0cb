#pragma once

#include "common/gfx/gl.hpp"
#include "common/sim/content.hpp"

#include <memory>
#include <vector>

namespace wd {

/// A level's ground patches and lanes as one texture, with a channel for the weight of each soil but grass.
class SplatMap {
public:
    /// Rebuilds it if the patches, lanes or size have changed, and returns whether they have.
    bool update(const Content& content);

    const Texture& texture() const { return texture_; }
    bool is_grass(Vec2 at) const;

private:
    void stamp(Soil soil, Vec2 from, Vec2 to, float radius);

    std::weak_ptr<const Content> checked_;
    std::vector<Patch> patches_;
    std::vector<Lane> lanes_;
    Vec2 arena_{};
    glm::ivec2 size_{};
    std::vector<std::uint32_t> texels_;
    Texture texture_;
};

} // namespace wd
