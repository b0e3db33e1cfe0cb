#pragma once

#include "common/bots/fight.hpp"
#include "common/play/presenter.hpp"
#include "common/play/spectator_camera.hpp"

namespace wd {

/// Attract mode: a live fight of bots, behind the menus.
class Backdrop {
public:
    explicit Backdrop(Frontend frontend) : frontend_(frontend), presenter_(frontend) {
        presenter_.is_muted = true;
        presenter_.shows_map = false;
    }

    /// If the level cannot be played, it shows the default one.
    void draw(const std::string& level);

private:
    void start();

    Frontend frontend_;
    Presenter presenter_;
    SpectatorCamera spectator_camera_;
    std::string level_;
    SharedContent content_;
    std::optional<Fight> fight_;
    std::uint64_t seed_ = 0;
    View earlier_;
    View later_;
    View shown_;
    float tick_share_ = 0;
};

} // namespace wd
