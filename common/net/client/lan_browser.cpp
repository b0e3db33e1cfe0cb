#include "common/net/client/lan_browser.hpp"

#include <algorithm>

namespace wd {
namespace {

constexpr std::size_t max_lan_games = 64;
constexpr float max_advert_age = 3.5F;

} // namespace

const std::vector<LanBrowser::Game>& LanBrowser::poll(float seconds) {
    until_query_ -= seconds;
    if (until_query_ <= 0) {
        until_query_ = 1;
        socket_.broadcast_query(port_);
    }
    for (Game& game : games_) game.age += seconds;
    std::erase_if(games_, [](const Game& game) { return game.age > max_advert_age; });

    for (const auto& [sender, bytes] : socket_.receive(max_lan_games)) {
        try {
            const Game game{sender, decode_advert(bytes)};
            if (const auto known = std::ranges::find(games_, sender, &Game::address); known != games_.end())
                *known = game;
            else if (games_.size() < max_lan_games)
                games_.push_back(game);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): anything may answer a broadcast.
        }
    }
    return games_;
}

} // namespace wd
