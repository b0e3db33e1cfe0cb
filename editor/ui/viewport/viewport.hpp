#pragma once

#include "common/gfx/minimap.hpp"
#include "common/gfx/renderer.hpp"
#include "editor/ui/viewport/overlays.hpp"
#include "editor/ui/viewport/preview.hpp"
#include "editor/ui/viewport/tools.hpp"

namespace wd {

/// The arena as the game draws it, with panning, zooming and the tools.
class Viewport {
public:
    Viewport(UiContext& ui, const EditorSettings& settings, const Preview& preview)
        : ui_(ui), settings_(settings), preview_(preview), tools_(ui, settings, camera_) {}

    /// Call it each frame, before `draw`. It pans, zooms and runs the tool in use.
    void handle_input(const Rect& area);

    /// `underlay` is drawn over the arena, and under the viewport's own guides.
    void draw(Renderer& renderer, const std::function<void(const OverlayPainter&)>& underlay);

    /// Fills what is left of the present panel. A click moves the camera.
    void draw_minimap();

    Toolbox& tools() { return tools_; }
    const Toolbox& tools() const { return tools_; }
    const Camera& camera() const { return camera_; }

    /// In the arena, while the mouse is over the viewport.
    const std::optional<Vec2>& cursor() const { return tools_.context.cursor; }
    Vec2 cursor_or_centre() const { return cursor().value_or(camera_.centre); }

    /// The area stays in view as the viewport changes size, until the user pans or zooms.
    void frame(const Rect& area) { to_frame_ = area; }
    void frame_arena() { frame(ui_.document.level().bounds()); }
    void zoom(float notches, Vec2 about);

    /// Selects it and brings it into view.
    void go_to(ObjectRef object);

private:
    const Content& content_shown() const;
    void draw_scene(Renderer& renderer);
    void rebuild(const Document& document);

    UiContext& ui_;
    const EditorSettings& settings_;
    const Preview& preview_;
    Camera camera_;
    Toolbox tools_;
    std::optional<Rect> to_frame_;

    View view_;
    World empty_world_; ///< The level with nobody in it.
    FallenSet hidden_;
    std::uint64_t revision_ = 0;
    Overlays overlays_;
    Minimap minimap_;
    Vec2 last_mouse_{};
    bool panning_ = false;
};

} // namespace wd
