#pragma once

#include "common/core/assert.hpp"
#include "common/net/client/level_cache.hpp"
#include "common/net/client/link_meter.hpp"
#include "common/net/client/predictor.hpp"
#include "common/net/client/session.hpp"
#include "common/replay/recorder.hpp"

#include <deque>
#include <utility>

namespace wd {

struct ClientOptions {
    Dial dial;
    JoinRequest request;
    std::optional<KnownServer> known;
    std::shared_ptr<LevelCache> levels = std::make_shared<LevelCache>();
    std::optional<ReplayFolder> replays;
    std::optional<TicketOptions> tickets;
};

/// A player or spectator in a room. It keeps the level and the newest view, and predicts the player's own wizard.
class Client {
public:
    /// A snapshot that has just been decoded.
    struct Arrival {
        std::uint32_t number;
        std::size_t size; ///< Of the snapshot, in bytes.
        /// How far the server has moved the player's wizard from where it was predicted to be.
        Vec2 correction;
        bool is_new_level; ///< Earlier views were of another level or match, so do not interpolate from them.
        View view;         ///< Its events are only those that no earlier arrival had.
    };

    explicit Client(ClientOptions options);

    /// Reads what the server has sent. `seconds` have passed since the last call.
    std::vector<Arrival> poll(float seconds);
    /// Advances the prediction by that long, and asks `steer` for the input of each tick that passes.
    /// Returns the predicted events of the player's own wizard.
    std::vector<Event> play(float seconds, const std::function<Input()>& steer);
    void request(const Message& message) { session_.send(Channel::reliable, encode(message)); }

    /// Why the connection has ended for good, or empty.
    const std::string& failure() const { return failure_; }
    Session& session() { return session_; }
    const Session& session() const { return session_; }
    const LinkMeter::Reading& link() const { return meter_.reading(); }
    /// The server has been silent for half a second, or is that far behind with the inputs.
    bool is_lagging() const;
    /// The answer to `Intent::list`.
    const std::optional<RoomList>& room_list() const { return room_list_; }
    const Roster& roster() const { return roster_; }
    const std::deque<Chat>& chat() const { return chat_; }
    std::size_t chat_count() const { return chat_count_; }
    /// Those since the last call. If there are many, the oldest are dropped.
    std::deque<Notice> take_notices() { return std::exchange(notices_, {}); }

    /// Whether it has a level and a view. The functions below need both.
    bool is_playing() const { return current_.level.content != nullptr; }
    bool is_spectator() const { return current_.seat == no_seat; }
    std::size_t seat() const { return current_.seat; }
    /// It changes whenever a new match starts.
    std::uint16_t match_number() const { return matches_seen_; }
    const Content& content() const {
        WD_ASSERT(is_playing());
        return *current_.level.content;
    }
    const View& view() const { return view_; }
    const FogMemory& fog_memory() const { return fog_memory_; }
    /// Not for a spectator.
    const Predictor& prediction() const { return predictor_; }
    const Wizard& self() const { return predictor_.self(); }
    /// The fraction of the next tick that has passed.
    float tick_share() const { return tick_share_; }

private:
    /// What a `LevelOffer` has announced.
    struct Epoch {
        ServedLevel level;
        std::uint8_t number = 0;
        std::optional<std::uint16_t> match; ///< As its room counts them.
        std::uint8_t seat = no_seat;
    };

    void handle(const Refusal& refusal);
    void handle(const RoomList& list) { room_list_ = list; }
    void handle(const Admission& admission);
    void handle(const LevelOffer& offer);
    void handle(const Roster& roster) { roster_ = roster; }
    void handle(const Chat& line);
    void handle(const Notice& notice);
    std::optional<Arrival> receive_snapshot(std::string_view bytes);
    void start_epoch();
    void record(const View& view);

    ClientOptions options_;
    Session session_;
    std::string failure_;
    LinkMeter meter_;
    std::optional<RoomList> room_list_;
    Roster roster_;
    std::deque<Chat> chat_;
    std::size_t chat_count_ = 0;
    std::deque<Notice> notices_;
    std::string token_;

    Epoch offered_; ///< It becomes `current_` with its first snapshot.
    Epoch current_;
    std::uint16_t matches_seen_ = 0;
    std::deque<Snapshot> history_;
    std::uint32_t newest_ = 0;
    bool has_snapshot_ = false; ///< Since the last reconnect.
    View view_;
    FogMemory fog_memory_;
    Predictor predictor_;
    float tick_share_ = 0;
    Tick ticks_unsent_ = 0;
    std::optional<Recorder> recorder_;
};

} // namespace wd
