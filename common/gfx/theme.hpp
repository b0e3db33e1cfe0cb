#pragma once

#include "common/content/color.hpp"
#include "common/content/field.hpp"
#include "common/content/team.hpp"
#include "common/core/geometry.hpp"

#include <imgui.h>

namespace wd {

namespace palette {
inline constexpr Color white{255, 255, 255};
inline constexpr Color ink{9, 12, 17};
inline constexpr Color panel{22, 26, 33};
inline constexpr Color text{226, 230, 236};
inline constexpr Color faint{138, 148, 163};
inline constexpr Color accent{240, 190, 90};
inline constexpr Color health{104, 200, 110};
inline constexpr Color shield{235, 240, 255};
inline constexpr Color mana{96, 140, 255};
inline constexpr Color danger{255, 104, 96};
inline constexpr Color storm{190, 140, 255};
} // namespace palette

constexpr Color color_of(Team team) {
    if (team == Team::neutral) return {200, 195, 175};
    return team == Team::one ? Color{60, 170, 255} : Color{255, 112, 64};
}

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

/// Loads the fonts and sets ImGui's style. Call it between frames.
Fonts apply_theme(float scale);

} // namespace wd
