#pragma once

#include "common/content/color.hpp"
#include "common/content/team.hpp"

// The colours that the game, the editor and the reports share.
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

} // namespace wd
