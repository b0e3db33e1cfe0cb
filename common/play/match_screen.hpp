#pragma once

#include "common/net/client/autopilot.hpp"
#include "common/net/server/local_server.hpp"
#include "common/play/chat_box.hpp"
#include "common/play/director.hpp"
#include "common/play/hud.hpp"
#include "common/play/lobby.hpp"
#include "common/play/notice_feed.hpp"
#include "common/play/prediction_smoother.hpp"
#include "common/play/presenter.hpp"
#include "common/play/summary.hpp"

namespace wd {

struct MatchOptions {
    ClientOptions client;
    std::shared_ptr<LocalServer> server; ///< If it runs in this process. The client then needs no `dial`.
    bool autoplay = false;               ///< A bot steers.
    Log on_result;                       ///< Is told each round's result.
};

/// A room as its player or spectator has it: the lobby, the match and its summary. The game and the editor share it.
class MatchScreen {
public:
    MatchScreen(Frontend frontend, MatchOptions options);
    MatchScreen(const MatchScreen&) = delete;
    MatchScreen& operator=(const MatchScreen&) = delete;
    ~MatchScreen();

    /// With `attentive` false a menu is in front: the controls rest, and a solo match pauses.
    void frame(bool attentive);

    const Client& client() const { return client_; }
    /// Those of the last frame.
    const std::vector<Event>& events() const { return events_; }
    /// The player has left, or else the client has a failure.
    bool is_over() const { return has_left_ || !client_.failure().empty(); }
    /// Escape is then its own.
    bool is_typing() const { return chat_.is_open() || ImGui::GetIO().WantTextInput; }

private:
    bool is_solo() const { return options_.server && options_.server->port() == 0; }
    bool shows_lobby() const;
    void receive(float seconds);
    void steer(float seconds, bool attentive);
    void draw_fight(float seconds);
    void draw_door();
    void draw_lobby_and_summary();

    Frontend frontend_;
    MatchOptions options_;
    Client client_;
    Controls controls_;
    Autopilot autopilot_;
    PredictionSmoother smoother_;
    Presenter presenter_;
    Director director_;
    Hud hud_;
    ChatBox chat_;
    NoticeFeed notices_;
    Summary summary_;
    std::vector<Event> events_;
    std::uint16_t match_number_ = 0;
    int round_reported_ = 0;
    bool has_left_ = false;
};

} // namespace wd
