#pragma once

#include "common/net/server/server.hpp"

#include <thread>

namespace wd {

/// Hot-reloads a server's levels when a level's file or its rule set changes. It polls them on a thread of its own.
class LevelWatcher {
public:
    /// `levels` are what the files held when the server started.
    LevelWatcher(Server& server, std::vector<Path> files, const std::vector<ServedLevel>& levels, Log log);

private:
    struct Watched {
        Path file;
        Path rules;
        std::string hash;
        std::pair<std::filesystem::file_time_type, std::filesystem::file_time_type> written;
    };

    void reload_if_changed(std::size_t index);

    Server& server_;
    Log log_;
    std::vector<Watched> watched_;
    std::jthread thread_;
};

} // namespace wd
