#include "common/play/controls.hpp"

#include <utility>

namespace wd {
namespace {

/// A click that comes just before a spell is ready still counts.
constexpr Tick click_grace = 12;

/// With the button held, spells with no real cooldown would empty the mana at once.
constexpr Tick repeat_interval = 15;

constexpr float zoom_per_notch = 1.18F;

UnitId enemy_at(Vec2 cursor, const Situation& situation) {
    UnitId found;
    float least = infinity;
    const auto consider = [&](const Unit& unit) {
        const float away = distance(cursor, unit.at);
        if (!unit.alive || unit.team == situation.self.team || !unit.box().grown(10).contains(cursor) || away >= least)
            return;
        least = away;
        found = unit.id;
    };
    std::ranges::for_each(situation.view.enemies, consider);
    std::ranges::for_each(situation.view.minions, consider);
    std::ranges::for_each(situation.view.buildings, consider);
    return found;
}

} // namespace

void Controls::read(const InputState& state, Vec2 cursor, const Situation& situation) {
    cursor_ = cursor;
    if (state.pressed(GLFW_KEY_C)) {
        scheme_ = scheme_ == Scheme::keys ? Scheme::click : Scheme::keys;
        orders_.stop();
    }
    for (std::size_t slot = 0; slot < situation.content.loadout[situation.self.team].size(); ++slot)
        if (state.pressed(GLFW_KEY_1 + static_cast<int>(slot)) || state.pressed(GLFW_KEY_KP_1 + static_cast<int>(slot)))
            slot_ = slot;

    const auto axis = [&](int more, int more_too, int less, int less_too) {
        return static_cast<int>(state.held(more) || state.held(more_too)) -
               static_cast<int>(state.held(less) || state.held(less_too));
    };
    move_ = {axis(GLFW_KEY_D, GLFW_KEY_RIGHT, GLFW_KEY_A, GLFW_KEY_LEFT),
             axis(GLFW_KEY_S, GLFW_KEY_DOWN, GLFW_KEY_W, GLFW_KEY_UP)};
    if (move_ != Vec2{}) tapped_move_ = move_;

    casting_ = state[Button::left].down;
    if (state[Button::left].pressed) click_ticks_left_ = click_grace;
    shielding_ = state.held(GLFW_KEY_SPACE) || (scheme_ == Scheme::keys && state[Button::right].down);
    if (scheme_ == Scheme::click && state[Button::right].down) give_order(situation, state[Button::right].pressed);
    read_zoom(state, situation);
}

void Controls::give_order(const Situation& situation, bool fresh_click) {
    if (const UnitId enemy = fresh_click ? enemy_at(cursor_, situation) : UnitId{})
        orders_.attack(enemy);
    else if (fresh_click || !orders_.quarry())
        orders_.move_to(cursor_);
}

void Controls::read_zoom(const InputState& state, const Situation& situation) {
    const ViewRules& view = situation.content.rules(situation.self.team).view;
    if (state.wheel != 0) {
        const float from = zoom_request_.value_or(situation.self.zoom_goal);
        const float to = from * std::pow(zoom_per_notch, state.wheel);
        // The wheel rests at the widest view that is free.
        zoom_request_ = (from - view.free_zoom) * (to - view.free_zoom) < 0 ? view.free_zoom : to;
    }
    const int direction = static_cast<int>(state.held(GLFW_KEY_Z)) - static_cast<int>(state.held(GLFW_KEY_X));
    if (direction != zoom_direction_) {
        zoom_request_ = direction > 0 ? view.zoom_max : view.zoom_min;
        if (direction == 0) zoom_request_ = situation.self.zoom;
        zoom_direction_ = direction;
    }
    if (state.pressed(GLFW_KEY_R)) zoom_request_ = view.zoom_reset;
}

Input Controls::take(const Situation& situation) {
    const Rules& rules = situation.content.rules(situation.self.team);
    const auto& loadout = situation.content.loadout[situation.self.team];
    const SpellIndex spell = slot_ < loadout.size() ? loadout[slot_] : no_spell;

    Input input;
    input.set_aim(cursor_);
    input.shield = shielding_;
    if (zoom_request_) input.ask_zoom(bounded(*zoom_request_, rules.view.zoom_min, rules.view.zoom_max));
    zoom_request_.reset();

    if (const Vec2 move = std::exchange(tapped_move_, move_); move != Vec2{}) {
        orders_.stop();
        input.set_move(unit(move));
    } else {
        orders_.steer(input, situation.view, situation.self, spell,
                      situation.recall.ground(situation.view, situation.content), situation.content, situation.now);
    }

    --repeat_wait_;
    const bool clicked = click_ticks_left_ > 0;
    click_ticks_left_ = std::max(0, click_ticks_left_ - 1);
    if (repeat_wait_ > 0) input.cast = no_spell;
    if (spell != no_spell && (clicked || (casting_ && repeat_wait_ <= 0)) &&
        can_cast(situation.self, spell, rules.spells[spell], situation.now + 1)) {
        input.cast = spell;
        input.set_aim(cursor_);
        click_ticks_left_ = 0;
    }
    if (input.cast != no_spell) repeat_wait_ = repeat_interval;
    return input;
}

} // namespace wd
