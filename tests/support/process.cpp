#include "tests/support/process.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace wd {

Process::Process(Words command, const Words& environment, const Path& folder) {
    if (const Path ours = data_folder().parent_path().parent_path() / "bin" / command[0]; std::filesystem::exists(ours))
        command[0] = ours.string();
    command.insert(command.begin(), environment.begin(), environment.end());
    // Unless the test says otherwise, a program has folders of its own, makes no sound, and tells of OpenGL's errors.
    command.insert(command.begin(),
                   {"env", "XDG_DATA_HOME=" + logs_.path().string(), "XDG_CONFIG_HOME=" + logs_.path().string(),
                    "ALSOFT_DRIVERS=null", "MESA_DEBUG=1"});
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const int output = ::open((logs_ / "output").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    const int messages = ::open((logs_ / "messages").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

    id_ = ::fork();
    if (id_ == 0) {
        // So that a test that is killed leaves nothing running.
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        ::dup2(output, STDOUT_FILENO);
        ::dup2(messages, STDERR_FILENO);
        if (folder.empty() || ::chdir(folder.c_str()) == 0) ::execvp(arguments[0], arguments.data());
        ::_exit(127);
    }
    ::close(output);
    ::close(messages);
    if (id_ < 0) fail("cannot start a process");
}

Process::~Process() {
    stop();
    if (check_messages != nullptr) check_messages(messages());
}

void Process::stop() {
    if (status_) return;
    signal(SIGTERM);
    if (wait(3)) return;
    signal(SIGKILL);
    wait();
}

void Process::signal(int number) const {
    if (!status_) ::kill(id_, number);
}

std::optional<int> Process::wait(double seconds) {
    eventually(
        [&] {
            int status = 0;
            if (!status_ && ::waitpid(id_, &status, WNOHANG) == id_)
                status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
            return status_.has_value();
        },
        seconds);
    return status_;
}

double Process::cpu_seconds() const {
    const std::string line = read_file(fmt::format("/proc/{}/stat", id_));
    const std::vector<std::string_view> fields = split(std::string_view(line).substr(line.rfind(')')), ' ');
    return (parse_number<double>(fields[12]).value() + parse_number<double>(fields[13]).value()) /
           static_cast<double>(::sysconf(_SC_CLK_TCK));
}

double resident_kib_of(int process) {
    return std::stod(rest_of_line(read_file(fmt::format("/proc/{}/status", process)), "VmRSS:"));
}

int thread_count_of(int process) {
    return std::stoi(rest_of_line(read_file(fmt::format("/proc/{}/status", process)), "Threads:"));
}

Outcome run_command(Words command, const Words& environment, const Path& folder) {
    Process process(std::move(command), environment, folder);
    const int status = process.wait(220).value_or(-1);
    return {status, process.output(), process.messages()};
}

bool eventually(const std::function<bool()>& condition, double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    for (int wait_ms = 1; !condition(); wait_ms = std::min(2 * wait_ms, 20)) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(wait_ms));
    }
    return true;
}

std::string rest_of_line(const std::string& text, std::string_view marker) {
    const std::size_t start = text.find(marker);
    const std::size_t end = text.find('\n', start);
    return end == std::string::npos ? "" : text.substr(start + marker.size(), end - start - marker.size());
}

} // namespace wd
