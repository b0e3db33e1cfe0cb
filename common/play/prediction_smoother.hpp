#pragma once

#include "common/net/client/client.hpp"
#include "common/replay/playback.hpp"

namespace wd {

/// Builds the view to draw. Other units are interpolated a little behind the server. The player's wizard and all spells
/// come from the prediction, which is ahead of it, and prediction errors are blended out over a few frames.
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
    Vec2 correction_{}; ///< The prediction error that is still to be blended out.
};

} // namespace wd
