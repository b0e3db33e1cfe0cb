#pragma once

#include "common/net/client/client.hpp"
#include "common/play/controls.hpp"
#include "common/play/frontend.hpp"
#include "common/play/scoreboard.hpp"

namespace wd {

/// What is drawn over a match that is being played or watched.
class Hud {
public:
    /// Notes where damage to the player came from. `shown` is the last picture before it.
    void note(std::span<const Event> events, const View& shown, const Rect& visible, UnitId own);

    void draw_for_player(Frontend frontend, const Client& client, const Controls& controls, const View& shown,
                         const Camera& camera);
    void draw_for_spectator(Frontend frontend, const Client& client, const View& shown, const Camera& camera);

private:
    struct Wound {
        Vec2 from; ///< A direction.
        float age = 0;
    };

    static void draw_shared(const Pen& pen, const Client& client, const View& shown, const Camera& camera);
    void draw_wounds(const Pen& pen, const Rect& screen, float seconds);

    std::vector<Wound> wounds_;
};

/// The ping, with loss and traffic if `in_full`, and a warning when the link is bad.
void draw_link(const Pen& pen, const Rect& screen, const Client& client, bool in_full);

} // namespace wd
