#include "common/play/vitals.hpp"

#include "common/sim/spell_traits.hpp"

#include <cmath>

namespace wd {
namespace {

void draw_bars(const Pen& pen, Vec2 anchor, float width, const Wizard& self, const Rules& rules) {
    const Vec2 inset{8 * pen.scale(), 0};
    const Rect health = pen.place(anchor, {-width / 4 - 2, -98}, {width / 2 - 4, 18});
    const float most = rules.wizard.health;
    const float whole = std::max(most, self.health);
    pen.fill(health, {30, 36, 44}, 1, 2);
    pen.fill_part(health, 0, std::min(self.health, most) / whole,
                  self.health < 0.3F * most ? Color{200, 64, 56} : Color{52, 148, 74});
    pen.fill_part(health, most / whole, self.health / whole, {170, 180, 205});
    pen.text(Vec2{health.low.x, health.centre().y} + inset,
             fmt::format("\uf004 {:.0f}", std::ceil(bounded(self.health, 0.F, most))), palette::white, nullptr, 0);
    if (self.health > most)
        pen.text(Vec2{health.high.x, health.centre().y} - inset, fmt::format("\uf132 {:.0f}", self.health - most),
                 palette::white, nullptr, 1);

    const Rect mana = pen.place(anchor, {width / 4 + 2, -98}, {width / 2 - 4, 18});
    const float flow = mana_flow(rules, self.zoom);
    pen.fill(mana, {30, 36, 44}, 1, 2);
    pen.fill_part(mana, 0, static_cast<float>(self.mana) / std::max(rules.wizard.mana, 1.F), {58, 92, 205});
    pen.text(Vec2{mana.low.x, mana.centre().y} + inset, fmt::format("\uf043 {:.0f}", std::floor(self.mana)),
             palette::white, nullptr, 0);
    pen.text(Vec2{mana.high.x, mana.centre().y} - inset, fmt::format("{:+.1f}/s", flow),
             flow < 0 ? palette::accent : palette::text, pen.fonts.body, 1);
}

void draw_spell(const Pen& pen, const Rect& box, const Spell& spell, float wait, bool affordable,
                const std::string& key) {
    constexpr std::array icons{"\uf06d", "\uf2dc", "\uf043", "\uf05b", "\uf1e2",
                               "\uf0a3", "\uf1bb", "\uf0e7", "\uf132"};
    const Color light = affordable ? brightened(spell.color) : Color{80, 86, 100};
    const Vec2 middle = box.centre() - Vec2{0, pen.scale()};
    pen.plate(box, mixed(palette::ink, light, 0.2F), mixed(palette::ink, light, 0.5F), 1, 6);
    pen.text(middle, icons[static_cast<std::size_t>(family_of(spell))], light, pen.fonts.title);
    if (wait > 0) {
        pen.fill({{box.low.x, box.high.y - box.size().y * std::min(1.F, wait / spell.cooldown)}, box.high},
                 palette::ink, 0.8F, 0);
        if (wait >= 1) pen.text(middle, fmt::format("{:.0f}", std::ceil(wait)), palette::white, pen.fonts.heading);
    }
    pen.text(box.low + Vec2{4, 10} * pen.scale(), key.substr(0, 3), palette::text, pen.fonts.body, 0);
    pen.text(box.high - Vec2{4, 9} * pen.scale(), format_number(spell.mana_cost),
             affordable ? Color{150, 182, 255} : palette::danger, pen.fonts.body, 1);
}

void draw_zoom(const Pen& pen, const Rect& screen, const Wizard& self, const Rules& rules) {
    const ViewRules& view = rules.view;
    const Rect plate = pen.place({screen.low.x, screen.high.y}, {115, -67}, {204, 54});
    const Rect gauge = pen.place({plate.centre().x, plate.high.y}, {0, -19}, {176, 7});
    const auto share = [&](float zoom) {
        return (view.zoom_max - zoom) / std::max(view.zoom_max - view.zoom_min, 0.001F);
    };
    pen.plate(plate, palette::ink, palette::faint, 0.75F, 8);
    pen.fill_part(gauge, 0, share(view.free_zoom), {70, 84, 110});
    pen.fill_part(gauge, share(view.free_zoom), 1, {160, 116, 48});
    const Vec2 knob{gauge.low.x + gauge.size().x * bounded(share(self.zoom), 0.F, 1.F), gauge.centre().y};
    pen.list.AddNgonFilled(im(knob), 8 * pen.scale(), rgba(palette::white), 4);
    const bool free = self.zoom >= view.free_zoom;
    pen.text(gauge.low - Vec2{0, 18 * pen.scale()},
             free ? "\uf06e Sight is free"
                  : fmt::format("\uf06e Costs {:.1f} mana/s", rules.wizard.mana_regen - mana_flow(rules, self.zoom)),
             free ? palette::text : palette::accent, pen.fonts.body, 0);
}

} // namespace

void draw_vitals(const Pen& pen, const Rect& screen, const Situation& situation, std::size_t chosen_slot,
                 const Bindings& keys) {
    constexpr float side = 56;
    constexpr float gap = 4;
    const Wizard& self = situation.self;
    const Rules& rules = situation.content.rules(self.team);
    const auto& loadout = situation.content.loadout[self.team];
    const Vec2 anchor{screen.centre().x, screen.high.y};
    const float width = std::max(360.F, static_cast<float>(loadout.size()) * (side + gap) - gap);
    pen.plate(pen.place(anchor, {0, -107}, {width + 20, 99}), palette::ink, palette::faint, 0.75F, 10);
    draw_bars(pen, anchor, width, self, rules);
    for (std::size_t slot = 0; slot < loadout.size(); ++slot) {
        const Spell& spell = rules.spells[loadout[slot]];
        const float x = (static_cast<float>(slot) - static_cast<float>(loadout.size() - 1) / 2) * (side + gap);
        const Rect box = pen.place(anchor, {x, -73}, {side, side});
        draw_spell(pen, box, spell, to_seconds(self.ready_at[loadout[slot]] - situation.now),
                   self.mana >= spell.mana_required, label_of(keys.spell(slot)));
        if (slot != chosen_slot) continue;
        for (const float out : {0.F, 1.F, 2.F}) pen.plate(box.grown(out), std::nullopt, palette::accent, 1, 6);
        pen.text(anchor - Vec2{0, 119 * pen.scale()}, title_of(spell), palette::accent);
    }
    draw_zoom(pen, screen, self, rules);
}

} // namespace wd
