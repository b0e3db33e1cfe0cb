#pragma once

#include "common/net/client/client.hpp"
#include "common/play/frontend.hpp"

#include <deque>

namespace wd {

/// Shows who has joined, left or been disconnected, for a few seconds in the top left corner.
class NoticeFeed {
public:
    void draw(Frontend frontend, Client& client);

private:
    struct Line {
        Notice notice;
        double shown_at;
    };

    std::deque<Line> lines_;
};

} // namespace wd
