#include "common/gfx/theme.hpp"

namespace wd {
namespace {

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

void apply_theme(float scale) {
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
}

} // namespace wd
