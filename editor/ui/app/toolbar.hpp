#pragma once

#include "editor/ui/viewport/tools.hpp"

namespace wd {

/// The names of the actions that turn on each symmetry, in the order of the enum.
inline constexpr std::array<std::string_view, 4> symmetry_actions{"No symmetry", "Mirror left-right",
                                                                  "Mirror top-bottom", "Mirror by a half turn"};

void draw_toolbar(UiContext& ui, const Toolbox& tools, EditorSettings& settings);

} // namespace wd
