#include "editor/cli/progress_bar.hpp"

#include "common/core/platform.hpp"

#include <fmt/core.h>

#include <condition_variable>

namespace wd {
namespace {

void watch(const std::stop_token& ended, Progress& progress) {
    constexpr std::size_t width = 30;
    const bool on_terminal = messages_go_to_terminal();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!pause.wait_for(lock, ended, std::chrono::milliseconds(80), [&] { return ended.stop_requested(); })) {
        if (stop_requested()) progress.stopped = true;
        if (on_terminal)
            fmt::print(stderr, "\r[{:<{}}] {} of {} fights",
                       std::string(static_cast<std::size_t>(width * progress.share()), '#'), width,
                       progress.done.load(), progress.total.load());
    }
    if (on_terminal) std::fputs("\r\x1b[K", stderr);
}

} // namespace

ProgressBar::ProgressBar() : watcher_(watch, std::ref(progress_)) { catch_stop_signals(); }

} // namespace wd
