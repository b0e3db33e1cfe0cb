#pragma once

#include "common/core/platform.hpp"

#include <glm/ext/vector_int2.hpp>

#include <memory>
#include <optional>

namespace wd {

struct GlyphBitmap {
    glm::ivec2 size{};
    glm::ivec2 offset{}; ///< Of its upper left corner, from the pen's place on the baseline.
    float advance = 0;
    std::vector<std::uint8_t> coverage;
};

/// Draws single characters with FreeType, from a font of ours or else from one that Fontconfig finds.
class GlyphRasteriser {
public:
    GlyphRasteriser();
    GlyphRasteriser(const GlyphRasteriser&) = delete;
    GlyphRasteriser& operator=(const GlyphRasteriser&) = delete;
    ~GlyphRasteriser();

    /// In a size and weight that go with `font` at that line height. Nothing if no font has the character.
    std::optional<GlyphBitmap> draw(char32_t character, const Path& font, float line_height);

private:
    struct Libraries;
    std::unique_ptr<Libraries> libraries_;
};

} // namespace wd
