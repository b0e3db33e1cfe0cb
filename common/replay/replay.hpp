#pragma once

#include "common/core/platform.hpp"
#include "common/replay/chunks.hpp"

namespace wd {

/// An open replay. It holds the file as it is, and unpacks only the part that is asked for.
class Replay {
public:
    /// A few seconds of it.
    struct Passage {
        SharedContent content;
        std::vector<View> views; ///< Every team's, in the order of their ticks.
    };

    /// Throws an Error that starts with `source_name` unless at least one passage is whole.
    Replay(std::string bytes, std::string source_name);
    explicit Replay(const Path& file) : Replay(read_file(file), file.string()) {}
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    ~Replay() = default;

    /// By seat, and safe to print.
    const Names& players() const { return players_; }
    const std::string& level_name() const { return level_name_; }
    /// Whose views it has. A spectator's is the neutral team's.
    const std::vector<Team>& teams() const { return teams_; }
    Tick first_tick() const { return entries_.front().views.first_tick; }
    Tick last_tick() const { return last_tick_; }
    /// As it stood at the end.
    const Match& match() const { return match_; }
    /// Whether the file goes on past its last whole chunk.
    bool is_cut_short() const { return cut_short_; }

    std::size_t passage_count() const { return entries_.size(); }
    std::size_t passage_at(Tick tick) const;
    Passage passage(std::size_t index);

private:
    struct Entry {
        Chunk info;
        Chunk views;
    };

    void index_chunks();

    std::string bytes_;
    std::string source_name_;
    int version_ = 0;
    std::vector<Entry> entries_;
    const char* loaded_info_ = nullptr;
    SharedContent content_;
    Schema schema_;
    Names players_;
    std::string level_name_;
    std::vector<Team> teams_;
    Tick last_tick_ = 0;
    Match match_;
    bool cut_short_ = false;
};

/// As in `Ada, Bot against Bo, Bot`.
std::string describe_players(const Names& by_seat);
/// As in `team 1 wins`.
std::string describe_winner(Team winner);

/// As in `Round 2: team 1 wins (2-0)`, for a round that is decided.
std::string describe_result(const Match& match);
/// As in `1:05`.
std::string describe_time(Tick ticks);

} // namespace wd
