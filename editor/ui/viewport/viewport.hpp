#pragma once

#include "common/gfx/minimap.hpp"
#include "common/gfx/renderer.hpp"
#include "editor/ui/lab/heat_overlay.hpp"
#include "editor/ui/viewport/overlays.hpp"

namespace wd {

/// The arena as the game draws it, with panning, zooming and the tools.
class Viewport {
public:
    void draw(Editor& editor, Renderer& renderer, const Rect& area);

    /// Fills what is left of the present panel. A click moves the camera.
    void draw_minimap(Editor& editor);

private:
    void use_tools(Editor& editor, bool hovered);
    void draw_scene(Editor& editor, Renderer& renderer);
    void rebuild(const Document& document);

    View view_;
    World still_; ///< The level with nobody in it.
    FallenSet hidden_;
    std::uint64_t revision_ = 0;
    Overlays overlays_;
    HeatOverlay heat_;
    Minimap minimap_;
    std::optional<Vec2> last_pointer_;
    Vec2 last_mouse_{};
    bool panning_ = false;
};

void zoom_viewport(Editor& editor, float notches, Vec2 about);

} // namespace wd
