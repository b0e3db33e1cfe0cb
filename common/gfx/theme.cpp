#include "common/gfx/theme.hpp"

#include "common/core/error.hpp"
#include "common/core/platform.hpp"

#include <imgui_freetype.h>

#include <array>

namespace wd {
namespace {

// Latin, Greek, Cyrillic, and common punctuation.
constexpr std::array<ImWchar, 11> letters{0x20, 0x17F, 0x370, 0x3FF, 0x400, 0x4FF, 0x2010, 0x2027, 0x2190, 0x2193, 0};
constexpr std::array<ImWchar, 5> plain_letters{0x20, '0' - 1, '9' + 1, 0x7E, 0};
constexpr std::array<ImWchar, 3> digits{'0', '9', 0};
constexpr std::array<ImWchar, 3> icons{0xF000, 0xF2E0, 0};
constexpr std::array<ImWchar, 13> spell_icons{0xF043, 0xF06D, 0xF0A3, 0xF0A3, 0xF0E7, 0xF0E7, 0xF132,
                                              0xF132, 0xF1BB, 0xF1E2, 0xF2DC, 0xF2DC, 0};

ImFont* add_font(const char* name, float size, const ImWchar* ranges, bool merged = false) {
    const Path file = data_folder() / "fonts" / name;
    if (!std::filesystem::is_regular_file(file)) fail("{}: the font is missing", file.string());
    ImFontConfig config;
    config.MergeMode = merged;
    config.GlyphMinAdvanceX = merged && ranges != digits.data() ? size * 1.15F : 0;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), std::round(size), &config, ranges);
}

Fonts load_fonts(float scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    const auto with_icons = [&](const char* name, float size, float icon_size, const ImWchar* wanted) {
        add_font(name, size * scale, letters.data());
        return add_font("forkawesome-webfont.ttf", icon_size * scale, wanted, true);
    };
    // Vollkorn's 1 looks like an I, so the countdown has Inter's digits.
    const auto display = [&] {
        add_font("Vollkorn-Bold.ttf", 104 * scale, plain_letters.data());
        return add_font("Inter-Bold.otf", 92 * scale, digits.data(), true);
    };
    return {with_icons("Inter-Medium.otf", 16, 14, icons.data()), with_icons("Inter-Bold.otf", 16, 14, icons.data()),
            add_font("Inter-Bold.otf", 26 * scale, letters.data()),
            with_icons("Vollkorn-Bold.ttf", 32, 25, spell_icons.data()), display()};
}

void paint(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> slots, Color color, float alpha = 1) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = im(color, alpha);
    };
    set({ImGuiCol_Text}, palette::text);
    set({ImGuiCol_TextDisabled}, palette::faint);
    set({ImGuiCol_WindowBg, ImGuiCol_Tab, ImGuiCol_TabUnfocused}, palette::panel);
    set({ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, {13, 16, 22});
    set({ImGuiCol_FrameBg}, {8, 10, 14});
    set({ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg}, {30, 35, 44});
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong, ImGuiCol_TableBorderLight}, {47, 54, 66});
    set({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive}, {43, 50, 63});
    set({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_FrameBgActive,
         ImGuiCol_ScrollbarGrab},
        {59, 68, 85});
    set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive},
        {78, 89, 110});
    set({ImGuiCol_Header, ImGuiCol_TextSelectedBg}, palette::accent, 0.25F);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered,
         ImGuiCol_SeparatorActive, ImGuiCol_NavHighlight, ImGuiCol_PlotHistogram},
        palette::accent);
    set({ImGuiCol_ScrollbarBg}, palette::ink, 0);
    set({ImGuiCol_TableRowBgAlt}, palette::white, 0.02F);
    set({ImGuiCol_ModalWindowDimBg}, palette::ink, 0.6F);
}

} // namespace

void draw_emblem(ImDrawList& list, Vec2 at, float radius, Team team, Color color) {
    if (team == Team::one)
        list.AddCircleFilled(im(at), radius, rgba(color));
    else if (team == Team::two)
        list.AddNgonFilled(im(at), radius * 1.3F, rgba(color), 4);
    else
        list.AddRectFilled(im(at - radius), im(at + radius), rgba(color));
}

Fonts apply_theme(float scale) {
    ImGuiStyle style;
    paint(style);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {4, 2};
    style.ScrollbarSize = 11;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 4;
    style.ScaleAllSizes(scale);
    ImGui::GetStyle() = style;
    return load_fonts(scale);
}

} // namespace wd
