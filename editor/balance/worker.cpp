#include "editor/balance/worker.hpp"

#include "common/core/platform.hpp"

namespace wd {

void Worker::start(Job job) {
    stop();
    run_ = std::make_shared<Run>();
    run_->job = std::move(job);
    const std::lock_guard lock(mutex_);
    waiting_ = run_;
    given_.notify_one();
}

void Worker::stop() {
    if (run_) run_->progress.stopped = true;
}

void Worker::serve(const std::stop_token& closing) {
    lower_thread_priority();
    std::unique_lock lock(mutex_);
    while (given_.wait(lock, closing, [&] { return waiting_ != nullptr; })) {
        const std::shared_ptr<Run> run = std::exchange(waiting_, nullptr);
        lock.unlock();
        try {
            std::exchange(run->job, nullptr)(run->progress);
        } catch (const std::exception& error) {
            run->failure = error.what();
        }
        run->ended = true;
        lock.lock();
    }
}

} // namespace wd
