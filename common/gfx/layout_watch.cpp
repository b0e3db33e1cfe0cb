#include "common/gfx/layout_watch.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <utility>

namespace wd {

void LayoutWatch::update() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    ImGuiID hash = context.ActiveId;
    bool any = false;
    for (const ImGuiWindow* const window : context.Windows) {
        if (!window->Active || window->IsFallbackWindow || (window->RootWindow->Flags & ImGuiWindowFlags_Tooltip) != 0)
            continue;
        const std::array place{window->Pos.x, window->Pos.y, window->Size.x, window->Size.y,
                               window->Hidden ? 1.F : 0.F};
        hash = ImHashData(place.data(), sizeof(place), hash ^ window->ID);
        any = true;
    }
    const bool changed = std::exchange(hash_, hash) != hash || context.NavMoveSubmitted;
    layout_ = !any ? LayoutState::empty : changed ? LayoutState::changing : LayoutState::steady;
}

} // namespace wd
