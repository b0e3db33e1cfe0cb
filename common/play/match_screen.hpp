#pragma once

#include "common/net/client/autopilot.hpp"
#include "common/net/server/local_server.hpp"
#include "common/play/chat_box.hpp"
#include "common/play/hud.hpp"
#include "common/play/lobby.hpp"
#include "common/play/match_summary.hpp"
#include "common/play/notice_feed.hpp"
#include "common/play/prediction_smoother.hpp"
#include "common/play/presenter.hpp"
#include "common/play/spectator_camera.hpp"

namespace wd {

struct MatchOptions {
    ClientOptions client;
    std::shared_ptr<LocalServer> server; ///< Set if it runs in this process. The client then needs no `dial`.
    bool autoplay = false;               ///< A bot steers.
    Log on_result;                       ///< Called with each round's result.
};

/// The screens of a room, for a player or spectator: the lobby, the match and its summary. The editor uses it too.
class MatchScreen {
public:
    MatchScreen(Frontend frontend, MatchOptions options);
    MatchScreen(const MatchScreen&) = delete;
    MatchScreen& operator=(const MatchScreen&) = delete;
    ~MatchScreen() = default;

    /// Steps the client, and a solo server too, and draws. Without focus, as behind a menu, the controls are ignored
    /// and a solo match pauses.
    void frame(bool has_focus);

    const Client& client() const { return client_; }
    /// The events of the last frame.
    const std::vector<Event>& events() const { return events_; }
    /// The player has left, or else the client has a failure.
    bool is_over() const { return has_left_ || !client_.failure().empty(); }
    /// Escape then belongs to the text field.
    bool is_typing() const { return chat_.is_open() || ImGui::GetIO().WantTextInput; }

private:
    bool is_solo() const { return options_.server && options_.server->is_solo(); }
    bool shows_lobby() const;
    void receive(float seconds);
    void steer(float seconds, bool has_focus);
    void draw_fight(float seconds);
    void draw_connecting();
    void draw_lobby_and_summary();

    Frontend frontend_;
    MatchOptions options_;
    Client client_;
    Controls controls_;
    Autopilot autopilot_;
    PredictionSmoother smoother_;
    Presenter presenter_;
    SpectatorCamera spectator_camera_;
    Hud hud_;
    ChatBox chat_;
    NoticeFeed notices_;
    MatchSummary summary_;
    std::vector<Event> events_;
    std::uint16_t match_number_ = 0;
    int round_reported_ = 0;
    bool has_left_ = false;
};

} // namespace wd
