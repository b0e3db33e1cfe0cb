#include "editor/ui/viewport/viewport.hpp"

#include <utility>

namespace wd {
namespace {

constexpr float closest_scale = 24;
constexpr float farthest_scale = 0.005F;

} // namespace

/// The preview shows its own content, which is older than the document's where the playhead is before an edit.
const Content& Viewport::content_shown() const {
    return preview_.is_on() ? preview_.timeline().now().content() : *ui_.document.content();
}

void Viewport::go_to(ObjectRef object) {
    tools_.use_select();
    ui_.document.select({object});
    if (const auto box = bounds_of(ui_.document.level(), {&object, 1}, ui_.document.setup())) frame(box->grown(300));
}

void Viewport::zoom(float notches, Vec2 about) {
    to_frame_.reset();
    camera_.zoom_about(about, bounded(camera_.scale * std::pow(1.2F, notches), farthest_scale, closest_scale));
}

void Viewport::rebuild(const Document& document) {
    revision_ = document.revision();
    const Level& level = document.level();
    empty_world_ = empty_world(*document.content());
    std::erase_if(empty_world_.minions, [&](const Minion& monster) { return level.camps[monster.post].hidden; });
    hidden_.clear();
    ObstacleId id = 0; // `Terrain` numbers its obstacles in the order below.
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

void Viewport::handle_input(const Rect& area) {
    camera_.viewport = area;
    if (to_frame_) camera_.frame(to_frame_->grown(to_frame_->size() * 0.04F));
    ImGui::SetCursorScreenPos(im(area.low));
    ImGui::InvisibleButton("viewport", im(area.size()));
    const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);

    const InputState& input = ui_.window.input();
    const Vec2 motion = input.mouse - std::exchange(last_mouse_, input.mouse);
    if (panning_ && motion != Vec2{}) {
        camera_.centre -= motion / camera_.scale;
        to_frame_.reset();
    }
    panning_ = (input[Button::middle].down || input[Button::right].down) && (panning_ || hovered);
    if (hovered && input.wheel != 0) zoom(input.wheel, input.mouse);
    camera_.centre = Rect::around({}, range::coordinate.most).nearest(camera_.centre);

    ui_.units_per_pixel = 1 / camera_.scale;

    // A drag draws as it runs.
    ImGui::PushClipRect(im(area.low), im(area.high), true);
    tools_.update(camera_.to_world(input.mouse), hovered);
    ImGui::PopClipRect();
}

void Viewport::draw_scene(Renderer& renderer) {
    if (revision_ != ui_.document.revision()) rebuild(ui_.document);
    const Content& content = content_shown();
    const World& world = preview_.is_on() ? preview_.timeline().now().world() : empty_world_;
    const Team viewer = preview_.is_on() ? preview_.viewer : Team::neutral;
    observe(world, content, viewer, view_);

    std::vector<Rect> sight = sight_of(view_, content);
    if (const std::optional<Rect> own = tools_.current().sight(content)) sight = {*own};
    renderer.draw({content, view_, world.fallen, preview_.is_on() ? nullptr : &hidden_,
                   preview_.is_on() ? &preview_.effects() : nullptr, sight, to_seconds(world.tick)},
                  camera_);
}

void Viewport::draw(Renderer& renderer, const std::function<void(const OverlayPainter&)>& underlay) {
    ImGui::PushClipRect(im(camera_.viewport.low), im(camera_.viewport.high), true);
    draw_scene(renderer);

    const OverlayPainter painter = tools_.context.painter();
    underlay(painter);
    overlays_.draw(ui_.document, settings_, preview_.is_on(), painter);
    if (preview_.is_on()) {
        draw_fight_overlays(preview_, view_, painter);
        preview_.effects().paint_numbers(painter.list, camera_, ui_.window.fonts().strong);
    }
    tools_.context.shows_fight = preview_.is_on();
    tools_.draw(painter);
    ImGui::PopClipRect();
}

void Viewport::draw_minimap() {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size = upper(vec(ImGui::GetContentRegionAvail()), {1, 1});
    ImGui::InvisibleButton("minimap", im(size));
    const FallenSet& fallen = preview_.is_on() ? preview_.timeline().now().world().fallen : hidden_;
    const Rect visible = camera_.visible();
    const Camera map = minimap_.draw(*ImGui::GetWindowDrawList(), {corner, corner + size}, content_shown(), view_,
                                     fallen, {&visible, 1});
    if (!ImGui::IsItemActive()) return;
    to_frame_.reset();
    camera_.centre = ui_.document.level().bounds().nearest(map.to_world(ui_.window.input().mouse));
}

} // namespace wd
