#pragma once

#include "common/net/server/broadcast.hpp"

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
    bool has_room_to_watch() const;
    /// It has no player, nor a seat that is kept for one.
    bool is_deserted() const { return players_on(Team::one) + players_on(Team::two) == 0; }
    bool keeps_seat_for(std::string_view token) const;
    const Broadcast& broadcast() const { return broadcast_; }

    /// A player gets a seat on the team with fewer. The room must have a place for what `hello` asks.
    void admit(SecureLink link, const Hello& hello);
    /// For the next match.
    void use_level(ServedLevel level);
    /// For the match that is running too.
    void edit_level(ServedLevel level);
    void tick();
    /// Sends everyone away, and tells them why.
    void close(const std::string& reason);

private:
    struct Person {
        std::string name;
        std::string token;
        std::uint8_t seat = no_seat;
        Readiness readiness = Readiness::not_yet;
        std::optional<Member> member; ///< Nothing while cut off.
        Tick away = 0;
        bool has_left = false;
    };

    Team team_of(std::uint8_t seat) const {
        return seat == no_seat ? Team::neutral : broadcast_.world().wizards[seat].team;
    }
    int players_on(Team team) const;
    std::optional<std::uint8_t> free_seat(Team team) const;
    std::uint8_t fairest_seat() const;
    Roster roster() const;
    /// Tells the others.
    void announce(NoticeKind kind, const Person& player);
    void attend(Person& person);
    void handle(Person& person, const SetReady& request);
    void handle(Person& person, const TakeSeat& request);
    void handle(Person& person, const SetBots& request);
    void handle(Person& person, const Chat& request);
    void handle(Person& person, const Goodbye& request);
    bool has_two_sides() const;
    bool can_start() const;
    void set_stage();
    void start_match();
    void assign_bots();
    void play();
    void send_snapshots();
    void log(const std::string& line) const;

    std::string code_;
    bool is_private_;
    RoomOptions options_;
    Random seeds_;
    ServedLevel level_;
    Broadcast broadcast_;
    std::list<Person> people_; ///< In the order that they came.
    bool in_lobby_ = true;
    bool has_played_ = false;
    Tick lobby_ticks_ = 0;
    bool roster_changed_ = false;
    std::uint64_t frame_ = 0;
};

} // namespace wd
