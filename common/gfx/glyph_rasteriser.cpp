#include "common/gfx/glyph_rasteriser.hpp"

#include "common/core/error.hpp"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace wd {
namespace {

/// FreeType counts in 64ths of a pixel.
constexpr float subpixels = 64;

using FontList = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

/// In the order that the user's settings and language prefer. Bitmap fonts cannot be scaled, so they come last.
FontList system_fonts(bool bold) {
    FcPattern* const wanted = FcNameParse(
        reinterpret_cast<const FcChar8*>(bold ? "sans-serif:outline=true:bold" : "sans-serif:outline=true"));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result{};
    FontList fonts(FcFontSort(nullptr, wanted, FcFalse, nullptr, &result), FcFontSetDestroy);
    FcPatternDestroy(wanted);
    return fonts;
}

std::optional<GlyphBitmap> draw_with(FT_Face face, char32_t character, float em) {
    const FT_UInt glyph = face != nullptr && FT_IS_SCALABLE(face) ? FT_Get_Char_Index(face, character) : 0;
    if (glyph == 0 || FT_Set_Char_Size(face, 0, std::lround(em * subpixels), 0, 0) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0)
        return std::nullopt;
    const FT_GlyphSlotRec& slot = *face->glyph;
    GlyphBitmap bitmap{{slot.bitmap.width, slot.bitmap.rows},
                       {slot.bitmap_left, -slot.bitmap_top},
                       std::ceil(static_cast<float>(slot.advance.x) / subpixels)};
    for (int row = 0; row < bitmap.size.y; ++row)
        std::copy_n(slot.bitmap.buffer + row * slot.bitmap.pitch, bitmap.size.x, std::back_inserter(bitmap.coverage));
    return bitmap;
}

} // namespace

struct GlyphRasteriser::Libraries {
    FT_Library freetype = nullptr;
    std::map<std::pair<std::string, int>, FT_Face> faces; ///< By file and index. Null where it cannot be read.
    std::map<bool, FontList> fallbacks;                   ///< By boldness.

    FT_Face face(const std::string& file, int index) {
        const auto [entry, is_new] = faces.try_emplace({file, index});
        if (is_new) FT_New_Face(freetype, file.c_str(), index, &entry->second);
        return entry->second;
    }

    /// Listing them can take a while, so it is left until a character needs it.
    std::span<FcPattern*> fallbacks_for(bool bold) {
        if (!fallbacks.contains(bold)) fallbacks.emplace(bold, system_fonts(bold));
        const FontList& list = fallbacks.at(bold);
        return list ? std::span(list->fonts, list->nfont) : std::span<FcPattern*>();
    }
};

GlyphRasteriser::GlyphRasteriser() : libraries_(std::make_unique<Libraries>()) {
    if (FT_Init_FreeType(&libraries_->freetype) != 0) fail("FreeType cannot be started.");
}

GlyphRasteriser::~GlyphRasteriser() { FT_Done_FreeType(libraries_->freetype); }

std::optional<GlyphBitmap> GlyphRasteriser::draw(char32_t character, const Path& font, float line_height) {
    FT_Face own = libraries_->face(font.string(), 0);
    if (own == nullptr) return std::nullopt;
    const float em =
        line_height * static_cast<float>(own->units_per_EM) / static_cast<float>(own->ascender - own->descender);
    if (auto bitmap = draw_with(own, character, em)) return bitmap;

    for (const FcPattern* const other : libraries_->fallbacks_for((own->style_flags & FT_STYLE_FLAG_BOLD) != 0)) {
        FcCharSet* characters = nullptr;
        FcChar8* file = nullptr;
        int index = 0;
        if (FcPatternGetCharSet(other, FC_CHARSET, 0, &characters) != FcResultMatch ||
            FcCharSetHasChar(characters, character) == FcFalse ||
            FcPatternGetString(other, FC_FILE, 0, &file) != FcResultMatch)
            continue;
        FcPatternGetInteger(other, FC_INDEX, 0, &index);
        if (auto bitmap = draw_with(libraries_->face(reinterpret_cast<const char*>(file), index), character, em))
            return bitmap;
    }
    return std::nullopt;
}

} // namespace wd
