#include "common/replay/recorder.hpp"

#include "common/content/storage.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"
#include "common/replay/disk_budget.hpp"

#include <utility>

namespace wd {
namespace {

constexpr Tick view_interval = 4;
constexpr Tick chunk_length = 4 * ticks_per_second;
constexpr std::size_t most_items_in_chunk = 50'000;

/// As in `2027-01-31-184500-9f3c01`. A level's name is foreign text, so it has no part in this.
std::string new_name() { return fmt::format("{}-{}{}", time_stamp(), to_hex(random_bytes(3)), replay_ending); }

bool is_renamed(const Path& file) {
    const std::string name = file.stem().string();
    return name.size() != 24 || name[17] != '-' || name.find_first_not_of("-0123456789abcdef") != std::string::npos;
}

/// Round numbers compress to a third of the size.
void coarsen(Vec2& v, float parts) { v = Vec2{std::round(v.x * parts), std::round(v.y * parts)} / parts; }

void coarsen(Mover& mover) {
    coarsen(mover.at, 8);
    coarsen(mover.velocity, 16);
    mover.facing = unit(mover.facing, {1, 0});
    coarsen(mover.facing, 16);
}

} // namespace

Recorder::Recorder(ReplayFolder folder, const MatchInfo& info)
    : folder_(std::move(folder)), unwritten_(replay_header.bytes() + encode_chunk(info)) {}

void Recorder::add(const View& view, const FallenSet& known) {
    if (stopped_) return;
    Track& track = tracks_[view.team];
    track.events.insert(track.events.end(), view.events.begin(), view.events.end());
    const bool was_decided = std::exchange(track.is_decided, view.match.is_decided());
    const bool is_result = track.is_decided && !was_decided;
    if (!is_result && view.tick < track.last_tick + view_interval) return;
    if (!views_.empty() && view.tick > views_.back().tick &&
        (view.tick >= views_.front().tick + chunk_length || items_ > most_items_in_chunk))
        flush();

    if (std::exchange(track.round_start, view.match.started_at) != view.match.started_at) track.fallen_written = 0;
    track.last_tick = view.tick;
    has_unsaved_result_ |= is_result;
    View& kept = views_.emplace_back(view);
    kept.events = std::exchange(track.events, {});
    const std::span fallen =
        std::span(known.in_order()).subspan(std::min(track.fallen_written, known.in_order().size()));
    kept.fallen.assign(fallen.begin(), fallen.end());
    track.fallen_written = known.in_order().size();
    for (Mover& mover : kept.allies) coarsen(mover);
    for (Mover& mover : kept.enemies) coarsen(mover);
    for (Mover& mover : kept.minions) coarsen(mover);
    for (Ball& ball : kept.balls) coarsen(ball.at, 8);
    each_view_list(kept, [&](const auto& items) { items_ += items.size(); });
}

void Recorder::save_result() {
    if (std::exchange(has_unsaved_result_, false)) flush();
}

void Recorder::change(const MatchInfo& info) {
    flush();
    if (!stopped_) unwritten_ = (written_ == 0 ? replay_header.bytes() : "") + encode_chunk(info);
    for (Track& track : tracks_.values) track.events.clear();
}

void Recorder::create_file() {
    make_folder(folder_.path);
    std::vector<Path> files = files_in(folder_.path, replay_ending);
    std::erase_if(files, is_renamed);
    trim_to_budget(files, folder_.budget - std::min(folder_.budget, max_file_bytes));
    file_ = folder_.path / new_name();
    // The lock would create it for its owner alone.
    append_to_file(file_, "");
    lock_.emplace(file_);
}

void Recorder::flush() {
    if (views_.empty()) return;
    try {
        unwritten_ += encode_chunk(views_);
        if (written_ + unwritten_.size() > max_file_bytes)
            fail("it has reached the limit of {} MiB", max_file_bytes >> 20U);
        if (written_ == 0) create_file();
        // Or the rest would make a new file, with no header.
        if (std::error_code unreadable; !std::filesystem::exists(file_, unreadable))
            fail("{} has been moved or deleted", file_.string());
        append_to_file(file_, unwritten_);
        written_ += unwritten_.size();
    } catch (const Error& error) {
        stopped_ = true;
        lock_.reset();
        if (folder_.log) folder_.log(fmt::format("the replay stops here: {}", error.what()));
    }
    unwritten_.clear();
    views_.clear();
    items_ = 0;
    for (Track& track : tracks_.values) track.fallen_written = 0;
}

} // namespace wd
