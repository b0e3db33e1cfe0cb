#pragma once

#include "common/gfx/effects.hpp"
#include "common/gfx/renderer.hpp"
#include "common/gfx/window.hpp"
#include "common/net/local_server.hpp"
#include "common/net/playback.hpp"
#include "common/play/hud.hpp"

namespace wd {

struct PlayerOptions {
    Credentials credentials;
    Scheme scheme = Scheme::keys;
    bool autoplay = false; ///< A bot steers.
    Log on_result;         ///< Is told each round's result.
};

/// A match from the player's seat: the controls, the picture and the HUD. The game and the editor's playtest share it.
class MatchScreen {
public:
    /// Runs the server in this process, for solo play or as a host.
    MatchScreen(ServerOptions server, PlayerOptions player);

    MatchScreen(const Address& server, PlayerOptions player);

    /// With `attentive` false a menu is in front: the controls rest, and a solo match pauses.
    void frame(Window& window, Renderer& renderer, bool attentive);

    const Client& client() const { return client_; }
    Scheme scheme() const { return controls_.scheme(); }

    /// The port that it hosts on, or 0.
    std::uint16_t port() const { return server_ ? server_->port() : 0; }

private:
    void receive(float seconds);
    void send_inputs(float seconds);
    Situation situation() const;
    void draw(Window& window, Renderer& renderer);

    std::unique_ptr<LocalServer> server_;
    PlayerOptions options_;
    Client client_;
    Controls controls_;
    Playback playback_;
    Effects effects_;
    Hud hud_;
    Camera camera_;
    View shown_;

    std::optional<Bot> bot_;
    Input bot_input_;
    Tick ticks_sent_ = 0;
    float tick_share_ = 0; ///< How much of the next tick has passed.
    float zoom_step_ = 0;
    Vec2 correction_{}; ///< What remains to be shown of the server's corrections.
    Match reported_;
};

} // namespace wd
