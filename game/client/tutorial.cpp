#include "game/client/tutorial.hpp"

#include "common/content/storage.hpp"
#include "common/play/hud_painter.hpp"

namespace wd {

Pack tutorial_level() {
    Level level{.name = "First steps", .width = 2100, .height = 560};
    level.set = {{"match.countdown", "0"},        {"match.rounds_to_win", "1"}, {"match.storm_start", "100000"},
                 {"match.round_limit", "100000"}, {"team2.wizard.speed", "0"},  {"team2.wizard.mana", "0"},
                 {"team2.wizard.health", "100"}};
    level.spawn_zones = {{Team::one, 240, 280, 1, 1}, {Team::two, 1960, 280, 1, 1}};
    level.turrets = {{.type = "guard", .team = Team::two, .x = 1400, .y = 280, .health = 120.F, .damage = 5.F}};
    level.patches = {{Soil::stone, 240, 280, 90}, {Soil::stone, 1400, 280, 70}, {Soil::stone, 1960, 280, 90}};
    level.decorations = {{Ornament::runes, 240, 280},
                         {Ornament::lantern, 340, 200},
                         {Ornament::lantern, 1000, 200},
                         {Ornament::lantern, 1860, 200}};
    Random random(3);
    for (int step = 0; step < 46; ++step) {
        const float x = 40 + 45 * static_cast<float>(step);
        if (x > 300 && x < 1900)
            level.patches.insert(level.patches.begin(), {Soil::dirt, x, 280 + 14 * random.bell(), 42});
        level.trees.push_back({x, step % 2 == 0 ? random.between(40, 150) : random.between(410, 520)});
        level.decorations.push_back(
            {static_cast<Ornament>(step % 4), x, step % 2 == 0 ? random.between(350, 440) : random.between(130, 210)});
    }
    for (const float y : {215.F, 280.F, 345.F}) level.trees.push_back({640, y});
    return {level, load_rules(find_rules(level.rules, {}))};
}

float Tutorial::progress(const MatchScreen& match, float seconds) const {
    const Wizard& self = match.client().self();
    const Rules& rules = match.client().content().rules(self.team);
    const auto count = [&](EventKind kind) {
        return static_cast<float>(std::ranges::count(match.events(), kind, &Event::kind));
    };
    switch (step_) {
    case Step::move: return self.velocity != Vec2{} ? seconds / 1.2F : 0;
    case Step::cast: return count(EventKind::cast) / 2;
    case Step::shield: return self.health > rules.wizard.health + 5 ? seconds / 0.8F : 0;
    case Step::sight: return self.zoom < rules.view.free_zoom ? seconds / 3 : 0;
    case Step::turret: return match.client().fog_memory().fallen().contains(0) ? 1 : count(EventKind::shot) / 4;
    case Step::finish: break;
    }
    return 0;
}

void Tutorial::frame(Frontend frontend, const MatchScreen& match) {
    if (!match.client().is_playing() || match.client().view().match.is_decided()) return;
    done_ += progress(match, frontend.window.seconds_passed());
    if (done_ >= 1) {
        done_ = 0;
        step_ = static_cast<Step>(static_cast<int>(step_) + 1);
        frontend.audio.play(Sound::respawn);
    }
    const Bindings& keys = frontend.preferences.keys;
    const std::array<std::pair<std::string, std::string>, 6> lessons{{
        {frontend.preferences.controls == ControlScheme::click
             ? "Walk with the right button"
             : fmt::format("Walk with {} {} {} {}", label_of(keys.up), label_of(keys.left), label_of(keys.down),
                           label_of(keys.right)),
         "Follow the path to the east. Escape opens the menu."},
        {fmt::format("Cast with {}", label_of(keys.cast)),
         "Spells fly to the cursor, and fell trees. The number keys choose another."},
        {fmt::format("Hold {} for a shield", label_of(keys.shield)),
         "It turns mana into health, and wears off slowly."},
        {"Turn the wheel to see farther",
         fmt::format("Sight has a price: watch your mana drain. {} brings back the free view.",
                     label_of(keys.zoom_reset))},
        {"Step inside the turret's ring",
         "It fires at minions first, but turns on a wizard who is alone or hurts its friends."},
        {"Defeat the warlock in the east", "This one stands still. The next will not."},
    }};
    const auto& [task, detail] = lessons[static_cast<std::size_t>(step_)];
    const HudPainter painter{*ImGui::GetBackgroundDrawList(), frontend.window.fonts()};
    const Rect box = painter.place({frontend.window.size().x / 2, 0}, {0, 66}, {620, 86});
    painter.chamfered_box(box, palette::ink, palette::accent, 0.85F, 12);
    painter.text(box.centre() - Vec2{0, 18 * painter.scale()}, task, palette::accent, painter.fonts.title);
    painter.text(box.centre() + Vec2{0, 12 * painter.scale()}, detail, palette::text, painter.fonts.body);
    painter.fill_part(painter.place({box.centre().x, box.high.y}, {0, -13}, {560, 4}), 0,
                      (static_cast<float>(step_) + done_) / 6, palette::accent);
}

} // namespace wd
