#include "common/play/hud.hpp"

#include "common/net/server/spectator_delay.hpp"
#include "common/play/vitals.hpp"

#include <cmath>

namespace wd {
namespace {

constexpr float wound_seconds = 1.6F;

/// The way back along whatever flew nearest, since its caster may be out of sight.
Vec2 origin_of(const Event& hit, const View& shown) {
    if (const Unit* const source = hit.source ? shown.find(hit.source) : nullptr) return unit(source->at - hit.at);
    Vec2 from{};
    float least = 200;
    const auto consider = [&](Vec2 at, Vec2 heading, Team team) {
        if (team == shown.team || distance(at, hit.at) >= least) return;
        least = distance(at, hit.at);
        from = -unit(heading);
    };
    for (const Ball& ball : shown.balls) consider(ball.at, ball.direction, ball.team);
    for (const Area& area : shown.areas) consider(area.at, area.direction, area.team);
    for (const Shot& shot : shown.shots) consider(shot.at, shot.velocity, shot.team);
    return from;
}

std::string hint_for(const Preferences& preferences) {
    const Bindings& keys = preferences.keys;
    const std::string move = preferences.controls == Scheme::keys
                                 ? fmt::format("{} {} {} {}", label_of(keys.up), label_of(keys.left),
                                               label_of(keys.down), label_of(keys.right))
                                 : "Right button";
    return fmt::format("{}: move     {}: cast     {}: shield     Wheel: zoom", move, label_of(keys.cast),
                       label_of(keys.shield));
}

Banner banner_for_player(const Client& client, const Preferences& preferences) {
    const View& view = client.view();
    const Wizard& self = client.self();
    Banner banner = banner_of(view);
    if (view.match.phase == Phase::countdown) banner.detail = hint_for(preferences);
    if (!banner.title.empty()) return banner;
    if (!self.alive)
        return {"",
                self.respawn_at == never
                    ? "You are out of this round"
                    : fmt::format("Back in {:.0f}", std::ceil(std::max(0.F, to_seconds(self.respawn_at - view.tick))))};
    const std::optional<float> storm = storm_radius(view.match, view.tick, client.content());
    if (storm && !within(self.at, client.content().terrain.bounds().centre(), *storm))
        return {"", "The storm is on you. Make for the centre.", palette::storm};
    return {};
}

void draw_aim(const Pen& pen, const Camera& camera, const Controls& controls, const Wizard& self) {
    if (const auto destination = controls.orders().destination())
        pen.list.AddCircle(im(camera.to_screen(*destination)), (controls.orders().target() ? 26.F : 8.F) * pen.scale(),
                           rgba(controls.orders().target() ? palette::danger : palette::health), 0, 2 * pen.scale());
    const Vec2 at = camera.to_screen(controls.cursor());
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
        for (const auto& [color, width] : {std::pair{palette::ink, 4.F}, {palette::white, 2.F}})
            pen.list.AddLine(im(at + way * (6 * pen.scale())), im(at + way * (13 * pen.scale())), rgba(color, 0.85F),
                             width * pen.scale());
    pen.text(at + Vec2{14, 18} * pen.scale(), fmt::format("{:.0f}", distance(controls.cursor(), self.at)),
             palette::text, pen.fonts.body, 0, 0.8F);
}

} // namespace

void Hud::note(std::span<const Event> events, const View& shown, const Rect& visible, UnitId own) {
    for (const Event& event : events) {
        if (event.kind != EventKind::hit || event.unit != own ||
            (event.damage_type != DamageType::spell && event.damage_type != DamageType::turret))
            continue;
        const Unit* const source = event.source ? shown.find(event.source) : nullptr;
        const bool is_plain = source != nullptr && visible.contains(source->at);
        if (const Vec2 from = origin_of(event, shown); !is_plain && from != Vec2{} && wounds_.size() < 16)
            wounds_.push_back({from});
    }
}

void Hud::draw_wounds(const Pen& pen, const Rect& screen, float seconds) {
    std::erase_if(wounds_, [](const Wound& wound) { return wound.age > wound_seconds; });
    for (Wound& wound : wounds_) {
        wound.age += seconds;
        const Vec2 reach = screen.size() * Vec2{0.45F, 0.3F};
        const Vec2 tip = screen.centre() + wound.from / length(wound.from / reach);
        const auto corner = [&](float back, float side) {
            return im(tip + rotated(Vec2{-back, side} * pen.scale(), wound.from));
        };
        const ImU32 color = rgba(palette::danger, 1.6F * (1 - wound.age / wound_seconds));
        pen.list.AddTriangleFilled(corner(0, 0), corner(30, 24), corner(18, 0), color);
        pen.list.AddTriangleFilled(corner(0, 0), corner(18, 0), corner(30, -24), color);
    }
}

void Hud::draw_shared(const Pen& pen, const Client& client, const View& shown, const Camera& camera) {
    const Names names = names_in(client.roster());
    draw_names(pen, camera, shown, names, client.seat());
    draw_scoreboard(pen, camera.viewport, shown, client.content(), names);
}

void Hud::draw_for_player(Frontend frontend, const Client& client, const Controls& controls, const View& shown,
                          const Camera& camera) {
    const Pen pen{*ImGui::GetBackgroundDrawList(), frontend.window.fonts()};
    const Rect& screen = camera.viewport;
    const Wizard& self = client.self();
    // It lifts again for a player who is out, to watch the team.
    const bool watching = self.respawn_at == never &&
                          shown.tick > self.died_at + 2 * to_ticks(client.content().rules(self.team).wizard.fade_time);
    if (!self.alive)
        pen.fill(screen, {24, 4, 8}, (watching ? 0.2F : 0.65F) * fade_of(self, shown.tick, client.content()), 0);
    draw_shared(pen, client, shown, camera);
    draw_wounds(pen, screen, frontend.window.seconds_passed());
    draw_vitals(pen, screen, situation_of(client), controls.slot(), frontend.preferences.keys);
    draw_banner(pen, screen, banner_for_player(client, frontend.preferences));
    if (self.alive) draw_aim(pen, camera, controls, self);
}

void Hud::draw_for_spectator(Frontend frontend, const Client& client, const View& shown, const Camera& camera) {
    const Pen pen{*ImGui::GetBackgroundDrawList(), frontend.window.fonts()};
    draw_shared(pen, client, shown, camera);
    if (shown.tick > 0) draw_banner(pen, camera.viewport, banner_of(shown));
    pen.text({camera.viewport.centre().x, camera.viewport.high.y - 24 * pen.scale()},
             fmt::format("Watching, {} s behind. Tab follows the next wizard, and the wheel zooms.",
                         spectator_delay / ticks_per_second),
             palette::text);
}

void draw_link(const Pen& pen, const Rect& screen, const Client& client, bool in_full) {
    const LinkMeter::Reading& link = client.link();
    Vec2 at{screen.high.x - 14 * pen.scale(), screen.low.y + 22 * pen.scale()};
    const auto line = [&](const std::string& words, bool is_bad) {
        pen.text(at, words, is_bad ? palette::danger : palette::text, pen.fonts.body, 1);
        at.y += 19 * pen.scale();
    };
    line(fmt::format("Ping {} ms", link.ping_milliseconds), link.ping_milliseconds > 150);
    if (in_full || link.loss > 0.05F) line(fmt::format("Loss {:.0f}%", 100 * link.loss), link.loss > 0.05F);
    if (in_full) line(fmt::format("{:.1f} kB/s down, {:.1f} up", link.bytes_down / 1000, link.bytes_up / 1000), false);
    if (client.is_lagging())
        pen.text({screen.centre().x, screen.low.y + 88 * pen.scale()},
                 client.session().is_rejoining()
                     ? "\uf071 The link is cut. Your seat is kept while the game calls again."
                     : "\uf071 The link to the server is slow",
                 palette::danger);
}

} // namespace wd
