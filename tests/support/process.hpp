#pragma once

#include "tests/support/files.hpp"

#include <optional>
#include <vector>

namespace wd {

using Words = std::vector<std::string>;

double resident_kib_of(int process);
int thread_count_of(int process);

/// A child process, whose output goes to files. It is killed when this ends.
class Process {
public:
    /// `environment` holds `NAME=VALUE` to add. The program is looked for among ours, and then on the PATH.
    explicit Process(Words command, const Words& environment = {}, const Path& folder = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Is given the messages of each process that has ended.
    static inline void (*check_messages)(const std::string&) = nullptr;

    std::string output() const { return read_file(logs_ / "output"); }
    std::string messages() const { return read_file(logs_ / "messages"); }

    /// The exit status, or 128 plus the signal; nothing if it still runs after that long.
    std::optional<int> wait(double seconds = 60);
    void signal(int number) const;

    /// Processor time so far, of all its threads.
    double cpu_seconds() const;
    double resident_kib() const { return resident_kib_of(id_); }
    int thread_count() const { return thread_count_of(id_); }

private:
    void stop();

    TempFolder logs_;
    int id_ = -1;
    std::optional<int> status_;
};

struct Outcome {
    int status;
    std::string output;
    std::string messages;
};

Outcome run_command(Words command, const Words& environment = {}, const Path& folder = {});

/// Asks again and again, for at most that long.
bool eventually(const std::function<bool()>& condition, double seconds = 20);

/// What follows the first `marker` in the text, to the end of its line; empty until that line is whole.
std::string rest_of_line(const std::string& text, std::string_view marker);

} // namespace wd
