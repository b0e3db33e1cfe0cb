#include "common/gfx/font_atlas.hpp"

#include "common/core/error.hpp"
#include "common/gfx/glyph_cache.hpp"

#include <imgui_freetype.h>
#include <imgui_impl_opengl3.h>

#include <array>

namespace wd {
namespace {

constexpr std::array<ImWchar, 7> letters{0x20, 0xFF, 0x2010, 0x2027, 0x2190, 0x2193, 0};
constexpr std::array<ImWchar, 5> plain_letters{0x20, '0' - 1, '9' + 1, 0x7E, 0};
constexpr std::array<ImWchar, 3> digits{'0', '9', 0};
constexpr std::array<ImWchar, 3> icons{0xF000, 0xF2E0, 0};
constexpr std::array<ImWchar, 13> spell_icons{0xF043, 0xF06D, 0xF0A3, 0xF0A3, 0xF0E7, 0xF0E7, 0xF132,
                                              0xF132, 0xF1BB, 0xF1E2, 0xF2DC, 0xF2DC, 0};

// ImGui's FreeType builder overruns its buffer on a glyph of over 65,536 texels. Beyond these, text is magnified.
constexpr float max_detail = 5;
constexpr float max_line_height = 320;

struct Typeface {
    const char* file;
    float size; ///< At scale 1.
    const ImWchar* ranges;
};

Path font_file(const Typeface& typeface) { return data_folder() / "fonts" / typeface.file; }

ImFont* add_typeface(const Typeface& typeface, float detail, bool merged) {
    const Path file = font_file(typeface);
    if (!std::filesystem::is_regular_file(file)) fail("{}: the font is missing", file.string());
    const float size = typeface.size * detail;
    ImFontConfig config;
    config.MergeMode = merged;
    config.GlyphMinAdvanceX = merged && typeface.ranges != digits.data() ? size * 1.15F : 0;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), std::round(size), &config, typeface.ranges);
}

void resize_font(ImFont& font, float size) {
    const float factor = size / font.FontSize;
    font.FontSize = size;
    font.Ascent *= factor;
    font.Descent *= factor;
    for (ImFontGlyph& glyph : font.Glyphs)
        for (float* const length : {&glyph.AdvanceX, &glyph.X0, &glyph.Y0, &glyph.X1, &glyph.Y1}) *length *= factor;
    font.BuildLookupTable();
}

} // namespace

Fonts load_fonts(float scale, float density, GlyphCache& cache) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.Flags = ImFontAtlasFlags_NoPowerOfTwoHeight;
    const float detail = std::min(scale * density, max_detail);

    std::vector<GlyphCache::Face> faces;
    std::vector<float> sizes;
    const auto add = [&](const Typeface& main, std::optional<Typeface> merged = {}) {
        const float own_detail = std::min(detail, max_line_height / main.size);
        ImFont* const font = add_typeface(main, own_detail, false);
        if (merged) add_typeface(*merged, own_detail, true);
        faces.push_back({font, font_file(main), std::round(main.size * own_detail)});
        sizes.push_back(std::round(main.size * scale));
        return font;
    };
    constexpr Typeface small_icons{"forkawesome-webfont.ttf", 14, icons.data()};
    const Fonts fonts{
        add({"Inter-Medium.otf", 16, letters.data()}, small_icons),
        add({"Inter-Bold.otf", 16, letters.data()}, small_icons), add({"Inter-Bold.otf", 26, letters.data()}),
        add({"Vollkorn-Bold.ttf", 32, letters.data()}, Typeface{small_icons.file, 25, spell_icons.data()}),
        // Vollkorn's 1 looks like an I, so the countdown has Inter's digits.
        add({"Vollkorn-Bold.ttf", 104, plain_letters.data()}, Typeface{"Inter-Bold.otf", 92, digits.data()})};

    // The cache gets room for some 2,000 Chinese characters of body text.
    atlas.TexDesiredWidth = detail > 2 ? 4096 : 2048;
    const int spare_texels = static_cast<int>(2000 * square(16 * std::max(detail, 1.F)));
    const int spare = atlas.AddCustomRectRegular(atlas.TexDesiredWidth - 8, spare_texels / atlas.TexDesiredWidth);
    if (!atlas.Build()) fail("{}: the fonts cannot be read", (data_folder() / "fonts").string());
    for (std::size_t index = 0; index < faces.size(); ++index) resize_font(*faces[index].font, sizes[index]);
    cache.reset(std::move(faces), *atlas.GetCustomRectByIndex(spare));

    // Only the texture: ImGui 1.86 would take new vertex buffers to be as large as the old ones.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    return fonts;
}

} // namespace wd
