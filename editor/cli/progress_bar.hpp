#pragma once

#include <chrono>
#include <mutex>

namespace wd {

/// Shows how far long work has come, on standard error, if that is a terminal. Any thread may update it.
class ProgressBar {
public:
    explicit ProgressBar(int total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void update(int done);

private:
    int total_;
    bool on_terminal_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
};

} // namespace wd
