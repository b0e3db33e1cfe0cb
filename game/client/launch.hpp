#pragma once

#include "common/play/match_screen.hpp"

namespace wd {

enum class PlayMode : std::uint8_t { solo, tutorial, host, join };

/// What the player wants to play, from the command line or from the menus.
struct Launch {
    PlayMode mode = PlayMode::solo;
    std::string level; ///< When joining, it is uploaded for a private room.
    std::string address;
    std::string bind;
    int port = default_port;
    std::string password;
    std::string room;
    SeatTicket ticket; ///< For `Intent::rejoin`.
    Intent intent = Intent::play;
    Readiness readiness = Readiness::always;
    bool autoplay = false;
};

/// Throws an Error if the level cannot be played or the port cannot be opened.
std::unique_ptr<MatchScreen> start_match(Frontend frontend, const Launch& launch);

/// How to reach the server that a launch joins.
ClientOptions options_to_join(const Launch& launch, const Preferences& preferences);

} // namespace wd
