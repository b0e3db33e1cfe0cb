#pragma once

#include "common/net/client/client.hpp"
#include "common/replay/playback.hpp"

namespace wd {

/// Puts together the picture of a match: others a little behind the server, so that they move smoothly, and the
/// player's wizard and every spell ahead of it, where they will be when the player's input lands.
class PredictionSmoother {
public:
    void add(const Client::Arrival& arrival);
    /// Call it before each of the player's ticks.
    void before_tick(const Client& client) { zoom_before_ = client.self().zoom; }
    const View& advance(const Client& client, float seconds);

    const View& shown() const { return shown_; }

private:
    Playback playback_;
    View shown_;
    float zoom_before_ = 0;
    Vec2 correction_{}; ///< What remains to be shown of the server's corrections.
};

} // namespace wd
