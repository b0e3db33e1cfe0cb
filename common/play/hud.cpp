#include "common/play/hud.hpp"

#include "common/play/pen.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

constexpr float bar_width = 420;

Vec2 top_of(const Rect& screen) { return {screen.centre().x, screen.low.y}; }
Vec2 bottom_of(const Rect& screen) { return {screen.centre().x, screen.high.y}; }

void draw_bars(const Pen& pen, const Rect& screen, const Wizard& self, const Rules& rules) {
    const Vec2 inset{8 * pen.scale(), 0};
    const Rect health = pen.place(bottom_of(screen), {0, -116}, {bar_width, 19});
    const float most = rules.wizard.health;
    const float whole = std::max(most, self.health);
    pen.fill(health.grown(2 * pen.scale()), palette::ink, 0.8F);
    pen.fill_part(health, 0, std::min(self.health, most) / whole,
                  self.health < 0.3F * most ? Color{200, 64, 56} : Color{58, 150, 74});
    pen.fill_part(health, most / whole, self.health / whole, {170, 180, 205});
    pen.text(health.centre(), fmt::format("{:.0f} / {:.0f}", std::ceil(std::min(self.health, most)), most),
             palette::white);
    if (self.health > most)
        pen.text(Vec2{health.high.x, health.centre().y} - inset, fmt::format("+{:.0f} shield", self.health - most),
                 palette::white, nullptr, 1);

    const Rect mana = pen.place(bottom_of(screen), {0, -92}, {bar_width, 17});
    const float flow = mana_flow(rules, self.zoom);
    pen.fill(mana.grown(2 * pen.scale()), palette::ink, 0.8F);
    pen.fill_part(mana, 0, static_cast<float>(self.mana) / std::max(rules.wizard.mana, 1.F), {58, 92, 205});
    pen.text(mana.centre(), fmt::format("{:.0f} / {:.0f}", std::floor(self.mana), rules.wizard.mana), palette::white);
    pen.text(Vec2{mana.high.x, mana.centre().y} - inset, fmt::format("{:+.1f}/s", flow),
             flow < 0 ? palette::accent : palette::text, pen.fonts.body, 1);
}

void draw_spells(const Pen& pen, const Rect& screen, const Client& client, std::size_t chosen) {
    constexpr float side = 48;
    const Wizard& self = client.self();
    const auto& loadout = client.content().loadout[self.team];
    for (std::size_t slot = 0; slot < loadout.size(); ++slot) {
        const Spell& spell = client.content().rules(self.team).spells[loadout[slot]];
        const float x = (static_cast<float>(slot) - static_cast<float>(loadout.size() - 1) / 2) * (side + 5);
        const Rect box = pen.place(bottom_of(screen), {x, -66}, {side, side});
        const bool affordable = self.mana >= spell.mana_required;
        const Color light = affordable ? brightened(spell.color) : Color{80, 86, 100};
        pen.fill(box, palette::ink, 0.85F, 7);
        const float radius = 12 * pen.scale();
        if (spell.kind == Delivery::ball) {
            pen.list.AddCircleFilled(im(box.centre()), radius, rgba(light));
            pen.list.AddCircleFilled(im(box.centre() - radius * 0.25F), radius * 0.4F, rgba(palette::white, 0.6F));
        } else {
            pen.list.AddCircle(im(box.centre()), radius, rgba(light), spell.kind == Delivery::self ? 4 : 0,
                               2.5F * pen.scale());
            pen.list.AddCircleFilled(im(box.centre()), radius * 0.35F, rgba(light));
        }
        if (const float wait = to_seconds(self.ready_at[loadout[slot]] - client.predicted_tick()); wait > 0) {
            pen.fill({{box.low.x, box.high.y - box.size().y * std::min(1.F, wait / spell.cooldown)}, box.high},
                     palette::ink, 0.75F, 7);
            if (wait >= 1) pen.text(box.centre(), fmt::format("{:.0f}", std::ceil(wait)), palette::white);
        }
        pen.text(box.low + 9 * pen.scale(), std::to_string(slot + 1), palette::text, pen.fonts.body);
        pen.text(box.high - Vec2{3, 9} * pen.scale(), format_number(spell.mana_cost), {140, 175, 255}, pen.fonts.body,
                 1);
        if (slot != chosen) continue;
        pen.list.AddRect(im(box.low), im(box.high), rgba(palette::accent), 7 * pen.scale(), 0, 2 * pen.scale());
        pen.text({box.centre().x, box.high.y + 9 * pen.scale()}, title_of(spell), palette::accent, pen.fonts.body);
    }
}

void draw_zoom(const Pen& pen, const Rect& screen, const Wizard& self, const Rules& rules) {
    const ViewRules& view = rules.view;
    const Rect gauge = pen.place({screen.low.x, screen.high.y}, {110, -30}, {180, 7});
    const auto share = [&](float zoom) {
        return (view.zoom_max - zoom) / std::max(view.zoom_max - view.zoom_min, 0.001F);
    };
    pen.fill(gauge.grown(2 * pen.scale()), palette::ink, 0.8F);
    pen.fill_part(gauge, 0, share(view.free_zoom), {70, 84, 110});
    pen.fill_part(gauge, share(view.free_zoom), 1, {140, 104, 48});
    const Vec2 knob{gauge.low.x + gauge.size().x * bounded(share(self.zoom), 0.F, 1.F), gauge.centre().y};
    pen.list.AddCircleFilled(im(knob), 6 * pen.scale(), rgba(palette::white));
    const bool free = self.zoom >= view.free_zoom;
    pen.text(gauge.low - Vec2{0, 16 * pen.scale()},
             free ? "Sight is free" : fmt::format("Sight drains {:.1f} mana/s", -mana_flow(rules, self.zoom)),
             free ? palette::text : palette::accent, pen.fonts.body, 0);
}

std::string name_of(Team team, const Client& client) {
    const int size = client.content().level().team_size;
    if (size > 1) return team == client.self().team ? "Your team" : "Enemy team";
    const std::string& name = client.roster().names[team == Team::one ? 0 : 1];
    if (name.empty()) return client.roster().waiting ? "" : "Bot";
    return name;
}

void draw_score(const Pen& pen, const Rect& screen, const Client& client) {
    const Match& match = client.view().match;
    const Rect box = pen.place(top_of(screen), {0, 10}, {170, 38});
    pen.fill(box, palette::ink, 0.75F, 8);
    const Tick seconds = std::max(0, match.clock(client.view().tick)) / ticks_per_second;
    pen.text(box.centre(), fmt::format("{}:{:02}", seconds / 60, seconds % 60), palette::text);
    for (const Team team : playing_teams) {
        const float side = team == Team::one ? -pen.scale() : pen.scale();
        pen.text(box.centre() + Vec2{56 * side, 0}, std::to_string(match.wins[team]), color_of(team),
                 pen.fonts.heading);
        pen.text(box.centre() + Vec2{96 * side, 0}, name_of(team, client), color_of(team), nullptr, side < 0 ? 1 : 0);
    }
    const std::optional<int> ping = client.ping_milliseconds();
    pen.text({screen.high.x - 14 * pen.scale(), box.centre().y}, fmt::format("Ping {} ms", ping.value_or(0)),
             ping.value_or(0) > 150 ? palette::danger : palette::faint, pen.fonts.body, 1);
}

struct Banner {
    std::string title;
    std::string detail;
    Color color = palette::white;
};

Banner result_banner(const Client& client) {
    const Match& match = client.view().match;
    const bool won = match.winner == client.self().team;
    const std::string score = fmt::format("{} - {}", match.wins[Team::one], match.wins[Team::two]);
    const bool over = match.phase == Phase::match_over;
    const std::string detail = over ? score + ". The next match starts in a moment." : score;
    if (match.winner == Team::neutral) return {"Draw", detail};
    if (over) return {won ? "Victory" : "Defeat", detail, won ? palette::accent : palette::danger};
    return {won ? "Round won" : "Round lost", detail, color_of(match.winner)};
}

Banner banner_of(const Client& client, const Controls& controls, const std::string& waiting_hint) {
    const View& view = client.view();
    const Wizard& self = client.self();
    if (client.roster().waiting) return {"Waiting for an opponent", waiting_hint};
    if (view.match.is_decided()) return result_banner(client);
    if (view.match.phase == Phase::countdown)
        return {std::to_string((view.match.started_at - view.tick + ticks_per_second - 1) / ticks_per_second),
                controls.scheme() == Scheme::keys
                    ? "WASD moves. Left button casts, right shields. The wheel zooms. C: click to move."
                    : "Right button moves or attacks, left casts. Space shields. The wheel zooms. C: WASD."};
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

} // namespace

void Hud::draw(const Client& client, const Controls& controls, const View& shown, const Camera& camera,
               const Fonts& fonts) {
    const Pen pen{*ImGui::GetBackgroundDrawList(), fonts};
    const Rect& screen = camera.viewport;
    const Wizard& self = client.self();
    const Rules& rules = client.content().rules(self.team);

    // It lifts again for a player who is out, to watch the team.
    const bool watching =
        self.respawn_at == never && client.view().tick > self.died_at + 2 * to_ticks(rules.wizard.fade_time);
    if (!self.alive)
        pen.fill(screen, {24, 4, 8}, (watching ? 0.2F : 0.65F) * fade_of(self, client.view().tick, client.content()),
                 0);
    if (const auto destination = controls.orders().destination())
        pen.list.AddCircle(im(camera.to_screen(*destination)), (controls.orders().quarry() ? 26.F : 8.F) * pen.scale(),
                           rgba(controls.orders().quarry() ? palette::danger : palette::health), 0, 2 * pen.scale());

    draw_bars(pen, screen, self, rules);
    draw_spells(pen, screen, client, controls.slot());
    draw_zoom(pen, screen, self, rules);
    draw_score(pen, screen, client);

    const Vec2 arena = client.content().terrain.bounds().size();
    const Vec2 map = arena * std::min(200 / arena.x, 140 / arena.y) * pen.scale();
    const Vec2 corner = screen.high - 14 * pen.scale();
    minimap_.draw(pen.list, {corner - map, corner}, client.content(), shown, client.recall().fallen(),
                  sight_of(shown, client.content()));

    const Banner banner = banner_of(client, controls, waiting_hint);
    const Vec2 middle = top_of(screen) + Vec2{0, screen.size().y * 0.22F};
    pen.text(middle, banner.title, banner.color, fonts.display);
    pen.text(middle + Vec2{0, 52 * pen.scale()}, banner.detail, banner.title.empty() ? banner.color : palette::text,
             banner.title.empty() ? fonts.heading : fonts.strong);
}

} // namespace wd
