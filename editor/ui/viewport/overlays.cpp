#include "editor/ui/viewport/overlays.hpp"

#include "common/space/path.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// More guides of one kind than this would hide the level and slow the frame.
constexpr std::size_t most_guides = 4000;

template <class T> std::span<const T> first_few(const std::vector<T>& objects) {
    return std::span(objects).first(std::min(objects.size(), most_guides / 10));
}

void draw_grid(const Level& level, float spacing, const OverlayPainter& painter) {
    while (spacing * painter.camera.scale < scaled(12)) spacing *= 5;
    const Rect area = painter.camera.visible().clipped(level.bounds());
    const ImU32 color = rgba(palette::white, 0.07F);
    for (auto x = static_cast<int>(std::ceil(area.low.x / spacing)); static_cast<float>(x) * spacing <= area.high.x;
         ++x)
        painter.line({static_cast<float>(x) * spacing, area.low.y}, {static_cast<float>(x) * spacing, area.high.y},
                     color);
    for (auto y = static_cast<int>(std::ceil(area.low.y / spacing)); static_cast<float>(y) * spacing <= area.high.y;
         ++y)
        painter.line({area.low.x, static_cast<float>(y) * spacing}, {area.high.x, static_cast<float>(y) * spacing},
                     color);
}

void draw_axis(const Level& level, const OverlayPainter& painter) {
    const Vec2 centre = level.bounds().centre();
    const ImU32 color = rgba(palette::storm, 0.45F);
    if (level.symmetry == Symmetry::left_right) painter.line({centre.x, 0}, {centre.x, level.height}, color);
    if (level.symmetry == Symmetry::top_bottom) painter.line({0, centre.y}, {level.width, centre.y}, color);
    if (level.symmetry == Symmetry::half_turn) painter.dot(centre, 4, color);
}

template <class T>
void draw_marker(const T& object, const Setup& setup, bool with_label, const OverlayPainter& painter) {
    const Color color = team_color_or(object, color_of(Team::neutral));
    const Rect box = object_bounds(object, setup);
    if constexpr (HasPoints<T>) {
        painter.path(object.points, rgba(palette::accent, 0.35F), 1.5F);
        if (!Kind<T>::info.is_directed || object.points.empty()) return;
        painter.dot(object.points.front(), 4, rgba(color_of(Team::one)));
        painter.dot(object.points.back(), 4, rgba(color_of(Team::two)));
    } else if constexpr (HasSize<T>) {
        painter.fill(box, rgba(color, 0.14F));
        painter.frame(box, rgba(color, 0.8F));
    } else {
        painter.circle(box.centre(), box.size().x / 2, rgba(color, 0.7F));
    }
    if constexpr (HasTeam<T>)
        if (with_label && box.size().x * painter.camera.scale > scaled(58))
            painter.label(box.centre(),
                          object.team == Team::neutral ? "Neutral" : fmt::format("Team {}", number_of(object.team)),
                          color);
}

void draw_markers(const Document& document, bool with_labels, const OverlayPainter& painter) {
    each_list(
        [&]<class T>(ObjectKind, std::string_view, const std::vector<T>& list) {
            if constexpr (Kind<T>::info.has_marker)
                for (const T& object : first_few(list))
                    if (!object.hidden) draw_marker(object, document.setup(), with_labels, painter);
        },
        document.level());
}

void draw_ranges(const Setup& setup, const OverlayPainter& painter) {
    each_list(
        [&]<class T>(ObjectKind, std::string_view, const std::vector<T>& list) {
            for (const T& object : first_few(list))
                if (const auto radius = Kind<T>::range(object, setup); radius && !object.hidden)
                    painter.circle(Kind<T>::anchor(object), *radius,
                                   rgba(team_color_or(object, color_of(Team::neutral)), 0.55F), 1.25F);
        },
        setup.level);
}

/// Where the teams' wizards differ in size, the guides are for a box that holds both.
Vec2 wizard_half(const Content& content) {
    return upper(content.rules(Team::one).wizard.half(), content.rules(Team::two).wizard.half());
}

/// Each obstacle grown by the wizard's own box: the places where its centre cannot be.
void draw_unwalkable(const Content& content, const OverlayPainter& painter) {
    const Vec2 half = wizard_half(content);
    const Rect visible = painter.camera.visible();
    std::vector<Rect> boxes;
    content.terrain.grid().each_touching(visible.grown(half),
                                         [&](ObstacleId, const Rect& box) { boxes.push_back(box.grown(half)); });
    if (boxes.size() > most_guides) {
        painter.label(visible.centre(), "Zoom in to see where a wizard can walk");
        return;
    }
    const Rect arena = content.terrain.bounds();
    const Rect room = content.level().edge == Edge::wall ? content.terrain.room_for(half) : arena;
    painter.fill(room, rgba(palette::health, 0.12F));
    for (const Rect& box : boxes) painter.fill(box, rgba(palette::danger, 0.35F));
    painter.frame(room, rgba(palette::danger, 0.8F));
}

void draw_trail(const FightTrack& track, std::size_t wizard, Tick now, const OverlayPainter& painter, Color color,
                float strength) {
    constexpr std::size_t moments_ahead = 5 * ticks_per_second / FightTrack::interval;
    const std::size_t first = now / FightTrack::interval + 1;
    for (std::size_t moment = first + 1; moment < std::min(track.moments(), first + moments_ahead); ++moment) {
        const WizardSample& from = track.at(moment - 1, wizard);
        const WizardSample& to = track.at(moment, wizard);
        const float alpha = strength * (1 - 0.8F * static_cast<float>(moment - first) / moments_ahead);
        if (from.alive && to.alive) painter.line(from.at, to.at, rgba(color, alpha), strength * 2);
        if (from.alive && to.health < from.health - 1) painter.dot(to.at, to.alive ? 3 : 6, rgba(color, alpha));
    }
}

} // namespace

void Overlays::draw_paths(const Document& document, const OverlayPainter& painter) {
    if (paths_revision_ != document.revision()) {
        paths_revision_ = document.revision();
        paths_.clear();
        const Content& content = *document.content();
        const Ground ground = Ground::untouched(content.terrain);
        const Vec2 half = wizard_half(content);
        for (const SpawnZone& from : first_few(content.level().spawn_zones)) {
            for (const SpawnZone& to : first_few(content.level().spawn_zones)) {
                if (from.team != Team::one || to.team != Team::two || paths_.size() >= 9) continue;
                std::vector<Vec2> points(max_path_corners + 1, ground.settle(position_of(from), half));
                const PathResult path = find_path(ground, points[0], ground.settle(position_of(to), half), half,
                                                  std::span(points).subspan(1));
                points.resize(path.length + 1);
                paths_.push_back({std::move(points), path.outcome == PathOutcome::reached});
            }
        }
    }
    for (const SpawnPath& route : paths_) {
        float total = 0;
        for (std::size_t index = 1; index < route.points.size(); ++index)
            total += distance(route.points[index - 1], route.points[index]);
        const Color color = route.reaches ? palette::white : palette::danger;
        painter.path(route.points, rgba(color, 0.8F), 2);
        const Vec2 middle = (route.points[route.points.size() / 2] + route.points[(route.points.size() - 1) / 2]) / 2.F;
        painter.label(middle, route.reaches ? describe_walk(document.setup(), total) : "No way through was found",
                      color, {0, -16});
    }
}

void Overlays::draw(const Document& document, const EditorSettings& settings, bool shows_fight,
                    const OverlayPainter& painter) {
    if (settings.snap_to_grid) draw_grid(document.level(), settings.grid, painter);
    if (settings.show_walkable) draw_unwalkable(*document.content(), painter);
    draw_axis(document.level(), painter);
    draw_markers(document, !shows_fight, painter);
    if (settings.show_ranges) draw_ranges(document.setup(), painter);
    if (settings.show_paths) draw_paths(document, painter);
}

void draw_fight_overlays(const Preview& preview, const View& view, const OverlayPainter& painter) {
    const Timeline& timeline = preview.timeline();
    if (preview.show_trails) {
        for (const Wizard& wizard : view.allies) {
            draw_trail(timeline.ghost(), wizard.id.index, timeline.tick(), painter, palette::white, 0.45F);
            draw_trail(timeline.track(), wizard.id.index, timeline.tick(), painter, color_of(wizard.team), 1);
        }
    }
    constexpr std::array reasons{"", "nearest minion", "nearest wizard", "call for help"};
    for (const Building& turret : view.buildings)
        if (turret.target)
            painter.label(turret.at + Vec2{0, turret.half.y}, reasons[static_cast<std::size_t>(turret.aggro)],
                          color_of(turret.team), {0, 14});
}

std::string for_both_teams(const Setup& setup, const std::function<std::string(const Rules&)>& figure) {
    const std::string one = figure(setup.rules[Team::one]);
    const std::string two = figure(setup.rules[Team::two]);
    return one == two ? one : fmt::format("{} for team 1, {} for team 2", one, two);
}

std::string describe_walk(const Setup& setup, float length) {
    const auto time = [&](const Rules& rules) {
        return rules.wizard.speed > 0 ? fmt::format("{:.1f} s", length / rules.wizard.speed) : "never";
    };
    return fmt::format("{:.0f} units, on foot {}", length, for_both_teams(setup, time));
}

} // namespace wd
