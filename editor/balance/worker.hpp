#pragma once

#include "editor/balance/progress.hpp"

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

namespace wd {

/// A thread of low priority that runs the newest job that it was given. No call waits for it.
class Worker {
public:
    using Job = std::function<void(Progress&)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { stop(); }

    /// Stops the job before it.
    void start(Job job);
    void stop();

    // These are about the newest job.
    bool is_busy() const { return run_ && !run_->ended; }
    float share_done() const { return run_ ? run_->progress.share() : 0; }
    /// What it threw, once it has ended.
    std::string failure() const { return run_ && run_->ended ? run_->failure : ""; }

private:
    struct Run {
        Job job;
        Progress progress;
        std::string failure;
        std::atomic<bool> ended{false};
    };

    void serve(const std::stop_token& closing);

    std::shared_ptr<Run> run_;
    std::mutex mutex_;
    std::condition_variable_any given_;
    std::shared_ptr<Run> waiting_;
    std::jthread thread_{[this](const std::stop_token& closing) { serve(closing); }};
};

/// Where a job leaves what it has for another thread to take.
template <class T> class Mailbox {
public:
    template <class Write> void post(const Write& write) {
        const std::lock_guard lock(mutex_);
        write(letter_);
    }

    T take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(letter_, {});
    }

private:
    std::mutex mutex_;
    T letter_{};
};

/// A worker, with the latest result that its job has published.
template <class Result> class Background {
public:
    using Publish = std::function<void(Result)>;

    void start(std::function<void(Progress&, const Publish&)> job) {
        clear();
        worker.start([job = std::move(job), mailbox = mailbox_](Progress& progress) {
            job(progress, [&](Result result) {
                mailbox->post([&](std::optional<Result>& letter) { letter = std::move(result); });
            });
        });
    }

    void clear() {
        worker.stop();
        latest_.reset();
        mailbox_ = std::make_shared<Mailbox<std::optional<Result>>>();
    }

    const std::optional<Result>& latest() {
        if (std::optional<Result> letter = mailbox_->take()) latest_ = std::move(letter);
        return latest_;
    }

    Worker worker;

private:
    std::shared_ptr<Mailbox<std::optional<Result>>> mailbox_ = std::make_shared<Mailbox<std::optional<Result>>>();
    std::optional<Result> latest_;
};

} // namespace wd
