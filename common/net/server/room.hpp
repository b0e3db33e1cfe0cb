#pragma once

#include "common/net/server/server_match.hpp"

#include <list>

namespace wd {

struct RoomOptions {
    bool against_bots = false; ///< It starts with its first player, without waiting for an opponent.
    BotKind bots;
    std::optional<ReplayFolder> replays;
    Log log;
};

/// Players and spectators, their lobby, and one match after another. Bots take the seats that no player has.
class Room {
public:
    Room(std::string code, bool is_private, ServedLevel level, RoomOptions options, std::uint64_t seed);

    RoomSummary summary() const;
    const std::string& code() const { return code_; }
    bool is_private() const { return is_private_; }
    bool is_in_lobby() const { return in_lobby_; }
    bool has_free_seat() const { return free_seat(Team::one) || free_seat(Team::two); }
    bool has_spectator_slot() const;
    /// It has no player, and holds no seat for one. Spectators do not count.
    bool is_empty() const { return players_on(Team::one) + players_on(Team::two) == 0; }
    bool holds_seat_for(std::string_view token) const;
    const World& world() const { return match_.world(); }

    /// A player gets a seat on the team with fewer. The caller must have checked that there is a place.
    void admit(SecureLink link, const Hello& hello);
    /// Takes effect with the next match.
    void use_level(ServedLevel level);
    /// Takes effect at once, in the running match too.
    void edit_level(ServedLevel level);
    void tick();
    /// Disconnects everyone, and tells them why.
    void close(const std::string& reason);

private:
    /// A player or a spectator.
    struct Participant {
        std::string name;
        std::string token;
        std::uint8_t seat = no_seat;
        Readiness readiness = Readiness::not_yet;
        std::optional<RemoteClient> connection; ///< Nothing while disconnected.
        Tick ticks_away = 0;
        bool has_left = false;
    };

    Team team_of(std::uint8_t seat) const {
        return seat == no_seat ? Team::neutral : match_.world().wizards[seat].team;
    }
    int players_on(Team team) const;
    std::optional<std::uint8_t> free_seat(Team team) const;
    std::uint8_t fairest_seat() const;
    Roster roster() const;
    /// Sends a `Notice` to everyone else.
    void announce(NoticeKind kind, const Participant& player);
    void receive_from(Participant& participant);
    void handle(Participant& participant, const SetReady& request);
    void handle(Participant& participant, const TakeSeat& request);
    void handle(Participant& participant, const SetBots& request);
    void handle(Participant& participant, const Chat& request);
    void handle(Participant& participant, const Goodbye& request);
    bool has_both_teams() const;
    bool can_start() const;
    void reset_match();
    void start_match();
    void assign_bots();
    void step_match();
    void send_snapshots();
    void log(const std::string& line) const;

    std::string code_;
    bool is_private_;
    RoomOptions options_;
    Random seeds_;
    ServedLevel level_;
    ServerMatch match_;
    std::list<Participant> participants_; ///< In the order that they joined.
    bool in_lobby_ = true;
    bool has_played_ = false;
    Tick lobby_ticks_ = 0;
    bool roster_changed_ = false;
    std::uint64_t ticks_ = 0;
};

} // namespace wd
