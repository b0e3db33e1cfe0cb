#pragma once

#include "common/gfx/minimap.hpp"
#include "common/net/client.hpp"
#include "common/play/controls.hpp"

namespace wd {

/// What is drawn over a match: the player's bars and spells, the score, and what is going on.
class Hud {
public:
    void draw(const Client& client, const Controls& controls, const View& shown, const Camera& camera,
              const Fonts& fonts);

    /// Shown while the room waits for an opponent.
    std::string waiting_hint;

private:
    Minimap minimap_;
};

} // namespace wd
