#pragma once

#include "common/net/client/client.hpp"
#include "common/play/controls.hpp"
#include "common/play/frontend.hpp"
#include "common/play/scoreboard.hpp"

namespace wd {

/// What is drawn over a match that is being played or watched.
class Hud {
public:
    /// Adds an indicator for each hit on the player from off screen. `shown` is the view of the frame before.
    void record(std::span<const Event> events, const View& shown, const Rect& visible, UnitId own);

    void draw_for_player(Frontend frontend, const Client& client, const Controls& controls, const View& shown,
                         const Camera& camera);
    void draw_for_spectator(Frontend frontend, const Client& client, const View& shown, const Camera& camera);

private:
    struct DamageIndicator {
        Vec2 from; ///< A unit vector toward the attacker.
        float age = 0;
    };

    static void draw_shared(const HudPainter& painter, const Client& client, const View& shown, const Camera& camera);
    void draw_damage_indicators(const HudPainter& painter, const Rect& screen, float seconds);

    std::vector<DamageIndicator> indicators_;
};

/// The ping, with loss and traffic if `in_full`, and a warning when the link is bad.
void draw_net_stats(const HudPainter& painter, const Rect& screen, const Client& client, bool detailed);

} // namespace wd
