#pragma once

#include "common/net/connection.hpp"
#include "common/net/messages.hpp"

#include <deque>

namespace wd {

struct Credentials {
    std::string name;
    std::string password;
};

/// A player's end of a match: it joins, sends inputs, collects views, and predicts the player's own wizard.
class Client {
public:
    struct Arrival {
        std::uint32_t frame;
        View view;
    };

    Client(std::unique_ptr<Connection> connection, Credentials credentials);

    /// Takes in what has arrived. `seconds` have passed since the last call.
    std::vector<Arrival> poll(float seconds);

    /// Call it once for each tick, while it is playing.
    void send(const Input& input);

    /// Why it is over; empty while it is not.
    const std::string& failure() const { return failure_; }

    /// Whether it has a level and a view, which all that follows needs.
    bool is_playing() const { return playing_; }

    const Content& content() const { return *content_; }
    const View& view() const { return latest_.view; }
    const Recall& recall() const { return recall_; }
    const Roster& roster() const { return roster_; }
    std::size_t seat() const { return seat_; }
    std::optional<int> ping_milliseconds() const { return connection_->ping_milliseconds(); }

    /// The player's wizard with every input sent so far applied, and the tick that this is for.
    const Wizard& self() const { return predicted_.wizards[seat_]; }
    Tick predicted_tick() const { return predicted_.tick; }

private:
    void handle(const Challenge& challenge);
    void handle(const Refusal& refusal);
    void handle(const Welcome& welcome);
    void handle(const Roster& roster);
    void handle(const SnapshotPart& part);
    void accept(std::uint32_t frame, Snapshot snapshot);
    void predict(const Input& input);

    std::unique_ptr<Connection> connection_;
    Credentials credentials_;
    std::string failure_;
    bool greeted_ = false;
    bool playing_ = false;
    float silence_ = 0;

    SharedContent content_;
    std::size_t seat_ = 0;
    Roster roster_;
    SnapshotPart assembly_;
    Snapshot latest_;
    std::vector<Arrival> arrivals_;
    Recall recall_;

    std::deque<Input> unacknowledged_;
    std::uint32_t last_sent_ = 0;
    World predicted_;
};

} // namespace wd
