#pragma once

#include "common/bots/orders.hpp"
#include "common/gfx/input_state.hpp"

namespace wd {

enum class Scheme : std::uint8_t {
    keys,  ///< WASD moves, and the right button shields.
    click, ///< The right button moves or attacks.
};

constexpr std::array<std::string_view, 2> words_of(Scheme /*unused*/) { return {"keys", "click"}; }

/// What the controls need to know of the match.
struct Situation {
    const Content& content;
    const View& view;
    const Recall& recall;
    const Wizard& self;
    Tick now;
};

/// Turns the keyboard and the mouse into inputs.
class Controls {
public:
    explicit Controls(Scheme scheme) : scheme_(scheme) {}

    /// Call it every frame. What is pressed between two ticks waits for the next.
    void read(const InputState& state, Vec2 cursor, const Situation& situation);

    /// Call it every tick.
    Input take(const Situation& situation);

    Scheme scheme() const { return scheme_; }
    std::size_t slot() const { return slot_; }
    const Orders& orders() const { return orders_; }

private:
    void read_zoom(const InputState& state, const Situation& situation);
    void give_order(const Situation& situation, bool fresh_click);

    Scheme scheme_;
    std::size_t slot_ = 0;
    Vec2 move_{};
    Vec2 tapped_move_{}; ///< So that a tap shorter than a tick still moves.
    Vec2 cursor_{};
    bool shielding_ = false;
    bool casting_ = false;
    Tick click_ticks_left_ = 0;
    Tick repeat_wait_ = 0;
    int zoom_direction_ = 0;
    std::optional<float> zoom_request_;
    Orders orders_;
};

} // namespace wd
