#pragma once

#include "common/net/client/client.hpp"
#include "common/play/panel.hpp"

namespace wd {

/// A room's chat.
class ChatBox {
public:
    /// The last lines and a field to type in, in a panel.
    void draw_in(const Panel& panel, Client& client);
    /// Over a match: new lines for a while, and a field that Enter opens.
    void draw_over(Frontend frontend, Client& client);

    bool is_open() const { return open_; }

private:
    void say(Client& client);

    std::string typed_;
    bool open_ = false;
    std::size_t lines_seen_ = 0;
    std::deque<double> shown_at_; ///< When each of the last lines appeared, the newest first.
};

} // namespace wd
