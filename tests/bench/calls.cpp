#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "common/gfx/theme.hpp"
#include "common/net/transport/udp.hpp"
#include "common/replay/replay_player.hpp"
#include "editor/document/autosave.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/picking.hpp"
#include "editor/document/planting.hpp"
#include "editor/document/rule_edits.hpp"
#include "editor/document/symmetry.hpp"
#include "tests/bench/command_cost.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/party.hpp"
#include "tests/support/running_server.hpp"

#include <thread>

// Everything that users call, on a small input and on one ten times as large.
namespace wd {
namespace {

constexpr std::uint64_t untuned_seed = 4111;

/// `measure` takes 1 or 10, and returns seconds.
void compare(const std::string& what, const std::function<double(int)>& measure) {
    const double small = measure(1);
    Report::note(what + ", ms", 1000 * small, fmt::format("{:.1f} at ten times the size", 1000 * measure(10)));
}

Pack level_of_size(int size) { return make_large_level(untuned_seed, 2000 * size); }

/// A minute of a siege for each unit of size.
Path record_siege(const TempFolder& folder, int size) {
    const Path replays = folder / fmt::format("replays{}", size);
    Party party({.seed = untuned_seed, .room = {.against_bots = true, .replays = ReplayFolder{replays}}},
                with_changes(shipped("three-roads"), {"siege.core_health=1000000"}));
    party.join({}, {}).use_bot(1);
    party.run(60 * static_cast<float>(size));
    return files_in(replays, replay_ending).at(0);
}

void time_commands(const TempFolder& folder, const std::map<int, Path>& replays) {
    const auto time = [&](const std::string& what, const std::function<std::string(int)>& line) {
        compare(what, [&](int size) {
            const std::string text = "wizard-tool " + line(size);
            const std::vector<std::string_view> words = split(text, ' ');
            return usual_cost_of({words.begin(), words.end()}, folder, 3).seconds;
        });
    };
    time("check, 2,000 objects", [](int size) { return fmt::format("check {}.level.json", size); });
    time("convert, 2,000 objects", [](int size) { return fmt::format("convert {}.level.json out.wdpack", size); });
    time("generate, 3,000 by 2,000", [](int size) {
        return fmt::format("generate --seed {} --width {} --height 2000 -o out.level.json", untuned_seed, 3000 * size);
    });
    time("trace, 600 ticks", [&](int size) {
        folder.write(
            "a.scenario.json",
            to_json(Scenario{.level = "keep",
                             .ticks = 600 * size,
                             .wizards = {{.id = "a", .x = 900, .y = 600, .bot = "hard"},
                                         {.id = "b", .team = Team::two, .x = 1200, .y = 600, .bot = "hard"}}}));
        return "trace a.scenario.json";
    });
    time("simulate, 100 duels",
         [](int size) { return fmt::format("simulate keep --seed {} --fights {}", untuned_seed, 100 * size); });
    time("sweep, 2 points of 100 duels",
         [](int size) { return fmt::format("sweep sandbar --fights 100 --vary wizard.speed=100:200:{}", 2 * size); });
    time("merge, 2 shards", [&](int size) {
        std::string line = "merge";
        for (int shard = 1; shard <= 2 * size; ++shard)
            line += ' ' +
                    folder
                        .write(std::to_string(shard), run_command({"wizard-tool", "simulate", "keep", "--fights", "100",
                                                                   "--shard", fmt::format("{}/{}", shard, 2 * size)})
                                                          .output)
                        .string();
        return line;
    });
    time("table export, 6 rows", [&](int size) {
        Rules rules;
        for (int row = 0; row < 6 * size; ++row) rules.spells.push_back({fmt::format("s{}", row)});
        return fmt::format("table export {} spells -o {}.csv", folder.write("a.rules.json", to_json(rules)).string(),
                           size);
    });
    time("table import, 6 rows",
         [](int size) { return fmt::format("table import classic spells {}.csv -o out.rules.json", size); });
    time("replay, a minute of a siege", [&](int size) { return "replay " + replays.at(size).string(); });
}

void time_edits(const TempFolder& folder) {
    const auto time = [&](const std::string& what, const std::function<void(Document&)>& action) {
        compare("Editor, 2,000 objects: " + what, [&](int size) {
            return median_of(5, [&] {
                Document document({level_of_size(size)});
                document.select(all_objects(document.level()));
                document.problems();
                return seconds_of([&] {
                    action(document);
                    document.problems();
                });
            });
        });
    };
    const std::vector<std::pair<std::string, Edit>> edits{
        {"place a tree", [](Draft& draft) { add_objects(draft, {.trees = {{500, 500}}}); }},
        {"copy and paste all",
         [](Draft& draft) {
             add_objects(draft, from_json<Level>(to_json(extract(draft.level, draft.selection)), ""), {9, 9});
         }},
        {"turn all", turn_selection},
        {"align all", [](Draft& draft) { align_selection(draft, Axis::x, Alignment::low); }},
        {"distribute all", [](Draft& draft) { distribute_selection(draft, Axis::y); }},
        {"set a field of all", [](Draft& draft) { set_field(draft, "width", "30"); }},
        {"set a rule", [](Draft& draft) { set_rule(draft, "tree.width", "24", RuleScope::level); }},
        {"add the twins", [](Draft& draft) {
             draft.level.symmetry = Symmetry::half_turn;
             draft.verbatim = true;
             complete_symmetry(draft.level);
         }}};
    for (const auto& edit : edits) time(edit.first, [&](Document& document) { document.apply(edit.second); });
    time("click",
         [](Document& document) { document.select(objects_at(document.level(), document.setup(), {900, 900}, 5)); });
    time("brush across", [](Document& document) {
        ForestStroke stroke(document.content(), {.spacing = 30}, 1);
        for (const float x : {0.F, 1500.F}) stroke.move_to({x, 900});
        document.apply([&](Draft& draft) { add_objects(draft, {.trees = stroke.trees()}); });
    });
    time("save", [&](Document& document) { document.save_as(folder / "saved.level.json"); });
}

void time_starts(const TempFolder& folder) {
    const Desktop desktop;
    const auto file = [&](int size) { return (folder / fmt::format("{}.level.json", size)).string(); };
    const Rect screen{{0, 0}, {1280, 720}};
    for (const auto& [what, program, option] :
         {std::tuple{"The editor's first picture, 2,000 objects", "wizard-editor", "--"},
          {"The game's first picture of a match", "wizard-duel", "--level"}}) {
        compare(what, [&, &name = program, &flag = option](int size) {
            return median_of(3, [&] {
                eventually([&] { return desktop.count_pixels(screen, palette::accent) == 0; });
                std::unique_ptr<Process> running;
                return seconds_of([&] {
                    running = desktop.start({name, flag, file(size)}, "Wizard Duel");
                    eventually([&] { return desktop.count_pixels(screen, palette::accent) > 0; });
                });
            });
        });
    }
    compare("Joining, with a download of 2,000 objects", [&](int size) {
        const RunningServer server({"--level", file(size)});
        return median_of(5, [&] {
            return seconds_of([&] {
                Client client({.dial = [&] { return connect_over_udp({"127.0.0.1", server.port}); }});
                while (!client.is_playing() && client.failure().empty()) {
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
                    client.poll(0.001F);
                }
            });
        });
    });
}

} // namespace

void bench_calls() {
    const TempFolder folder;
    std::map<int, Path> replays;
    for (const int size : {1, 10}) {
        folder.write(fmt::format("{}.level.json", size), to_json(level_of_size(size).level));
        replays[size] = record_siege(folder, size);
    }
    time_commands(folder, replays);
    time_edits(folder);
    time_starts(folder);
    compare("Seeking in a minute of a siege", [&](int size) {
        ReplayPlayer player(std::make_unique<Replay>(replays[size]));
        Random random(untuned_seed);
        return median_of(21,
                         [&] { return seconds_of([&] { player.seek(random.below(player.replay().last_tick())); }); });
    });
}

} // namespace wd
