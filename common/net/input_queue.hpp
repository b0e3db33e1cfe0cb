#pragma once

#include "common/net/messages.hpp"

#include <deque>

namespace wd {

/// One player's inputs on the server, played one to a tick.
class InputQueue {
public:
    void add(const Inputs& packet) {
        std::uint32_t number = packet.first;
        for (const Input& input :
             std::span(packet.inputs).first(std::min(packet.inputs.size(), max_inputs_per_packet))) {
            if (number > newest_) {
                waiting_.push_back({number, input});
                newest_ = number;
            }
            ++number;
        }
        // A backlog is lasting lag. Folding it loses steps, which the client corrects, but keeps casts.
        while (waiting_.size() > longest_backlog) {
            const Input dropped = waiting_.front().input;
            waiting_.pop_front();
            Input& next = waiting_.front().input;
            if (next.zoom == 0) next.zoom = dropped.zoom;
            if (next.cast == no_spell && dropped.cast != no_spell) {
                next.cast = dropped.cast;
                next.aim_x = dropped.aim_x;
                next.aim_y = dropped.aim_y;
            }
        }
    }

    /// With none waiting the keys stay held, but not for long: a player who is cut off must not walk off the edge.
    Input next() {
        if (waiting_.empty()) {
            played_.input = played_.input.held();
            if (++starved_ > ticks_per_second / 4) {
                played_.input.set_move({});
                played_.input.shield = false;
            }
        } else {
            starved_ = 0;
            played_ = waiting_.front();
            waiting_.pop_front();
        }
        return played_.input;
    }

    std::uint32_t last_played() const { return played_.number; }

private:
    static constexpr std::size_t longest_backlog = 8;

    struct Numbered {
        std::uint32_t number = 0;
        Input input;
    };

    std::deque<Numbered> waiting_;
    Numbered played_;
    std::uint32_t newest_ = 0;
    Tick starved_ = 0;
};

} // namespace wd
