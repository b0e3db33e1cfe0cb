#include "editor/ui/viewport/viewport.hpp"

#include "editor/ui/viewport/tools.hpp"

#include <utility>

namespace wd {
namespace {

constexpr float closest_scale = 24;
constexpr float farthest_scale = 0.005F;

/// The preview shows its own content, which is older than the document's where the playhead is before an edit.
const Content& content_shown(const Editor& editor) {
    return editor.preview.is_on() ? editor.preview.timeline().now().content() : *editor.document.content();
}

} // namespace

void zoom_viewport(Editor& editor, float notches, Vec2 about) {
    editor.to_frame.reset();
    editor.camera.zoom_about(about,
                             bounded(editor.camera.scale * std::pow(1.2F, notches), farthest_scale, closest_scale));
}

void Viewport::rebuild(const Document& document) {
    revision_ = document.revision();
    const Level& level = document.level();
    still_ = empty_world(*document.content());
    std::erase_if(still_.minions, [&](const Minion& monster) { return level.camps[monster.post].hidden; });
    hidden_.clear();
    ObstacleId id = 0;
    const auto note_hidden = [&](const auto& objects) {
        for (const auto& object : objects) {
            if (object.hidden) hidden_.insert(id);
            ++id;
        }
    };
    note_hidden(level.turrets);
    note_hidden(level.cores);
    note_hidden(level.trees);
    note_hidden(level.rocks);
}

void Viewport::use_tools(Editor& editor, bool hovered) {
    const InputState& input = editor.window.input();
    const Vec2 motion = input.mouse - std::exchange(last_mouse_, input.mouse);
    if (panning_ && motion != Vec2{}) {
        editor.camera.centre -= motion / editor.camera.scale;
        editor.to_frame.reset();
    }
    panning_ = (input[Button::middle].down || input[Button::right].down) && (panning_ || hovered);
    if (hovered && input.wheel != 0) zoom_viewport(editor, input.wheel, input.mouse);
    editor.camera.centre = Rect::around({}, range::coordinate.most).nearest(editor.camera.centre);

    const Vec2 at = editor.camera.to_world(input.mouse);
    editor.cursor = hovered || editor.drag ? std::optional(at) : std::nullopt;
    if (hovered && input[Button::left].pressed) {
        editor.document.commit();
        editor.tell("");
        editor.drag = press_tool(editor, at);
        last_pointer_.reset();
    }
    if (!editor.drag) return;
    // It is taken out while it runs, since it may end itself.
    Drag drag = std::exchange(editor.drag, [](Editor&, const Pointer&) {});
    drag(editor, {at, std::exchange(last_pointer_, at) != at, !input[Button::left].down});
    if (editor.drag) editor.drag = input[Button::left].down ? std::move(drag) : nullptr;
}

void Viewport::draw_scene(Editor& editor, Renderer& renderer) {
    const Preview& preview = editor.preview;
    if (revision_ != editor.document.revision()) rebuild(editor.document);
    const Content& content = content_shown(editor);
    const World& world = preview.is_on() ? preview.timeline().now().world() : still_;
    const Team eyes = preview.is_on() ? preview.eyes : Team::neutral;
    observe(world, content, eyes, view_);

    std::vector<Rect> sight = sight_of(view_, content);
    if (editor.tool == Tool::sight && editor.options.sight_spot)
        sight = {
            Rect::around(*editor.options.sight_spot, content.rules(Team::one).view.half_at(editor.options.sight_zoom))};
    renderer.draw({content, view_, world.fallen, preview.is_on() ? nullptr : &hidden_,
                   preview.is_on() ? &preview.effects() : nullptr, sight, to_seconds(world.tick)},
                  editor.camera);
}

void Viewport::draw(Editor& editor, Renderer& renderer, const Rect& area) {
    editor.camera.viewport = area;
    if (editor.to_frame) editor.camera.frame(editor.to_frame->grown(editor.to_frame->size() * 0.04F));
    ImGui::SetCursorScreenPos(im(area.low));
    ImGui::InvisibleButton("viewport", im(area.size()));
    const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    ImGui::PushClipRect(im(area.low), im(area.high), true);

    use_tools(editor, hovered);
    if (editor.preview.is_on()) editor.update_preview();
    draw_scene(editor, renderer);

    const Sketch sketch = sketch_of(editor);
    if (editor.lab.content(editor.document)) heat_.draw(editor.lab, editor.lab.is_stale(editor.document), sketch);
    overlays_.draw(editor, sketch);
    draw_cast(editor, sketch);
    if (editor.preview.is_on()) {
        draw_fight_overlays(editor.preview, view_, sketch);
        editor.preview.effects().paint_numbers(sketch.list, editor.camera, editor.window.fonts().strong);
    }
    hover_selection(editor, sketch);
    hover_tool(editor, sketch);
    ImGui::PopClipRect();
}

void Viewport::draw_minimap(Editor& editor) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size = upper(vec(ImGui::GetContentRegionAvail()), {1, 1});
    ImGui::InvisibleButton("minimap", im(size));
    const FallenSet& fallen = editor.preview.is_on() ? editor.preview.timeline().now().world().fallen : hidden_;
    const Rect visible = editor.camera.visible();
    const Camera map = minimap_.draw(*ImGui::GetWindowDrawList(), {corner, corner + size}, content_shown(editor), view_,
                                     fallen, {&visible, 1});
    if (!ImGui::IsItemActive()) return;
    editor.to_frame.reset();
    editor.camera.centre = editor.document.level().bounds().nearest(map.to_world(editor.window.input().mouse));
}

} // namespace wd
