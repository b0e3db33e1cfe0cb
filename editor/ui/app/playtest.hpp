#pragma once

#include "common/play/match_screen.hpp"
#include "common/play/replay_screen.hpp"
#include "editor/ui/app/editor.hpp"

namespace wd {

/// A playtest or a replay, which takes the editor's whole window while it lasts.
class Playroom {
public:
    /// Throws an Error if what was asked for cannot be played.
    Playroom(Editor& editor, Renderer& renderer, const Editor::Playtest& request);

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
