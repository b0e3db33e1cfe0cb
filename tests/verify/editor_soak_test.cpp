#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/random_input.hpp"
#include "tests/support/stage.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <csignal>
#include <list>
#include <map>

namespace wd {
namespace {

/// The editor under random input, which may save anywhere and host. So it can write only to its home, and has no
/// network.
class CagedEditor {
public:
    CagedEditor() { start(); }

    /// False if it has crashed or hung. One that the input has made quit is started again.
    bool take(const Words& script) {
        desktop_.xdotool(script);
        for (int tries = 0; tries < 40 && !cage_->wait(0); ++tries)
            if (pastes()) return true;
        if (cage_->wait(0) != 0) return false;
        start();
        return true;
    }

    /// With no unsaved work kept.
    bool open(const Pack& pack) {
        const Path file = desktop_.home() / fmt::format("sitting{}.wdpack", ++opened_);
        save_level({pack}, file);
        Words script{"key", "Escape", "Escape", "ctrl+equal", "ctrl+o", "type", "--args", "1", file, "key", "Return"};
        // It asks about the level and then about the scenario, and "Discard them" is here in both.
        for (const char* const x : {"500", "502"}) script.insert(script.end(), {"mousemove", x, "352", "click", "1"});
        return take(script) && eventually([&] { return desktop_.title().starts_with(file.stem().string()); }, 60);
    }

    double resident_mib() const { return resident_kib_of(id()) / 1024; }
    std::string messages() const { return cage_->messages(); }
    int starts() const { return starts_; }

    std::optional<int> stop() {
        ::kill(id(), SIGTERM);
        return cage_->wait();
    }

private:
    void start() {
        const std::string home = desktop_.home().path();
        // Mesa skips the pixels, so a frame costs only the editor's own work.
        cage_ = desktop_.start({"bwrap", "--die-with-parent", "--unshare-net", "--ro-bind", "/", "/", "--dev", "/dev",
                                "--bind", home, home, "sh", "-c", R"(echo $$; exec "$0" "$@")",
                                data_folder() / "../../bin/wizard-editor", "crossing"},
                               "crossing", {"LP_NO_RAST=1", "HOME=" + home});
        ++starts_;
    }

    int id() const { return std::stoi(cage_->output()); }

    /// When it asks for the clipboard, it has dealt with all that came before.
    bool pastes() {
        const Path objects = desktop_.home().write("objects", to_json(Level{.trees = {{0, 0}}, .rocks = {{90, 0}}}));
        const Process& clipboard = clipboards_.emplace_back(
            Words{"xclip", "-quiet", "-selection", "clipboard", objects}, Words{"DISPLAY=" + desktop_.display()});
        const auto awaits = [&](std::string_view request) {
            return clipboard.messages().find(request) != std::string::npos;
        };
        eventually([&] { return awaits("request number 1"); });
        desktop_.xdotool({"key", "Escape", "Escape", "ctrl+v"});
        if (clipboards_.size() > 2) clipboards_.pop_front();
        if (eventually([&] { return awaits("request number 2"); }, 3)) return true;

        // The question about a file that has changed takes no Escape.
        desktop_.keys({"Return"});
        return false;
    }

    Desktop desktop_;
    std::list<Process> clipboards_; ///< GLFW waits for ever on an owner that goes in mid-request.
    std::unique_ptr<Process> cage_;
    int starts_ = 0;
    int opened_ = 0;
};

TEST(Soak, TheEditorsWindowTakesAHundredThousandRandomActions) {
    const Names levels = shipped_levels();
    CagedEditor editor;
    Random random(GTEST_FLAG_GET(random_seed));
    // The input may quit the editor, so it goes on until one process has lasted long enough to show a leak.
    constexpr std::size_t sittings_to_compare = 50;
    std::map<int, std::vector<double>> memory_by_process;
    std::vector<double> memory; // Of the process that has lasted longest.
    for (std::size_t sitting = 0; sitting < 100 || memory.size() < sittings_to_compare; ++sitting) {
        ASSERT_LT(sitting, 300U) << "no process lasted long enough";
        ASSERT_TRUE(editor.open(shipped(levels[sitting % levels.size()])))
            << "in sitting " << sitting << ": " << editor.messages();
        std::vector<double>& own = memory_by_process[editor.starts()];
        own.push_back(editor.resident_mib());
        if (own.size() > memory.size()) memory = own;
        for (int burst = 0; burst < 5; ++burst) {
            Words script{"key", "ctrl+c", "ctrl+v"};
            for (int action = 0; action < 200; ++action) add_random_input(script, random);
            ASSERT_TRUE(editor.take(script)) << "in sitting " << sitting << ": " << editor.messages();
        }
    }
    EXPECT_EQ(editor.stop(), 0) << editor.messages();

    std::vector<double> medians;
    for (std::size_t index = 0; index < 5; ++index) {
        const auto fifth = std::span(memory).subspan(index * memory.size() / 5, memory.size() / 5);
        std::ranges::sort(fifth);
        medians.push_back(fifth[fifth.size() / 2]);
    }
    fmt::print(
        "    It was started {} times. The longest process had {} sittings, and in each fifth a median of {:.0f} MiB.\n",
        editor.starts(), memory.size(), fmt::join(medians, ", "));
    EXPECT_LT(medians[4], 1.2 * medians[1]);
}

} // namespace
} // namespace wd
