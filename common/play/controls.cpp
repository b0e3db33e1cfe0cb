#include "common/play/controls.hpp"

#include <utility>

namespace wd {
namespace {

/// A click that comes just before a spell is ready still counts.
constexpr Tick click_buffer_ticks = 12;

/// With the button held, spells with no real cooldown would empty the mana at once.
constexpr Tick repeat_interval = 15;

constexpr float zoom_per_notch = 1.18F;

UnitId enemy_at(Vec2 cursor, const PlayerContext& context) {
    UnitId found;
    float least = infinity;
    const auto consider = [&](const Unit& unit) {
        const float away = distance(cursor, unit.at);
        if (!unit.alive || unit.team == context.self.team || !unit.box().grown(10).contains(cursor) || away >= least)
            return;
        least = away;
        found = unit.id;
    };
    std::ranges::for_each(context.view.enemies, consider);
    std::ranges::for_each(context.view.minions, consider);
    std::ranges::for_each(context.view.buildings, consider);
    return found;
}

} // namespace

void Controls::read_aim(const InputState& state, const Camera& camera, const PlayerContext& context) {
    if (std::exchange(last_mouse_, state.mouse) != state.mouse) stick_aim_.reset();
    if (const Vec2 tilt = state.pad.right_stick; tilt != Vec2{})
        stick_aim_ = unit(tilt) * (camera.visible().size().y * (0.15F + 0.33F * length(tilt)));
    cursor_ = stick_aim_ ? context.self.at + *stick_aim_ : camera.to_world(state.mouse);
}

void Controls::read_slot(const InputState& state, const Bindings& keys, std::size_t slots) {
    for (std::size_t slot = 0; slot < slots; ++slot)
        if (is_pressed(state, keys.spell(slot)) || state.pressed(GLFW_KEY_KP_1 + static_cast<int>(slot))) slot_ = slot;
    if (slots > 0 && state.pad.pressed[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER]) slot_ = (slot_ + 1) % slots;
    if (slots > 0 && state.pad.pressed[GLFW_GAMEPAD_BUTTON_LEFT_BUMPER]) slot_ = (slot_ + slots - 1) % slots;
}

void Controls::read(const InputState& state, const Camera& camera, const PlayerContext& context,
                    Preferences& preferences) {
    const Bindings& keys = preferences.keys;
    if (is_pressed(state, keys.scheme)) {
        preferences.controls = preferences.controls == ControlScheme::keys ? ControlScheme::click : ControlScheme::keys;
        orders_.stop();
    }
    read_aim(state, camera, context);
    read_slot(state, keys, context.content.loadout[context.self.team].size());
    read_zoom(state, keys, context);

    // The arrow keys and the right button keep their default actions unless they are bound to others.
    const auto is_spare_held = [&](Key key) { return !keys.uses(key) && is_held(state, key); };
    const auto way = [&](Key bound, Key arrow) { return is_held(state, bound) || is_spare_held(arrow) ? 1.F : 0.F; };
    move_ = unit({way(keys.right, key_named("right")) - way(keys.left, key_named("left")),
                  way(keys.down, key_named("down")) - way(keys.up, key_named("up"))},
                 state.pad.left_stick);
    if (move_ != Vec2{}) tapped_move_ = move_;

    const bool was_casting = std::exchange(casting_, is_held(state, keys.cast) || state.pad.right_trigger);
    if (is_pressed(state, keys.cast) || (casting_ && !was_casting)) click_ticks_left_ = click_buffer_ticks;
    const bool right_button = is_spare_held(key_named("right-button"));
    shielding_ = is_held(state, keys.shield) || state.pad.left_trigger ||
                 (preferences.controls == ControlScheme::keys && right_button);
    tapped_shield_ = tapped_shield_ || shielding_;
    if (preferences.controls == ControlScheme::click && right_button) give_order(context, state[Button::right].pressed);
}

void Controls::give_order(const PlayerContext& context, bool fresh_click) {
    if (const UnitId enemy = fresh_click ? enemy_at(cursor_, context) : UnitId{})
        orders_.attack(enemy);
    else if (fresh_click || !orders_.target())
        orders_.move_to(cursor_);
}

void Controls::read_zoom(const InputState& state, const Bindings& keys, const PlayerContext& context) {
    const ViewRules& view = context.content.rules(context.self.team).view;
    // Each direction of the wheel zooms unless it is bound to another action.
    const auto turned = [&](Key bound, Key usual) {
        return notches_of(state, bound) + (keys.uses(usual) ? 0 : notches_of(state, usual));
    };
    if (const float notches =
            turned(keys.zoom_in, key_named("wheel-up")) - turned(keys.zoom_out, key_named("wheel-down"));
        notches != 0) {
        const float from = zoom_request_.value_or(context.self.zoom_goal);
        const float to = from * std::pow(zoom_per_notch, notches);
        // The wheel stops at the widest zoom that costs no mana, rather than passing it.
        zoom_request_ = (from - view.free_zoom) * (to - view.free_zoom) < 0 ? view.free_zoom : to;
    }
    const auto holds = [&](Key key) { return is_held(state, key) && notches_of(state, key) == 0; };
    const int direction = static_cast<int>(holds(keys.zoom_in) || state.pad.held[GLFW_GAMEPAD_BUTTON_DPAD_UP]) -
                          static_cast<int>(holds(keys.zoom_out) || state.pad.held[GLFW_GAMEPAD_BUTTON_DPAD_DOWN]);
    if (direction != zoom_direction_) {
        zoom_request_ = direction > 0 ? view.zoom_max : view.zoom_min;
        if (direction == 0) zoom_request_ = context.self.zoom;
        zoom_direction_ = direction;
    }
    if (is_pressed(state, keys.zoom_reset) || state.pad.pressed[GLFW_GAMEPAD_BUTTON_Y]) zoom_request_ = view.zoom_reset;
}

Input Controls::take(const PlayerContext& context) {
    const Rules& rules = context.content.rules(context.self.team);
    const auto& loadout = context.content.loadout[context.self.team];
    const SpellIndex spell = slot_ < loadout.size() ? loadout[slot_] : no_spell;

    Input input;
    input.set_aim(cursor_);
    input.shield = std::exchange(tapped_shield_, false) || shielding_;
    if (zoom_request_) input.ask_zoom(bounded(*zoom_request_, rules.view.zoom_min, rules.view.zoom_max));
    zoom_request_.reset();

    if (const Vec2 move = std::exchange(tapped_move_, move_); move != Vec2{}) {
        orders_.stop();
        input.set_move(move);
    } else {
        orders_.steer(input, context.view, context.self, spell,
                      context.fog_memory.ground(context.view, context.content), context.content, context.now);
    }

    --repeat_wait_;
    const bool clicked = click_ticks_left_ > 0;
    click_ticks_left_ = std::max(0, click_ticks_left_ - 1);
    if (repeat_wait_ > 0) input.cast = no_spell;
    if (spell != no_spell && (clicked || (casting_ && repeat_wait_ <= 0)) &&
        can_cast(context.self, spell, rules.spells[spell], context.now + 1)) {
        input.cast = spell;
        input.set_aim(cursor_);
        click_ticks_left_ = 0;
    }
    if (input.cast != no_spell) repeat_wait_ = repeat_interval;
    return input;
}

} // namespace wd
