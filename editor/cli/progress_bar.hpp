#pragma once

#include "editor/balance/progress.hpp"

#include <thread>

namespace wd {

/// While it lasts, it shows how far the work has come, on standard error if that is a terminal, and lets Ctrl+C stop
/// it.
class ProgressBar {
public:
    ProgressBar();

    Progress& progress() { return progress_; }

private:
    Progress progress_;
    std::jthread watcher_;
};

} // namespace wd
