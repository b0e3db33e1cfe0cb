#pragma once

#include "common/core/platform.hpp"
#include "common/replay/chunks.hpp"

#include <functional>
#include <optional>

namespace wd {

using Log = std::function<void(const std::string& line)>;

/// Where matches are recorded. To stay within the budget the oldest go, but none that is renamed or still open.
struct ReplayFolder {
    Path path = user_data_folder() / "replays";
    std::uintmax_t budget = std::uintmax_t{256} << 20U;
    Log log; ///< Is told why a recording stops.
};

/// A recording ends here, once the last death has faded.
inline bool is_played_out(const Match& match, Tick now) {
    return match.phase == Phase::match_over && now - match.ended_at >= round_pause;
}

/// Writes one match to a new file as it goes. A failure ends the recording, not the match.
class Recorder {
public:
    Recorder(ReplayFolder folder, const MatchInfo& info);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() { flush(); }

    /// Takes each team's views in the order of their ticks, with the events since the one before.
    void add(const View& view, const FallenSet& known);
    /// Call it after a tick's views. If they decide a round they go to disk now, so that no crash loses a result.
    void save_result();
    /// For the views from now on.
    void change(const MatchInfo& info);

private:
    struct Track {
        Tick last_tick = -never;
        Tick round_start = 0;
        bool is_decided = false;
        std::size_t fallen_written = 0;
        std::vector<Event> events;
    };

    void create_file();
    void flush();

    ReplayFolder folder_;
    Path file_;
    std::optional<FileLock> lock_; ///< It keeps every recorder, in any process, from deleting the file.
    std::string unwritten_;
    std::size_t written_ = 0;
    bool stopped_ = false;
    bool has_unsaved_result_ = false;
    PerTeam<Track> tracks_;
    std::vector<View> views_;
    std::size_t items_ = 0;
};

} // namespace wd
