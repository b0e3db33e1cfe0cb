#include "game/server/level_watcher.hpp"

#include "common/content/storage.hpp"
#include "common/core/text.hpp"

#include <utility>

namespace wd {

LevelWatcher::LevelWatcher(Server& server, std::vector<Path> files, const std::vector<ServedLevel>& levels, Log log)
    : server_(server), log_(std::move(log)) {
    for (std::size_t index = 0; index < files.size(); ++index)
        watched_.push_back({files[index], {}, levels[index].hash});
    thread_ = std::jthread([this](const std::stop_token& stop) {
        lower_thread_priority();
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(250)))
            for (std::size_t index = 0; index < watched_.size(); ++index) reload_if_changed(index);
    });
}

void LevelWatcher::reload_if_changed(std::size_t index) {
    Watched& watched = watched_[index];
    std::error_code missing;
    const std::pair written{std::filesystem::last_write_time(watched.file, missing),
                            std::filesystem::last_write_time(watched.rules, missing)};
    if (std::exchange(watched.written, written) == written) return;
    try {
        if (!has_ending(watched.file, pack_ending))
            watched.rules = find_rules(open_level(watched.file).pack.level.rules, folder_of(watched.file));
        const ServedLevel level = serve(load_pack(watched.file), watched.file.string());
        if (std::exchange(watched.hash, level.hash) == level.hash) return;
        server_.post([index, level](Server& server) { server.use_level(index, level); });
        log_(fmt::format("{} has changed, and the next matches play it", printable(watched.file.string(), 400)));
    } catch (const Error& error) {
        log_(fmt::format("the level stays as it was: {}", printable(error.what(), 600)));
    }
}

} // namespace wd
