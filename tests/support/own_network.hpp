#pragma once

#include "tests/support/process.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace wd {

/// Runs `ip` with those arguments.
inline void run_ip(const std::string& arguments) {
    const Outcome outcome = run_command({"sh", "-c", "PATH=$PATH:/usr/sbin ip " + arguments});
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
}

/// Runs part of a test in a child process, as the root of a network that has only loopback, and of its own mounts.
inline void in_own_network(const std::function<void()>& body) {
    const std::string user_map = fmt::format("0 {} 1", ::geteuid());
    const std::string group_map = fmt::format("0 {} 1", ::getegid());
    std::fflush(nullptr);
    const int child = ::fork();
    if (child == 0) {
        const auto enter = [&] {
            ASSERT_EQ(::unshare(CLONE_NEWUSER | CLONE_NEWNET | CLONE_NEWNS), 0) << "no namespace can be made";
            ::prctl(PR_SET_PDEATHSIG, SIGKILL);
            append_to_file("/proc/self/uid_map", user_map);
            append_to_file("/proc/self/setgroups", "deny");
            append_to_file("/proc/self/gid_map", group_map);
            ASSERT_NO_FATAL_FAILURE(run_ip("link set lo up"));
            body();
        };
        try {
            enter();
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what();
        }
        std::fflush(nullptr);
        std::_Exit(testing::Test::HasFailure() ? 1 : 0);
    }
    int status = -1;
    ::waitpid(child, &status, 0);
    EXPECT_EQ(status, 0) << "the part in its own network has failed";
}

} // namespace wd
