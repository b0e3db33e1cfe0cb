#include "common/gfx/glyph_cache.hpp"

#include "common/core/geometry.hpp"

#include <glad/gl.h>

#include <set>
#include <utility>

namespace wd {
namespace {

/// Control characters are left out, and so are surrogates, which keeps a font within ImGui's 65,535 glyphs.
bool is_drawable(int character) { return character >= 0xA0 && (character < 0xD800 || character > 0xDFFF); }

/// With a clear border of one texel, over whatever was there.
void upload(const GlyphBitmap& bitmap, glm::ivec2 corner) {
    const glm::ivec2 size = bitmap.size + 2;
    std::vector<ImU32> texels(static_cast<std::size_t>(size.x) * size.y, IM_COL32(255, 255, 255, 0));
    for (int y = 0; y < bitmap.size.y; ++y)
        for (int x = 0; x < bitmap.size.x; ++x)
            texels[(y + 1) * size.x + x + 1] = IM_COL32(255, 255, 255, bitmap.coverage[y * bitmap.size.x + x]);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(reinterpret_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID)));
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
}

} // namespace

void GlyphCache::reset(std::vector<Face> faces, const ImFontAtlasCustomRect& spare) {
    faces_ = std::move(faces);
    loaded_.clear();
    corner_ = {spare.X, spare.Y};
    size_ = {spare.Width, spare.Height};
    next_ = {};
    row_height_ = 0;
    constexpr int characters = IM_UNICODE_CODEPOINT_MAX + 1;
    for (std::size_t index = 0; index < faces_.size(); ++index) {
        ImFont& font = *faces_[index].font;
        const std::ptrdiff_t fallback = font.FallbackGlyph - font.Glyphs.Data;
        font.Glyphs.reserve(characters);
        font.FallbackGlyph = font.Glyphs.Data + fallback;
        font.IndexAdvanceX.resize(characters, font.FallbackAdvanceX);
        font.IndexLookup.resize(characters, static_cast<ImWchar>(-1));
        for (int code = 0; code < characters; ++code) {
            const auto character = static_cast<ImWchar>(code);
            if (!is_drawable(code) || font.FindGlyphNoFallback(character) != nullptr) continue;
            font.IndexLookup[code] = static_cast<ImWchar>(font.Glyphs.Size);
            font.Glyphs.push_back({});
            set_placeholder({index, character});
        }
    }
}

void GlyphCache::set_glyph(Key key, ImFontGlyph glyph) const {
    const auto [face, character] = key;
    ImFont& font = *faces_[face].font;
    glyph.Codepoint = character;
    font.Glyphs[font.IndexLookup[character]] = glyph;
    font.IndexAdvanceX[character] = glyph.AdvanceX;
}

void GlyphCache::set_placeholder(Key key) const {
    const float middle = faces_[key.first].font->FontSize / 2;
    const Vec2 name{-key.second, key.first};
    // ImGui skips a glyph of no height.
    set_glyph(key, {.Visible = 1,
                    .AdvanceX = middle,
                    .Y0 = middle,
                    .Y1 = middle + 1,
                    .U0 = name.x,
                    .V0 = name.y,
                    .U1 = name.x,
                    .V1 = name.y});
}

glm::ivec2 GlyphCache::allocate(glm::ivec2 size) {
    if (next_.x + size.x > size_.x) next_ = {0, next_.y + std::exchange(row_height_, 0)};
    if (next_.y + size.y > size_.y) {
        for (const Key& key : std::exchange(loaded_, {})) set_placeholder(key);
        next_ = {};
        row_height_ = 0;
    }
    row_height_ = std::max(row_height_, size.y);
    return corner_ + std::exchange(next_, {next_.x + size.x, next_.y});
}

void GlyphCache::load(Key key) {
    const Face& face = faces_[key.first];
    const std::optional<GlyphBitmap> bitmap = rasteriser_.draw(key.second, face.file, face.line_height);
    if (!bitmap || bitmap->size.x + 2 > size_.x || bitmap->size.y + 2 > size_.y) {
        set_glyph(key, *face.font->FallbackGlyph);
        return;
    }
    const glm::ivec2 corner = allocate(bitmap->size + 2);
    upload(*bitmap, corner);
    loaded_.push_back(key);

    const float texel = face.font->FontSize / face.line_height;
    const Vec2 low = Vec2(bitmap->offset) * texel + Vec2{0, face.font->Ascent};
    const Vec2 high = low + Vec2(bitmap->size) * texel;
    const Vec2 uv_scale{ImGui::GetIO().Fonts->TexUvScale.x, ImGui::GetIO().Fonts->TexUvScale.y};
    const Vec2 uv_low = Vec2(corner + 1) * uv_scale;
    const Vec2 uv_high = Vec2(corner + 1 + bitmap->size) * uv_scale;
    set_glyph(key, {.Visible = 1,
                    .AdvanceX = bitmap->advance * texel,
                    .X0 = low.x,
                    .Y0 = low.y,
                    .X1 = high.x,
                    .Y1 = high.y,
                    .U0 = uv_low.x,
                    .V0 = uv_low.y,
                    .U1 = uv_high.x,
                    .V1 = uv_high.y});
}

bool GlyphCache::load_missing(const ImDrawData& frame) {
    std::set<Key> missing;
    for (int list = 0; list < frame.CmdListsCount; ++list)
        for (const ImDrawVert& vertex : frame.CmdLists[list]->VtxBuffer)
            if (vertex.uv.x < 0)
                missing.emplace(static_cast<std::size_t>(vertex.uv.y), static_cast<ImWchar>(-vertex.uv.x));
    for (const Key& key : missing) load(key);
    return !missing.empty();
}

} // namespace wd
