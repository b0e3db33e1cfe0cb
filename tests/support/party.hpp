#pragma once

#include "common/net/client/autopilot.hpp"
#include "common/net/server/server.hpp"
#include "tests/support/bad_link.hpp"
#include "tests/support/stage.hpp"

#include <list>

namespace wd {

/// A server and its clients, each behind a bad link of its own, all ticked by the test.
class Party {
public:
    struct Player {
        explicit Player(BadLink& own) : link(own) {}

        BadLink& link;
        std::optional<Client> client; ///< Reset it to leave.
        std::function<Input(const Client&)> steer = [](const Client&) { return Input{}; };
        std::function<void(const Client::Arrival&)> on_arrival;
        float clock_rate = 1;
        bool is_frozen = false;

        Client* operator->() { return &*client; }
        void use_bot(std::uint64_t seed) {
            steer = [pilot = Autopilot({}, seed)](const Client& own) mutable { return pilot.steer(own); };
        }
    };

    explicit Party(ServerOptions options = {}, const Pack& pack = shipped("crossing"));

    Party(const Party&) = delete;
    Party& operator=(const Party&) = delete;
    ~Party();

    /// It returns at once.
    Player& add(ClientOptions options = {}, LinkQuality quality = lossy_link);
    /// It runs until the client plays, fails, has a list of rooms or doubts the key.
    Player& join(ClientOptions options = {}, LinkQuality quality = lossy_link);

    void run(float seconds);
    /// Returns whether the condition came to hold.
    bool run_until(const std::function<bool()>& condition, float most_seconds = 30);

    /// As after a crash: it says no goodbye, and keeps only its key.
    void restart_server();
    Server& server() { return *server_; }
    const World& world() const { return server_->rooms().front().room.world(); }

    std::uint32_t remote_ip = 0; ///< The address of the players who are added from now on.

private:
    void tick();

    ServerOptions options_;
    std::list<BadLink> links_;
    std::optional<Server> server_;
    std::list<Player> players_;
};

/// With `PATH=VALUE` changes in its level.
Pack with_changes(Pack pack, const Names& changes);

struct LossyMatches {
    int finished = 0;
    int disagreements = 0; ///< On a match's result, between the server and a player.
    std::size_t spells_used = 0;
    // Of snapshots that nothing of an enemy's could have changed.
    std::int64_t snapshots = 0;
    std::int64_t corrections = 0;
    std::int64_t large_corrections = 0; ///< Of 2 units or more.
};

/// Two bots play that many matches of `crossing`, over `lossy_link`.
LossyMatches play_lossy_matches(int matches, std::uint64_t seed);

} // namespace wd
