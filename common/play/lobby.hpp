#pragma once

#include "common/net/client/client.hpp"
#include "common/play/panel.hpp"

namespace wd {

/// Draws the seats, the choice of bots and the ready button. Returns whether the player wants to leave.
bool draw_lobby(Panel& panel, Client& client, const std::string& invitation);

} // namespace wd
