#pragma once

#include "common/net/client/link_meter.hpp"
#include "common/net/client/predictor.hpp"
#include "common/net/client/session.hpp"
#include "common/net/protocol/served_level.hpp"
#include "common/replay/recorder.hpp"

namespace wd {

struct ClientOptions {
    Dial dial;
    JoinRequest request;
    std::optional<KnownServer> known;
    std::shared_ptr<LevelCache> levels = std::make_shared<LevelCache>();
    std::optional<ReplayFolder> replays;
    std::optional<TicketOptions> tickets;
};

/// A player's or a spectator's end of a room: it keeps the level and the newest view, and predicts the own wizard.
class Client {
public:
    struct Arrival {
        std::uint32_t number;
        std::size_t size; ///< Of the snapshot, in bytes.
        /// How far the server has moved the player's wizard from where it was predicted to be.
        Vec2 correction;
        bool is_new_level; ///< The views before it were of another level, or of another match.
        View view;         ///< With only the events that no arrival has had before.
    };

    explicit Client(ClientOptions options);

    /// Takes in what has come. `seconds` have passed since the last call.
    std::vector<Arrival> poll(float seconds);
    /// Moves the player's clock on by that long, and asks `steer` for the input of each tick that passes.
    /// Returns what the player's own wizard is predicted to have cast in them.
    std::vector<Event> play(float seconds, const std::function<Input()>& steer);
    void request(const Message& message) { session_.send(Channel::reliable, encode(message)); }

    /// Why it is over; empty while it is not.
    const std::string& failure() const { return failure_; }
    Session& session() { return session_; }
    const Session& session() const { return session_; }
    const LinkMeter::Reading& link() const { return meter_.reading(); }
    /// The server is silent, or inputs take half a second to show there.
    bool is_lagging() const;
    /// The answer to `Intent::list`.
    const std::optional<RoomList>& room_list() const { return room_list_; }
    const Roster& roster() const { return roster_; }
    const std::deque<Chat>& chat() const { return chat_; }
    std::size_t chat_count() const { return chat_count_; }
    /// Those since the last call, or the newest of them if there are many.
    std::deque<Notice> take_notices() { return std::exchange(notices_, {}); }

    /// Whether it has a level and a view, which all that follows needs.
    bool is_playing() const { return shown_.level.content != nullptr; }
    bool is_spectator() const { return shown_.seat == no_seat; }
    std::size_t seat() const { return shown_.seat; }
    /// It changes with each match that is shown.
    std::uint16_t match_number() const { return matches_shown_; }
    const Content& content() const { return *shown_.level.content; }
    const View& view() const { return view_; }
    const FogMemory& fog_memory() const { return fog_memory_; }
    /// Not for a spectator.
    const Predictor& prediction() const { return predictor_; }
    const Wizard& self() const { return predictor_.self(); }
    /// How much of the next tick has passed.
    float tick_share() const { return tick_share_; }

private:
    struct Staging {
        ServedLevel level;
        std::uint8_t epoch = 0;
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
    std::optional<Arrival> accept(std::string_view bytes);
    void change_stage();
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

    Staging offered_; ///< It is shown from its first snapshot on.
    Staging shown_;
    std::uint16_t matches_shown_ = 0;
    std::deque<Snapshot> history_;
    std::uint32_t newest_ = 0;
    bool in_step_ = false; ///< This connection has brought a snapshot.
    View view_;
    FogMemory fog_memory_;
    Predictor predictor_;
    float tick_share_ = 0;
    Tick ticks_unsent_ = 0;
    std::optional<Recorder> recorder_;
};

} // namespace wd
