#pragma once

#include "common/bots/orders.hpp"
#include "common/gfx/camera.hpp"
#include "common/net/client/client.hpp"
#include "common/play/preferences.hpp"

namespace wd {

/// The match as the local player has it: the newest view, and the player's predicted wizard and tick.
struct PlayerContext {
    const Content& content;
    const View& view;
    const FogMemory& fog_memory;
    const Wizard& self;
    Tick now;
};

inline PlayerContext player_context(const Client& client) {
    return {client.content(), client.view(), client.fog_memory(), client.self(), client.prediction().world().tick};
}

/// Turns the keyboard, the mouse and a gamepad into inputs.
class Controls {
public:
    /// Call it every frame. What is pressed between two ticks waits for the next.
    void read(const InputState& state, const Camera& camera, const PlayerContext& context, Preferences& preferences);

    /// Call it every tick.
    Input take(const PlayerContext& context);

    Vec2 cursor() const { return cursor_; }
    std::size_t slot() const { return slot_; }
    const Orders& orders() const { return orders_; }

private:
    void read_aim(const InputState& state, const Camera& camera, const PlayerContext& context);
    void read_slot(const InputState& state, const Bindings& keys, std::size_t slots);
    void read_zoom(const InputState& state, const Bindings& keys, const PlayerContext& context);
    void give_order(const PlayerContext& context, bool fresh_click);

    std::size_t slot_ = 0;
    Vec2 move_{};
    Vec2 tapped_move_{}; ///< So that a tap shorter than a tick still moves.
    Vec2 cursor_{};
    Vec2 last_mouse_{};
    std::optional<Vec2> stick_aim_; ///< The gamepad's aim, as an offset from the wizard, until the mouse moves.
    bool shielding_ = false;
    bool tapped_shield_ = false;
    bool casting_ = false;
    Tick click_ticks_left_ = 0;
    Tick repeat_wait_ = 0;
    int zoom_direction_ = 0;
    std::optional<float> zoom_request_;
    Orders orders_;
};

} // namespace wd
