#pragma once

#include "common/net/server/handshaker.hpp"
#include "common/net/server/room.hpp"

#include <concepts>
#include <list>
#include <mutex>

namespace wd {

struct ServerOptions {
    std::vector<ServedLevel> levels; ///< New rooms take them in turn.
    KeyPair key = KeyPair::generate();
    std::string name; ///< For the list of games on the local network.
    std::string password;
    std::size_t max_rooms = 1;
    bool private_rooms = false;        ///< Players may open their own, and upload a level, which a thread checks.
    std::optional<std::uint64_t> seed; ///< With none, each room gets one that nobody can guess.
    RoomOptions room;
};

/// Accepts connections from its listeners, and puts the clients in rooms. Solo play, hosting and wizard-server all use
/// it. It has no thread or clock of its own: drive it with `tick`, `advance` or `run`.
class Server {
public:
    explicit Server(ServerOptions options);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    /// Tells every client that it stops.
    ~Server();

    /// Constructs a listener, and polls it from now on. Clients of all listeners share the rooms and the limits.
    template <std::derived_from<Listener> Transport, class... Arguments> Transport& listen(Arguments&&... arguments) {
        auto listener = std::make_unique<Transport>(std::forward<Arguments>(arguments)...);
        Transport& added = *listener;
        listeners_.push_back(std::move(listener));
        return added;
    }
    /// Takes a connection as if a listener had accepted it.
    void admit(std::unique_ptr<Connection> connection) { handshaker_.add(std::move(connection)); }

    /// Replaces one of its levels. Each room that has it takes the new one for its next match.
    void use_level(std::size_t index, const ServedLevel& level);
    /// Replaces its first level, in running matches too. No message from a client does this.
    void edit_level(const ServedLevel& level);
    /// Runs the task at the start of the next tick. This is the only function that another thread may call.
    void post(std::function<void(Server&)> task);

    /// One tick of every listener, handshake and room. It does not block.
    void tick();
    /// Runs the ticks that fall due in that much more time, for a caller that has its own frame loop. Time beyond
    /// `max_ticks_per_frame` is dropped, so after a stall the match goes on from where it was.
    void advance(float seconds);

    struct RunStats {
        std::uint64_t ticks = 0;
        std::uint64_t late = 0; ///< Those that began a whole tick behind time.
        double seconds = 0;
    };
    /// Blocks, and ticks 60 times a second by the real clock for as long as `keep_going` says so.
    RunStats run(const std::function<bool()>& keep_going);

    struct Entry {
        template <class... Arguments>
        explicit Entry(std::optional<std::size_t> index, Arguments&&... arguments)
            : room(std::forward<Arguments>(arguments)...), level(index) {}

        Room room;
        std::optional<std::size_t> level; ///< Its index in `ServerOptions::levels`, or nothing for an upload.
        double overtime = 0;              ///< CPU seconds past what an uploaded level is allowed.
    };
    const std::list<Entry>& rooms() const { return rooms_; }

private:
    void run_posted_tasks();
    void place(JoiningClient& client);
    Room* room_with_seat_for(std::string_view token);
    Room& find_room(const JoiningClient& client);
    Room& open_room(bool is_private, const std::optional<ServedLevel>& uploaded);
    void tick(Entry& entry) const;
    void advertise();

    ServerOptions options_;
    std::vector<std::unique_ptr<Listener>> listeners_;
    Handshaker handshaker_;
    std::list<Entry> rooms_;
    std::size_t rooms_opened_ = 0;
    std::uint64_t ticks_ = 0;
    float ticks_due_ = 0;
    std::mutex tasks_mutex_;
    std::vector<std::function<void(Server&)>> tasks_;
};

} // namespace wd
