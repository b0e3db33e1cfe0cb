#pragma once

#include "common/core/error.hpp"
#include "tests/support/process.hpp"

namespace wd {

/// wizard-server on a free port of loopback.
struct RunningServer {
    explicit RunningServer(const Words& options)
        : process(with_options({"wizard-server", "--bind", "127.0.0.1", "--port", "0"}, options)) {
        if (!eventually([&] { return !rest_of_line(process.messages(), "UDP port ").empty(); }))
            fail("no server: {}", process.messages());
        port = static_cast<std::uint16_t>(std::stoi(rest_of_line(process.messages(), "UDP port ")));
    }

    static Words with_options(Words command, const Words& options) {
        command.insert(command.end(), options.begin(), options.end());
        return command;
    }

    std::string address() const { return fmt::format("127.0.0.1:{}", port); }

    Words bots(int count, int seconds) const {
        return {"wizard-tool",           "bots",  "--connect", address(), "--count", std::to_string(count), "--seconds",
                std::to_string(seconds), "--json"};
    }

    Process process;
    std::uint16_t port = 0;
};

} // namespace wd
