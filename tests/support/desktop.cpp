#include "tests/support/desktop.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <thread>

namespace wd {

Desktop::Desktop(const std::string& size)
    : server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", home_.path(), "-screen", "0",
               size + "x24"}) {
    if (!eventually([&] { return server_.output().ends_with('\n'); }))
        fail("Xvfb did not start: {}", server_.messages());
    display_ = fmt::format(":{}", trimmed(server_.output()));
}

Words Desktop::environment() const {
    return {"DISPLAY=" + display_, "XDG_DATA_HOME=" + (home_ / "data").string(),
            "XDG_CONFIG_HOME=" + (home_ / "config").string(), "WAYLAND_DISPLAY=none"};
}

std::unique_ptr<Process> Desktop::start(const Words& command, const std::string& wanted, Words more_environment) const {
    std::ranges::copy(environment(), std::back_inserter(more_environment));
    auto program = std::make_unique<Process>(command, more_environment, home_.path());
    if (!eventually([&] { return title().find(wanted) != std::string::npos; }, 40))
        fail("no window opened: {}", program->messages());
    return program;
}

std::string Desktop::title() const {
    return std::string(trimmed(
        run_command({"xdotool", "search", "--onlyvisible", "--name", "Wizard Duel", "getwindowname"}, environment())
            .output));
}

std::string Desktop::pixels(const Rect& area) const {
    // An XWD file: big-endian words, a colour table of 12 bytes an entry, then the rows.
    const std::string screen = read_file(home_ / "Xvfb_screen0");
    const auto word = [&](std::size_t index) {
        std::size_t value = 0;
        for (const char byte : screen.substr(4 * index, 4)) value = value << 8U | static_cast<unsigned char>(byte);
        return value;
    };
    const std::size_t first = word(0) + 12 * word(19) + 4 * static_cast<std::size_t>(area.low.x);
    std::string part;
    for (auto row = static_cast<std::size_t>(area.low.y); row < static_cast<std::size_t>(area.high.y); ++row)
        part += screen.substr(first + row * word(12), 4 * static_cast<std::size_t>(area.size().x));
    return part;
}

int Desktop::count_pixels(const Rect& area, Color color) const {
    const std::string all = pixels(area);
    const std::string wanted{static_cast<char>(color.blue), static_cast<char>(color.green),
                             static_cast<char>(color.red)};
    int count = 0;
    for (std::size_t at = 0; at < all.size(); at += 4) count += all.compare(at, 3, wanted) == 0 ? 1 : 0;
    return count;
}

void Desktop::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    if (const Outcome outcome = run_command(arguments, environment()); outcome.status != 0)
        fail("xdotool failed: {}", outcome.messages);
}

void Desktop::keys(const Words& names) const {
    for (const std::string& name : names) xdotool({"key", name});
}

void Desktop::type(const std::string& text) const { xdotool({"type", text}); }
void Desktop::move(Vec2 to) const { xdotool({"mousemove", fmt::format("{:.0f}", to.x), fmt::format("{:.0f}", to.y)}); }

void Desktop::click(Vec2 at, int button) const {
    move(at);
    xdotool({"click", std::to_string(button)});
}

void Desktop::drag(Vec2 from, Vec2 to) const {
    move(from);
    xdotool({"mousedown", "1"});
    for (const float share : {0.25F, 0.5F, 0.75F, 1.F}) move(from + (to - from) * share);
    xdotool({"mouseup", "1"});
}

void Desktop::settle(const Process& program) {
    eventually([&] {
        const double before = program.cpu_seconds();
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        return program.cpu_seconds() == before;
    });
}

} // namespace wd
