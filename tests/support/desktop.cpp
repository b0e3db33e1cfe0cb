#include "tests/support/desktop.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <fstream>
#include <thread>

namespace wd {

std::string with_mock(std::string_view name) {
    return fmt::format("LD_PRELOAD={}/../../tests/libmock_{}.so", data_folder().string(), name);
}

Desktop::Desktop(const std::string& size, WindowManager manager)
    : server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", home_.path(), "-screen", "0",
               size + "x24"}) {
    if (!eventually([&] { return server_.output().ends_with('\n'); }))
        fail("Xvfb did not start: {}", server_.messages());
    display_ = fmt::format(":{}", trimmed(server_.output()));
    if (manager == WindowManager::none) return;
    // It runs this command once it is ready for windows.
    manager_.emplace(Words{"openbox", "--sm-disable", "--startup", "echo ready"},
                     Words{"DISPLAY=" + display_, "HOME=" + home_.path().string()});
    if (!eventually([&] { return manager_->output().find("ready") != std::string::npos; }))
        fail("openbox did not start: {}", manager_->messages());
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

std::string Desktop::window_id() const {
    return rest_of_line(run({"xdotool", "search", "--onlyvisible", "--name", "Wizard Duel"}), "");
}

Rect Desktop::window() const {
    const std::string facts = run({"xwininfo", "-id", window_id()});
    const auto fact = [&](std::string_view name) { return parse_number<float>(rest_of_line(facts, name)).value(); };
    const Vec2 corner{fact("Absolute upper-left X:"), fact("Absolute upper-left Y:")};
    return {corner, corner + Vec2{fact("Width:"), fact("Height:")}};
}

void Desktop::resize(Vec2 size) const {
    run({"wmctrl", "-i", "-r", window_id(), "-b", "remove,maximized_vert,maximized_horz"});
    run({"wmctrl", "-i", "-r", window_id(), "-e", fmt::format("0,0,0,{:.0f},{:.0f}", size.x, size.y)});
    if (!eventually([&] { return window().size() == size; })) fail("the window was not resized");
}

void Desktop::maximise() const {
    const Rect before = window();
    run({"wmctrl", "-i", "-r", window_id(), "-b", "add,maximized_vert,maximized_horz"});
    if (!eventually([&] { return window().size() != before.size(); })) fail("the window was not maximised");
}

void Desktop::set_keyboard(const std::string& layout) const { run({"setxkbmap", layout}); }

void Desktop::set_dpi(int dots) const {
    run({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
         fmt::format("Xft.dpi: {}", dots)});
}

std::string Desktop::pixels(const Rect& area) const {
    // An XWD file: big-endian words, a colour table of 12 bytes an entry, then the rows.
    std::ifstream screen(home_ / "Xvfb_screen0", std::ios::binary);
    const auto bytes_at = [&](std::size_t offset, std::size_t count) {
        std::string bytes(count, '\0');
        if (!screen.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes)))
            fail("that is not on the screen");
        return bytes;
    };
    const auto word = [&](std::size_t index) {
        std::size_t value = 0;
        for (const char byte : bytes_at(4 * index, 4)) value = value << 8U | static_cast<unsigned char>(byte);
        return value;
    };
    const std::size_t first = word(0) + 12 * word(19) + 4 * static_cast<std::size_t>(area.low.x);
    const std::size_t row_bytes = word(12);
    std::string part;
    for (auto row = static_cast<std::size_t>(area.low.y); row < static_cast<std::size_t>(area.high.y); ++row)
        part += bytes_at(first + row * row_bytes, 4 * static_cast<std::size_t>(area.size().x));
    return part;
}

std::vector<Vec2> Desktop::places_of(const Rect& area, Color color) const {
    const std::string all = pixels(area);
    const std::string wanted{static_cast<char>(color.blue), static_cast<char>(color.green),
                             static_cast<char>(color.red)};
    const auto width = static_cast<std::size_t>(area.size().x);
    std::vector<Vec2> places;
    for (std::size_t index = 0; 4 * index < all.size(); ++index)
        if (all.compare(4 * index, 3, wanted) == 0) places.push_back(area.low + Vec2{index % width, index / width});
    return places;
}

int Desktop::count_pixels(const Rect& area, Color color) const {
    return static_cast<int>(places_of(area, color).size());
}

std::optional<Rect> Desktop::find(const Rect& area, Color color) const {
    std::optional<Rect> box;
    for (const Vec2 place : places_of(area, color)) box = box.value_or(Rect{place, place}).joined({place, place});
    return box;
}

void Desktop::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    run(arguments);
}

std::string Desktop::run(const Words& command) const {
    const Outcome outcome = run_command(command, environment());
    if (outcome.status != 0) fail("{} failed: {}", command[0], outcome.messages);
    return outcome.output;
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
