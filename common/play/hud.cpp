#include "common/play/hud.hpp"

#include "common/sim/spell_traits.hpp"

#include <cmath>

namespace wd {
namespace {

constexpr float indicator_seconds = 1.6F;

/// Toward the attacker. If that is out of sight, back along the path of the nearest enemy projectile.
Vec2 direction_of_attacker(const Event& hit, const View& shown) {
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
    const std::string move = preferences.controls == ControlScheme::keys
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

void draw_crosshair(const HudPainter& painter, const Camera& camera, const Controls& controls, const Wizard& self) {
    if (const auto destination = controls.orders().destination())
        painter.list.AddCircle(
            im(camera.to_screen(*destination)), (controls.orders().target() ? 26.F : 8.F) * painter.scale(),
            rgba(controls.orders().target() ? palette::danger : palette::health), 0, 2 * painter.scale());
    const Vec2 at = camera.to_screen(controls.cursor());
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
        for (const auto& [color, width] : {std::pair{palette::ink, 4.F}, {palette::white, 2.F}})
            painter.list.AddLine(im(at + way * (6 * painter.scale())), im(at + way * (13 * painter.scale())),
                                 rgba(color, 0.85F), width * painter.scale());
    painter.text(at + Vec2{14, 18} * painter.scale(), fmt::format("{:.0f}", distance(controls.cursor(), self.at)),
                 palette::text, painter.fonts.body, 0, 0.8F);
}

void draw_bars(const HudPainter& painter, Vec2 anchor, float width, const Wizard& self, const Rules& rules) {
    const Vec2 inset{8 * painter.scale(), 0};
    const Rect health = painter.place(anchor, {-width / 4 - 2, -98}, {width / 2 - 4, 18});
    const float most = rules.wizard.health;
    const float whole = std::max(most, self.health);
    painter.fill(health, {30, 36, 44}, 1, 2);
    painter.fill_part(health, 0, std::min(self.health, most) / whole,
                      self.health < 0.3F * most ? Color{200, 64, 56} : Color{52, 148, 74});
    painter.fill_part(health, most / whole, self.health / whole, {170, 180, 205});
    painter.text(Vec2{health.low.x, health.centre().y} + inset,
                 fmt::format("\uf004 {:.0f}", std::ceil(bounded(self.health, 0.F, most))), palette::white, nullptr, 0);
    if (self.health > most)
        painter.text(Vec2{health.high.x, health.centre().y} - inset, fmt::format("\uf132 {:.0f}", self.health - most),
                     palette::white, nullptr, 1);

    const Rect mana = painter.place(anchor, {width / 4 + 2, -98}, {width / 2 - 4, 18});
    const float flow = mana_flow(rules, self.zoom);
    painter.fill(mana, {30, 36, 44}, 1, 2);
    painter.fill_part(mana, 0, static_cast<float>(self.mana) / std::max(rules.wizard.mana, 1.F), {58, 92, 205});
    painter.text(Vec2{mana.low.x, mana.centre().y} + inset, fmt::format("\uf043 {:.0f}", std::floor(self.mana)),
                 palette::white, nullptr, 0);
    painter.text(Vec2{mana.high.x, mana.centre().y} - inset, fmt::format("{:+.1f}/s", flow),
                 flow < 0 ? palette::accent : palette::text, painter.fonts.body, 1);
}

void draw_spell(const HudPainter& painter, const Rect& box, const Spell& spell, float wait, bool affordable,
                const std::string& key) {
    constexpr std::array icons{"\uf06d", "\uf2dc", "\uf043", "\uf05b", "\uf1e2",
                               "\uf0a3", "\uf1bb", "\uf0e7", "\uf132"};
    const Color light = affordable ? brightened(spell.color) : Color{80, 86, 100};
    const Vec2 middle = box.centre() - Vec2{0, painter.scale()};
    painter.chamfered_box(box, mixed(palette::ink, light, 0.2F), mixed(palette::ink, light, 0.5F), 1, 6);
    painter.text(middle, icons[static_cast<std::size_t>(family_of(spell))], light, painter.fonts.title);
    if (wait > 0) {
        painter.fill({{box.low.x, box.high.y - box.size().y * std::min(1.F, wait / spell.cooldown)}, box.high},
                     palette::ink, 0.8F, 0);
        if (wait >= 1)
            painter.text(middle, fmt::format("{:.0f}", std::ceil(wait)), palette::white, painter.fonts.heading);
    }
    painter.text(box.low + Vec2{4, 10} * painter.scale(), key.substr(0, 3), palette::text, painter.fonts.body, 0);
    painter.text(box.high - Vec2{4, 9} * painter.scale(), format_number(spell.mana_cost),
                 affordable ? Color{150, 182, 255} : palette::danger, painter.fonts.body, 1);
}

void draw_zoom(const HudPainter& painter, const Rect& screen, const Wizard& self, const Rules& rules) {
    const ViewRules& view = rules.view;
    const Rect box = painter.place({screen.low.x, screen.high.y}, {115, -67}, {204, 54});
    const Rect gauge = painter.place({box.centre().x, box.high.y}, {0, -19}, {176, 7});
    const auto share = [&](float zoom) {
        return (view.zoom_max - zoom) / std::max(view.zoom_max - view.zoom_min, 0.001F);
    };
    painter.chamfered_box(box, palette::ink, palette::faint, 0.75F, 8);
    painter.fill_part(gauge, 0, share(view.free_zoom), {70, 84, 110});
    painter.fill_part(gauge, share(view.free_zoom), 1, {160, 116, 48});
    const Vec2 knob{gauge.low.x + gauge.size().x * bounded(share(self.zoom), 0.F, 1.F), gauge.centre().y};
    painter.list.AddNgonFilled(im(knob), 8 * painter.scale(), rgba(palette::white), 4);
    const bool free = self.zoom >= view.free_zoom;
    painter.text(gauge.low - Vec2{0, 18 * painter.scale()},
                 free
                     ? "\uf06e Sight is free"
                     : fmt::format("\uf06e Costs {:.1f} mana/s", rules.wizard.mana_regen - mana_flow(rules, self.zoom)),
                 free ? palette::text : palette::accent, painter.fonts.body, 0);
}

/// The player's own health, mana, spells and zoom, along the bottom of the screen.
void draw_player_status(const HudPainter& painter, const Rect& screen, const PlayerContext& context,
                        std::size_t chosen_slot, const Bindings& keys) {
    constexpr float side = 56;
    constexpr float gap = 4;
    const Wizard& self = context.self;
    const Rules& rules = context.content.rules(self.team);
    const auto& loadout = context.content.loadout[self.team];
    const Vec2 anchor{screen.centre().x, screen.high.y};
    const float width = std::max(360.F, static_cast<float>(loadout.size()) * (side + gap) - gap);
    painter.chamfered_box(painter.place(anchor, {0, -107}, {width + 20, 99}), palette::ink, palette::faint, 0.75F, 10);
    draw_bars(painter, anchor, width, self, rules);
    for (std::size_t slot = 0; slot < loadout.size(); ++slot) {
        const Spell& spell = rules.spells[loadout[slot]];
        const float x = (static_cast<float>(slot) - static_cast<float>(loadout.size() - 1) / 2) * (side + gap);
        const Rect box = painter.place(anchor, {x, -73}, {side, side});
        draw_spell(painter, box, spell, to_seconds(self.ready_at[loadout[slot]] - context.now),
                   self.mana >= spell.mana_required, label_of(keys.spell(slot)));
        if (slot != chosen_slot) continue;
        for (const float out : {0.F, 1.F, 2.F})
            painter.chamfered_box(box.grown(out), std::nullopt, palette::accent, 1, 6);
        painter.text(anchor - Vec2{0, 119 * painter.scale()}, title_of(spell), palette::accent);
    }
    draw_zoom(painter, screen, self, rules);
}

} // namespace

void Hud::record(std::span<const Event> events, const View& shown, const Rect& visible, UnitId own) {
    for (const Event& event : events) {
        if (event.kind != EventKind::hit || event.unit != own ||
            (event.damage_type != DamageType::spell && event.damage_type != DamageType::turret))
            continue;
        const Unit* const source = event.source ? shown.find(event.source) : nullptr;
        const bool is_on_screen = source != nullptr && visible.contains(source->at);
        if (const Vec2 from = direction_of_attacker(event, shown);
            !is_on_screen && from != Vec2{} && indicators_.size() < 16)
            indicators_.push_back({from});
    }
}

void Hud::draw_damage_indicators(const HudPainter& painter, const Rect& screen, float seconds) {
    std::erase_if(indicators_, [](const DamageIndicator& indicator) { return indicator.age > indicator_seconds; });
    for (DamageIndicator& indicator : indicators_) {
        indicator.age += seconds;
        const Vec2 reach = screen.size() * Vec2{0.45F, 0.3F};
        const Vec2 tip = screen.centre() + indicator.from / length(indicator.from / reach);
        const auto corner = [&](float back, float side) {
            return im(tip + rotated(Vec2{-back, side} * painter.scale(), indicator.from));
        };
        const ImU32 color = rgba(palette::danger, 1.6F * (1 - indicator.age / indicator_seconds));
        painter.list.AddTriangleFilled(corner(0, 0), corner(30, 24), corner(18, 0), color);
        painter.list.AddTriangleFilled(corner(0, 0), corner(18, 0), corner(30, -24), color);
    }
}

void Hud::draw_shared(const HudPainter& painter, const Client& client, const View& shown, const Camera& camera) {
    const Names names = names_in(client.roster());
    draw_names(painter, camera, shown, names, client.seat());
    draw_scoreboard(painter, camera.viewport, shown, client.content(), names);
}

void Hud::draw_for_player(Frontend frontend, const Client& client, const Controls& controls, const View& shown,
                          const Camera& camera) {
    const HudPainter painter{*ImGui::GetBackgroundDrawList(), frontend.window.fonts()};
    const Rect& screen = camera.viewport;
    const Wizard& self = client.self();
    // The death overlay fades again for a player who is out of the round, and watches the team.
    const bool watching = self.respawn_at == never &&
                          shown.tick > self.died_at + 2 * to_ticks(client.content().rules(self.team).wizard.fade_time);
    if (!self.alive)
        painter.fill(screen, {24, 4, 8}, (watching ? 0.2F : 0.65F) * fade_of(self, shown.tick, client.content()), 0);
    draw_shared(painter, client, shown, camera);
    draw_damage_indicators(painter, screen, frontend.window.seconds_passed());
    draw_player_status(painter, screen, player_context(client), controls.slot(), frontend.preferences.keys);
    draw_banner(painter, screen, banner_for_player(client, frontend.preferences));
    if (self.alive) draw_crosshair(painter, camera, controls, self);
}

void Hud::draw_for_spectator(Frontend frontend, const Client& client, const View& shown, const Camera& camera) {
    const HudPainter painter{*ImGui::GetBackgroundDrawList(), frontend.window.fonts()};
    draw_shared(painter, client, shown, camera);
    if (shown.tick > 0) draw_banner(painter, camera.viewport, banner_of(shown));
    painter.text({camera.viewport.centre().x, camera.viewport.high.y - 24 * painter.scale()},
                 fmt::format("Watching, {} s behind. Tab follows the next wizard, and the wheel zooms.",
                             spectator_delay_seconds),
                 palette::text);
}

void draw_net_stats(const HudPainter& painter, const Rect& screen, const Client& client, bool detailed) {
    const LinkMeter::Reading& link = client.link();
    Vec2 at{screen.high.x - 14 * painter.scale(), screen.low.y + 22 * painter.scale()};
    const auto line = [&](const std::string& words, bool is_bad) {
        painter.text(at, words, is_bad ? palette::danger : palette::text, painter.fonts.body, 1);
        at.y += 19 * painter.scale();
    };
    line(fmt::format("Ping {} ms", link.ping_milliseconds), link.ping_milliseconds > 150);
    if (detailed || link.loss > 0.05F) line(fmt::format("Loss {:.0f}%", 100 * link.loss), link.loss > 0.05F);
    if (detailed) line(fmt::format("{:.1f} kB/s down, {:.1f} up", link.bytes_down / 1000, link.bytes_up / 1000), false);
    if (client.is_lagging())
        painter.text({screen.centre().x, screen.low.y + 88 * painter.scale()},
                     client.session().is_rejoining()
                         ? "\uf071 The link is cut. Your seat is kept while the game calls again."
                         : "\uf071 The link to the server is slow",
                     palette::danger);
}

} // namespace wd
