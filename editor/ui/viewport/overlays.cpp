#include "editor/ui/viewport/overlays.hpp"

#include "common/space/path.hpp"
#include "editor/ui/app/hosting.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// More guides of one kind than this would hide the level and slow the frame.
constexpr std::size_t most_guides = 4000;

template <class T> std::span<const T> first_few(const std::vector<T>& objects) {
    return std::span(objects).first(std::min(objects.size(), most_guides / 10));
}

void draw_grid(const Editor& editor, const Sketch& sketch) {
    float spacing = editor.settings.grid;
    while (spacing * editor.camera.scale < editor.px(12)) spacing *= 5;
    const Rect area = editor.camera.visible().clipped(editor.document.level().bounds());
    const ImU32 color = rgba(palette::white, 0.07F);
    for (auto x = static_cast<int>(std::ceil(area.low.x / spacing)); static_cast<float>(x) * spacing <= area.high.x;
         ++x)
        sketch.line({static_cast<float>(x) * spacing, area.low.y}, {static_cast<float>(x) * spacing, area.high.y},
                    color);
    for (auto y = static_cast<int>(std::ceil(area.low.y / spacing)); static_cast<float>(y) * spacing <= area.high.y;
         ++y)
        sketch.line({area.low.x, static_cast<float>(y) * spacing}, {area.high.x, static_cast<float>(y) * spacing},
                    color);
}

void draw_axis(const Level& level, const Sketch& sketch) {
    const Vec2 centre = level.bounds().centre();
    const ImU32 color = rgba(palette::storm, 0.45F);
    if (level.symmetry == Symmetry::left_right) sketch.line({centre.x, 0}, {centre.x, level.height}, color);
    if (level.symmetry == Symmetry::top_bottom) sketch.line({0, centre.y}, {level.width, centre.y}, color);
    if (level.symmetry == Symmetry::half_turn) sketch.dot(centre, 4, color);
}

void draw_markers(const Editor& editor, const Sketch& sketch) {
    const Level& level = editor.document.level();
    for (const SpawnZone& zone : first_few(level.spawn_zones)) {
        if (zone.hidden) continue;
        sketch.fill(box_of(zone), rgba(color_of(zone.team), 0.14F));
        sketch.frame(box_of(zone), rgba(color_of(zone.team), 0.8F));
        if (!editor.preview.is_on() && zone.width * editor.camera.scale > editor.px(58))
            sketch.label(position_of(zone),
                         zone.team == Team::neutral ? "Neutral" : fmt::format("Team {}", number_of(zone.team)),
                         color_of(zone.team));
    }
    for (const Lane& lane : first_few(level.lanes)) {
        if (lane.hidden || lane.points.empty()) continue;
        sketch.path(lane.points, rgba(palette::accent, 0.35F), 1.5F);
        sketch.dot(lane.points.front(), 4, rgba(color_of(Team::one)));
        sketch.dot(lane.points.back(), 4, rgba(color_of(Team::two)));
    }
    for (const Camp& camp : first_few(level.camps))
        if (!camp.hidden) sketch.circle(position_of(camp), camp_radius, rgba(color_of(Team::neutral), 0.7F));
}

void draw_ranges(const Editor& editor, const Sketch& sketch) {
    const Setup& setup = editor.document.setup();
    for (const Turret& turret : first_few(setup.level.turrets))
        if (const auto stats = stats_of(turret, setup); stats && !turret.hidden)
            sketch.circle(position_of(turret), stats->range, rgba(color_of(turret.team), 0.55F), 1.25F);
}

/// Where the teams' wizards differ in size, the guides are for a box that holds both.
Vec2 wizard_half(const Content& content) {
    return upper(content.rules(Team::one).wizard.half(), content.rules(Team::two).wizard.half());
}

/// One figure, or each team's where they differ.
std::string for_both_teams(const Editor& editor, const std::function<std::string(const Rules&)>& figure) {
    const std::string one = figure(editor.document.setup().rules[Team::one]);
    const std::string two = figure(editor.document.setup().rules[Team::two]);
    return one == two ? one : fmt::format("{} for team 1, {} for team 2", one, two);
}

/// Each obstacle grown by the wizard's own box: the places where its centre cannot be.
void draw_unwalkable(const Editor& editor, const Sketch& sketch) {
    const Content& content = *editor.document.content();
    const Vec2 half = wizard_half(content);
    const Rect visible = editor.camera.visible();
    std::vector<Rect> boxes;
    content.terrain.grid().each_touching(visible.grown(half),
                                         [&](ObstacleId, const Rect& box) { boxes.push_back(box.grown(half)); });
    if (boxes.size() > most_guides) {
        sketch.label(visible.centre(), "Zoom in to see where a wizard can walk");
        return;
    }
    const Rect arena = content.terrain.bounds();
    const Rect room = content.level().edge == Edge::wall ? content.terrain.room_for(half) : arena;
    sketch.fill(room, rgba(palette::health, 0.12F));
    for (const Rect& box : boxes) sketch.fill(box, rgba(palette::danger, 0.35F));
    sketch.frame(room, rgba(palette::danger, 0.8F));
}

std::string walk_text(const Editor& editor, float length) {
    const auto time = [&](const Rules& rules) {
        return rules.wizard.speed > 0 ? fmt::format("{:.1f} s", length / rules.wizard.speed) : "never";
    };
    return fmt::format("{:.0f} units, on foot {}", length, for_both_teams(editor, time));
}

void draw_measures(const Editor& editor, const Sketch& sketch) {
    if (const auto& ruler = editor.options.ruler; ruler && editor.tool == Tool::ruler) {
        sketch.line(ruler->low, ruler->high, rgba(palette::white), 1.5F);
        sketch.handle(ruler->low);
        sketch.handle(ruler->high);
        sketch.label(ruler->centre(), walk_text(editor, length(ruler->size())), palette::text, {0, -16});
    }
    if (const auto& spot = editor.options.sight_spot; spot && editor.tool == Tool::sight) {
        const Rules& rules = editor.document.setup().rules[Team::one];
        const Rect sight = Rect::around(*spot, rules.view.half_at(editor.options.sight_zoom));
        sketch.frame(sight, rgba(palette::white, 0.7F));
        sketch.fill(Rect::around(*spot, rules.wizard.half()), rgba(color_of(Team::one)));
        const float zoom = editor.options.sight_zoom;
        const auto price = [&](const Rules& own) { return fmt::format("{:+.1f} mana/s", mana_flow(own, zoom)); };
        sketch.label({spot->x, sight.low.y}, fmt::format("Zoom {:.1f}: {}", zoom, for_both_teams(editor, price)));
    }
}

} // namespace

void Overlays::draw_paths(const Editor& editor, const Sketch& sketch) {
    if (ways_revision_ != editor.document.revision()) {
        ways_revision_ = editor.document.revision();
        ways_.clear();
        const Content& content = *editor.document.content();
        const Ground ground = Ground::untouched(content.terrain);
        const Vec2 half = wizard_half(content);
        for (const SpawnZone& from : first_few(content.level().spawn_zones)) {
            for (const SpawnZone& to : first_few(content.level().spawn_zones)) {
                if (from.team != Team::one || to.team != Team::two || ways_.size() >= 9) continue;
                std::vector<Vec2> points(max_path_corners + 1, ground.settle(position_of(from), half));
                const PathResult path = find_path(ground, points[0], ground.settle(position_of(to), half), half,
                                                  std::span(points).subspan(1));
                points.resize(path.length + 1);
                ways_.push_back({std::move(points), path.outcome == PathOutcome::reached});
            }
        }
    }
    for (const Way& way : ways_) {
        float total = 0;
        for (std::size_t index = 1; index < way.points.size(); ++index)
            total += distance(way.points[index - 1], way.points[index]);
        const Color color = way.reaches ? palette::white : palette::danger;
        sketch.path(way.points, rgba(color, 0.8F), 2);
        const Vec2 middle = (way.points[way.points.size() / 2] + way.points[(way.points.size() - 1) / 2]) / 2.F;
        sketch.label(middle, way.reaches ? walk_text(editor, total) : "No way through was found", color, {0, -16});
    }
}

void Overlays::draw(const Editor& editor, const Sketch& sketch) {
    if (editor.settings.snap_to_grid) draw_grid(editor, sketch);
    if (editor.settings.show_walkable) draw_unwalkable(editor, sketch);
    draw_axis(editor.document.level(), sketch);
    draw_markers(editor, sketch);
    if (editor.settings.show_ranges) draw_ranges(editor, sketch);
    if (editor.settings.show_paths) draw_paths(editor, sketch);
    draw_measures(editor, sketch);
    if (!editor.hosting) return;
    for (const WizardBody& wizard : editor.hosting->glimpse().wizards)
        if (wizard.alive)
            draw_emblem(sketch.list, editor.camera.to_screen(wizard.at), editor.px(6), wizard.team,
                        color_of(wizard.team));
}

} // namespace wd
