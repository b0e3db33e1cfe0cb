#include "common/play/prediction_smoother.hpp"

#include <cmath>

namespace wd {
namespace {

/// A larger correction is a teleport, such as a respawn, and snaps.
constexpr float max_smoothed_error = 80;

} // namespace

void PredictionSmoother::add(const Client::Arrival& arrival) {
    if (arrival.is_new_level) playback_ = {};
    playback_.add(static_cast<double>(arrival.number) * snapshot_interval, arrival.view);
    correction_ -= arrival.correction;
    if (length(correction_) > max_smoothed_error) correction_ = {};
}

const View& PredictionSmoother::advance(const Client& client, float seconds) {
    shown_ = playback_.advance(seconds);
    if (client.is_spectator()) return shown_;

    const World& ahead = client.prediction().world();
    const float behind = 1 - client.tick_share();
    shown_.tick = ahead.tick;
    shown_.match = client.view().match;
    shown_.areas = ahead.areas;
    shown_.grown = ahead.grown;
    shown_.balls = ahead.balls;
    for (Ball& ball : shown_.balls)
        if (ball.travel_left > 0)
            ball.at -= ball.direction * (per_tick(spell_of(ball, client.content()).speed) * behind);

    correction_ *= std::exp(-12 * seconds);
    for (Wizard& ally : shown_.allies) {
        if (ally.id.index != client.seat()) continue;
        ally = client.self();
        ally.at += correction_ - (shown_.match.phase == Phase::countdown ? Vec2{} : ally.velocity * behind);
        if (std::abs(zoom_before_ - ally.zoom) < 1) ally.zoom = std::lerp(ally.zoom, zoom_before_, behind);
    }
    return shown_;
}

} // namespace wd
