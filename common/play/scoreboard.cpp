#include "common/play/scoreboard.hpp"

#include "common/replay/replay.hpp"

namespace wd {
namespace {

std::string name_of(Team team, const View& view, const Names& names) {
    if (names.size() == 2) {
        const std::string& name = names[team == Team::one ? 0 : 1];
        return name.empty() ? "Bot" : name;
    }
    if (view.team == Team::neutral) return fmt::format("Team {}", number_of(team));
    return team == view.team ? "Your team" : "Enemy team";
}

} // namespace

void draw_scoreboard(const HudPainter& painter, const Rect& screen, const View& view, const Content& content,
                     const Names& names) {
    const Rect box = painter.place({screen.centre().x, screen.low.y}, {0, 10}, {196, 40});
    painter.chamfered_box(box, palette::ink, palette::faint, 0.75F, 10);
    painter.text(box.centre(), describe_time(view.match.clock(view.tick)), palette::text);
    for (const Team team : playing_teams) {
        const Vec2 side{team == Team::one ? -painter.scale() : painter.scale(), 0};
        draw_emblem(painter.list, box.centre() + 80.F * side, 6 * painter.scale(), team, color_of(team));
        painter.text(box.centre() + 54.F * side, std::to_string(view.match.wins[team]), color_of(team),
                     painter.fonts.heading);
        painter.text(box.centre() + 108.F * side, name_of(team, view, names),
                     mixed(color_of(team), palette::white, 0.4F), nullptr, side.x < 0 ? 1 : 0);
    }
    const int needed = content.shared().match.rounds_to_win;
    if (content.level().mode == Mode::duel && needed > 1)
        painter.text({box.centre().x, box.high.y + 11 * painter.scale()}, fmt::format("First to {}", needed),
                     palette::faint, painter.fonts.body);
}

void draw_names(const HudPainter& painter, const Camera& camera, const View& view, const Names& names,
                std::size_t own_seat) {
    const auto label = [&](const WizardBody& wizard) {
        if (wizard.alive && wizard.id.index != own_seat && wizard.id.index < names.size())
            painter.text(
                camera.to_screen(wizard.at - Vec2{0, wizard.half.y * 1.25F}) - Vec2{0, 12 + 8 * painter.scale()},
                names[wizard.id.index], mixed(color_of(wizard.team), palette::white, 0.5F), painter.fonts.body);
    };
    std::ranges::for_each(view.allies, label);
    std::ranges::for_each(view.enemies, label);
}

Banner banner_of(const View& view) {
    const Match& match = view.match;
    if (match.phase == Phase::countdown)
        return {std::to_string(std::max(0, match.started_at - view.tick - 1) / ticks_per_second + 1)};
    if (!match.is_decided()) return {};
    const std::string score = fmt::format("{} - {}", match.wins[Team::one], match.wins[Team::two]);
    if (match.winner == Team::neutral) return {"Draw", score};
    if (view.team == Team::neutral)
        return {fmt::format("Team {} wins", number_of(match.winner)), score, color_of(match.winner)};
    const bool won = match.winner == view.team;
    const Color color = won ? palette::accent : palette::danger;
    if (match.phase == Phase::match_over) return {won ? "Victory" : "Defeat", score, color};
    return {won ? "Round won" : "Round lost", score, color};
}

void draw_banner(const HudPainter& painter, const Rect& screen, const Banner& banner) {
    const Vec2 middle{screen.centre().x, screen.low.y + screen.size().y * 0.21F};
    painter.text(middle, banner.title, banner.color, painter.fonts.display);
    painter.text(middle + Vec2{0, 58 * painter.scale()}, banner.detail,
                 banner.title.empty() ? banner.color : palette::text,
                 banner.title.empty() ? painter.fonts.title : painter.fonts.strong);
}

} // namespace wd
