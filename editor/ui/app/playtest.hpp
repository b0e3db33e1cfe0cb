#pragma once

#include "common/play/match_screen.hpp"
#include "common/play/replay_screen.hpp"
#include "editor/ui/app/hosting.hpp"

namespace wd {

struct PlaytestRequest {
    std::optional<Vec2> at; ///< Where the player starts, instead of in a spawn zone.
    Path replay;            ///< If it is given, this is played instead.
};

/// A playtest or a replay, which takes the editor's whole window while it lasts.
class Playtest {
public:
    /// Throws an Error if what was asked for cannot be played. With `hosting`, it joins that match.
    Playtest(Window& window, Renderer& renderer, const Document& document, const Hosting* hosting, BotKind bots,
             const PlaytestRequest& request);

    /// Returns false once it is over, or throws an Error that says why it is.
    bool frame();
    bool is_replay() const { return replay_.has_value(); }

private:
    Preferences preferences_ = load_preferences();
    Preferences as_saved_ = preferences_;
    AudioDevice audio_;
    Frontend frontend_;
    std::optional<MatchScreen> match_;
    std::optional<ReplayScreen> replay_;
};

} // namespace wd
