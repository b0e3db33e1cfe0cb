#pragma once

#include "common/bots/fight.hpp"
#include "common/net/connection.hpp"
#include "common/net/input_queue.hpp"

#include <functional>

namespace wd {

/// A level that is ready to be played and to be sent.
struct ServedLevel {
    SharedContent content;
    std::shared_ptr<const std::string> pack;
};

/// Throws an Error after `source_name` if the level cannot be played.
ServedLevel serve(const Pack& pack, const std::string& source_name);

using Log = std::function<void(const std::string& line)>;

struct RoomOptions {
    bool against_bots = false; ///< It starts with its first player, without waiting for an opponent.
    BotKind bots;
    Log log;
};

/// One match and its players. Bots take the seats that no player has, and a new match follows each.
class Room {
public:
    Room(ServedLevel level, RoomOptions options, std::uint64_t seed);

    bool has_free_seat() const;
    bool is_deserted() const;
    bool is_waiting() const { return waiting_; }

    /// Gives the player a seat on the team with fewer players.
    void seat(std::unique_ptr<Connection> connection, const std::string& name);

    void tick();

private:
    struct Player {
        std::unique_ptr<Connection> connection;
        std::string name;
        InputQueue inputs;
        std::vector<Event> events; ///< Since its last snapshot.
    };

    int players_on(Team team) const;
    bool listen_to(Player& player);
    void start_match();
    void play();
    void send_roster();
    void send_views(Team team);
    void log(const std::string& line) const;

    ServedLevel level_;
    RoomOptions options_;
    Random seeds_;
    Fight fight_;
    std::vector<std::optional<Player>> seats_;
    bool waiting_ = true;
    std::uint32_t frame_ = 0;
    Snapshot snapshot_;
};

/// As in `Round 2: team 1 wins (2-0)`, for a round that is decided.
std::string describe_result(const Match& match);

} // namespace wd
