#pragma once

#include "common/net/client/client.hpp"
#include "common/play/frontend.hpp"

namespace wd {

/// Tells for a while who has come, gone or been cut off, in the top left corner.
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
