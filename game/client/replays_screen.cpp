#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "common/replay/replay.hpp"
#include "game/client/screens.hpp"

#include <utility>

namespace wd {
namespace {

struct ReplayLine {
    Path file;
    std::string who;
    std::string what;
};

void read_line(ReplayLine& line) {
    const std::string name = printable(line.file.stem().string(), 40);
    // The recorder's own names start with the date.
    const std::string when = name.starts_with("20") ? name.substr(0, 10) : name;
    try {
        const Replay replay(line.file);
        line.who = describe_players(replay.players());
        line.what = fmt::format("{}-{}   {}   {}   {}", replay.match().wins[Team::one], replay.match().wins[Team::two],
                                replay.level_name(), describe_time(replay.last_tick() - replay.first_tick()), when);
    } catch (const Error&) {
        line.who = name;
        line.what = "damaged";
    }
}

} // namespace

Screen replays_screen() {
    std::vector<ReplayLine> lines;
    for (const Path& file : files_in(ReplayFolder{}.path, replay_ending)) lines.push_back({file});
    std::ranges::reverse(lines);
    return [lines](Menus& menus) mutable {
        Panel panel(menus.frontend, "replays", 760);
        panel.title("Replays");
        const float line_height = panel.row_height(30) + ImGui::GetStyle().ItemSpacing.y;
        ImGui::BeginChild("lines", {0, std::round(line_height * bounded(static_cast<float>(lines.size()), 1.F, 9.5F))},
                          false, ImGuiWindowFlags_NavFlattened);
        if (lines.empty()) text("Each match that you play or watch will be here.");
        bool has_read = false;
        for (ReplayLine& line : lines) {
            const ScopedId id(line.file.native());
            if (panel.list_row(line.who, line.what)) menus.to_replay = line.file;
            if (line.who.empty() && ImGui::IsItemVisible() && !std::exchange(has_read, true)) read_line(line);
        }
        ImGui::EndChild();
        const ReplayFolder folder;
        wrapped_text(fmt::format("They are in {}. Past {} MiB the oldest go; rename one to keep it.",
                                 printable(folder.path.string(), 300), folder.budget >> 20U),
                     palette::faint);
        menus.offer_back(panel);
    };
}

} // namespace wd
