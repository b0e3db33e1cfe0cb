#include "editor/cli/progress_bar.hpp"

#include "common/core/platform.hpp"

#include <fmt/core.h>

namespace wd {

ProgressBar::ProgressBar(int total) : total_(total), on_terminal_(messages_go_to_terminal()) {}

ProgressBar::~ProgressBar() {
    if (shown_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::update(int done) {
    if (!on_terminal_) return;
    const std::lock_guard lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now - last_shown_ < std::chrono::milliseconds(100)) return;
    last_shown_ = now;
    shown_ = true;
    constexpr std::size_t width = 30;
    fmt::print(stderr, "\r[{:<{}}] {} of {}", std::string(width * done / total_, '#'), width, done, total_);
}

} // namespace wd
