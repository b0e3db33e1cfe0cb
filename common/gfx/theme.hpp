#pragma once

#include "common/content/palette.hpp"
#include "common/core/geometry.hpp"

#include <imgui.h>

namespace wd {

/// The same hue at full brightness, for light. Classic's spells have dark colours.
inline Color brightened(Color color) {
    const int most = std::max({int{color.red}, int{color.green}, int{color.blue}, 1});
    const auto part = [&](int value) { return static_cast<std::uint8_t>(std::max(value * 255 / most, 36)); };
    return {part(color.red), part(color.green), part(color.blue)};
}

/// Red in the lowest byte, as ImGui and the sprite batch both take it.
inline ImU32 rgba(Color color, float alpha = 1) {
    return IM_COL32(color.red, color.green, color.blue, static_cast<int>(bounded(alpha, 0.F, 1.F) * 255));
}

inline ImVec4 im(Color color, float alpha = 1) { return ImGui::ColorConvertU32ToFloat4(rgba(color, alpha)); }
inline ImVec2 im(Vec2 v) { return {v.x, v.y}; }
inline Vec2 vec(ImVec2 v) { return {v.x, v.y}; }

/// A length in pixels, at the interface's scale.
inline float scaled(float pixels) { return pixels * ImGui::GetFontSize() / 16; }

/// Teams differ by shape as well as by colour: team 1 is round, team 2 a diamond, and the neutral one square.
void draw_emblem(ImDrawList& list, Vec2 at, float radius, Team team, Color color);

/// `body`, `strong` and `title` have Fork Awesome's icons too.
struct Fonts {
    ImFont* body = nullptr;
    ImFont* strong = nullptr;
    ImFont* heading = nullptr;
    ImFont* title = nullptr;
    ImFont* display = nullptr;
};

/// Sets ImGui's style. Call it between frames.
void apply_theme(float scale);

} // namespace wd
