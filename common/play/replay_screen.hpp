#pragma once

#include "common/play/presenter.hpp"
#include "common/play/spectator_camera.hpp"
#include "common/replay/replay_player.hpp"

namespace wd {

/// Plays a replay, with pause, speed, seeking and a choice of view. The game and the editor share it.
class ReplayScreen {
public:
    /// This and `frame` throw an Error for a replay that is damaged.
    ReplayScreen(Frontend frontend, const Path& file)
        : frontend_(frontend), player_(std::make_unique<Replay>(file)), presenter_(frontend) {}

    /// Returns false once the viewer has left.
    bool frame();

private:
    bool draw_controls();
    void seek(double tick);

    Frontend frontend_;
    ReplayPlayer player_;
    Presenter presenter_;
    SpectatorCamera spectator_camera_;

    bool playing_ = true;
    std::size_t speed_ = 2;
};

} // namespace wd
