#pragma once

#include "common/gfx/glyph_rasteriser.hpp"

#include <imgui.h>

namespace wd {

/// Loads a character into a spare part of ImGui's font texture when it is first drawn.
///
/// ImGui does not say which characters it lacked. So each that is not loaded has a placeholder of no width, whose
/// texture coordinates name it, and a frame's vertices are searched for those. That covers every way of drawing text.
class GlyphCache {
public:
    struct Face {
        ImFont* font;
        Path file;
        float line_height; ///< In texels, which may be smaller or larger than pixels.
    };

    /// Call it whenever the atlas has been built.
    void reset(std::vector<Face> faces, const ImFontAtlasCustomRect& spare);

    /// Returns whether the frame lacked any, and so is worth drawing again.
    bool load_missing(const ImDrawData& frame);

private:
    using Key = std::pair<std::size_t, ImWchar>; ///< A face's index, and a character.

    void set_glyph(Key key, ImFontGlyph glyph) const;
    void set_placeholder(Key key) const;
    /// Empties the cache if it is full.
    glm::ivec2 allocate(glm::ivec2 size);
    void load(Key key);

    GlyphRasteriser rasteriser_;
    std::vector<Face> faces_;
    std::vector<Key> loaded_;
    glm::ivec2 corner_{};
    glm::ivec2 size_{};
    glm::ivec2 next_{}; ///< Glyphs are packed in rows.
    int row_height_ = 0;
};

} // namespace wd
