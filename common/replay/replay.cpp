#include "common/replay/replay.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

namespace wd {

Replay::Replay(std::string bytes, std::string source_name)
    : bytes_(std::move(bytes)), source_name_(std::move(source_name)) {
    try {
        index_chunks();
    } catch (const Error& error) {
        fail("{}: {}", source_name_, error.what());
    }
    for (const View& view : passage(0).views)
        if (std::ranges::find(teams_, view.team) == teams_.end()) teams_.push_back(view.team);
    const Passage last = passage(entries_.size() - 1);
    last_tick_ = last.views.back().tick;
    match_ = last.views.back().match;
    level_name_ = printable(last.content->level().name);
}

void Replay::index_chunks() {
    std::string_view rest = replay_header.skip_in(bytes_);
    version_ = replay_header.version_of(bytes_);
    std::optional<Chunk> info;
    while (const std::optional<Chunk> chunk = take_chunk(rest)) {
        if (chunk->kind == ChunkKind::info)
            info = chunk;
        else if (info && (entries_.empty() || entries_.back().views.first_tick <= chunk->first_tick))
            entries_.push_back({*info, *chunk});
        else
            fail("a chunk is out of place");
    }
    if (entries_.empty()) fail("the replay is damaged or cut short before its first whole chunk");
    cut_short_ = !rest.empty();
}

std::size_t Replay::passage_at(Tick tick) const {
    const auto after =
        std::ranges::upper_bound(entries_, tick, {}, [](const Entry& entry) { return entry.views.first_tick; });
    return std::max<std::ptrdiff_t>(after - entries_.begin(), 1) - 1;
}

Replay::Passage Replay::passage(std::size_t index) {
    try {
        const Entry& entry = entries_[index];
        if (entry.info.packed.data() != loaded_info_) {
            MatchInfo info = decode_match_info(entry.info, version_);
            // It is only shown, so it need not pass the checks of today's game.
            content_ = make_content(resolve(decode_pack(info.pack, "its level")));
            loaded_info_ = entry.info.packed.data();
            schema_ = std::move(info.schema);
            players_.clear();
            for (const std::string& name : info.players) players_.push_back(printable(name));
        }
        return {content_, decode_views(entry.views, schema_, *content_)};
    } catch (const Error& error) {
        fail("{}: {}", source_name_, error.what());
    }
}

std::string describe_players(const Names& by_seat) {
    Names names = by_seat;
    std::ranges::replace(names, std::string(), std::string("Bot"));
    const std::span all(names);
    return fmt::format("{} against {}", joined(all.first(all.size() / 2), ", "),
                       joined(all.subspan(all.size() / 2), ", "));
}

std::string describe_winner(Team winner) {
    return winner == Team::neutral ? "a draw" : fmt::format("team {} wins", number_of(winner));
}

std::string describe_result(const Match& match) {
    return fmt::format("Round {}: {} ({}-{})", match.round, describe_winner(match.winner), match.wins[Team::one],
                       match.wins[Team::two]);
}

std::string describe_time(Tick ticks) {
    const Tick seconds = std::max(0, ticks) / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace wd
