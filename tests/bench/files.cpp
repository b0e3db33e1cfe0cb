#include "common/content/json.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"
#include "common/core/random.hpp"
#include "tests/bench/command_cost.hpp"
#include "tests/support/stage.hpp"

namespace wd {
namespace {

/// The same rocks, as `NAME.level.json` and as `NAME.tmx`.
void write_rocks(const TempFolder& folder, const std::string& name, int count) {
    Level level = open_field().level;
    level.width = level.height = std::clamp(64 * std::ceil(std::sqrt(static_cast<float>(count))), 2048.F, 32'000.F);
    std::string map = fmt::format(
        R"(<map version="1.8" orientation="orthogonal" width="{0}" height="{0}" tilewidth="32" tileheight="32"><objectgroup id="1">)",
        level.width / 32);
    Random random(count);
    const auto pick = [&](float low, float high) { return std::round(100 * random.between(low, high)) / 100; };
    for (int id = 1; id <= count; ++id) {
        const Rock& rock = level.rocks.emplace_back(
            Rock{pick(24, level.width - 24), pick(24, level.width - 24), pick(16, 48), pick(16, 48)});
        map += fmt::format("\n  <object id=\"{}\" type=\"rock\" x=\"{:.3f}\" y=\"{:.3f}\" width=\"{}\" height=\"{}\"/>",
                           id, rock.x - rock.width / 2, rock.y - rock.height / 2, rock.width, rock.height);
    }
    folder.write(name + ".level.json", to_json(level));
    folder.write(name + ".tmx", map + "</objectgroup></map>");
}

std::string describe(const Cost& cost) { return fmt::format("{:.3f} s, {:.0f} MiB", cost.seconds, cost.mebibytes); }

void bench_beside_tiled(Report& report, const TempFolder& folder) {
    const Cost tiled = usual_cost_of({"tiled", "--export-map", "tmx", "100000.tmx", "out.tmx"}, folder);
    Report::note("Tiled reads and writes 100,000 objects", 1, describe(tiled));
    for (const Words& command : {Words{"wizard-tool", "convert", "100000.level.json", "out.level.json"},
                                 Words{"wizard-tool", "import", "100000.tmx", "-o", "out.level.json"}}) {
        const Cost ours = usual_cost_of(command, folder);
        report.at_least(command[1] + ": times Tiled's speed", tiled.seconds / ours.seconds, 3, describe(ours));
        report.at_most(command[1] + ": of Tiled's memory", ours.mebibytes / tiled.mebibytes, 1);
    }
}

void bench_growth(Report& report, const TempFolder& folder) {
    const std::vector<Words> commands{{"convert", "{}.level.json", "{}.wdpack"},
                                      {"convert", "{}.wdpack", "out.level.json"},
                                      {"check", "{}.level.json"},
                                      {"import", "{}.tmx", "-o", "out.level.json"}};
    for (const Words& command : commands) {
        const auto cost_at = [&](const char* size) {
            Words words{"wizard-tool"};
            for (const std::string& word : command)
                words.push_back(word.starts_with('{') ? size + word.substr(2) : word);
            return usual_cost_of(words, folder, 3);
        };
        const Cost small = cost_at("49000");
        const Cost large = cost_at("490000");
        report.at_most(fmt::format("{} {}: cost of ten times as much", command[0], command[1].substr(2)),
                       std::max(large.seconds / small.seconds, large.mebibytes / small.mebibytes), 15,
                       describe(small) + " to " + describe(large));
    }
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (; times > 0; --times) all += text;
    return all;
}

void bench_limits(Report& report, const TempFolder& folder) {
    const std::string level = R"({"format": "wizard-duel-level", "version": 1, "height": 9, )";
    const std::string map = R"(<map width="9" height="9" tilewidth="9" tileheight="9">)";
    const auto pack_of = [](const std::string& body) { return "WDPACK\r\n\1" + hash_bytes(body) + body; };
    Pack crowded = open_field();
    crowded.level.trees.resize(max_objects + 1);
    const std::size_t most = max_file_bytes - 200;
    const std::vector<std::pair<std::string, std::function<std::string()>>> cases{
        {"size.level.json", [] { return std::string(max_file_bytes + 1, ' '); }},
        {"nesting.level.json", [&] { return std::string(most, '['); }},
        {"objects.level.json",
         [&] { return level + R"("width": 9, "trees": [)" + repeated(R"({"x":1,"y":1},)", max_objects + 1) + "]}"; }},
        {"values.level.json", [&] { return level + R"("width": 9, "trees": [)" + repeated("0,", most / 2) + "]}"; }},
        {"side.level.json", [&] { return level + R"("width": 32001})"; }},
        {"rows.rules.json",
         [] {
             return R"({"format": "wizard-duel-rules", "version": 1, "spells": [)" +
                    repeated(R"({"id":"a"},)", 1'000'000) + "]}";
         }},
        {"unpacked.wdpack", [&] { return pack_of(compress(std::string(4 * max_file_bytes, '\0'))); }},
        {"objects.wdpack", [&] { return encode_pack(crowded); }},
        {"size.wdreplay", [] { return std::string(max_file_bytes + 1, ' '); }},
        {"rows.csv",
         [] {
             std::string csv = "id\n";
             for (int row = 0; row < 65; ++row) csv += fmt::format("r{}\n", row);
             return csv;
         }},
        {"cells.csv", [&] { return "id\n" + repeated("a,", most / 2); }},
        {"tags.tmx", [&] { return map + repeated("<a/>", most / 4) + "</map>"; }},
        {"nesting.tmx",
         [&] { return map + repeated("<group>", 1'000'000) + repeated("</group>", 1'000'000) + "</map>"; }},
        {"objects.tmx", [&] {
             return map + "<objectgroup>" + repeated(R"(<object type="tree"/>)", max_objects + 1) +
                    "</objectgroup></map>";
         }}};
    for (const auto& [name, make] : cases) {
        const Path file = folder.write(name, make());
        Words command{"wizard-tool", name.ends_with(".wdreplay") ? "replay" : "check", name};
        if (name.ends_with(".csv"))
            command = {"wizard-tool", "table", "import", "classic", "spells", name, "-o", "out.rules.json"};
        if (name.ends_with(".tmx")) command = {"wizard-tool", "import", name, "-o", "out.level.json"};
        const Cost cost = cost_of(command, folder);
        const std::string& said = cost.outcome.messages;
        const bool names_it = cost.outcome.status == 1 &&
                              (said.find("limit") != std::string::npos || said.find("range") != std::string::npos);
        report.at_most("Refusing " + name + ", s", names_it ? cost.seconds : infinity, 1,
                       names_it ? fmt::format("{:.0f} MiB", cost.mebibytes) : said);
        std::filesystem::remove(file);
    }
}

} // namespace

void bench_files(Report& report) {
    const TempFolder folder;
    for (const int count : {49'000, 100'000, 490'000}) write_rocks(folder, std::to_string(count), count);
    bench_beside_tiled(report, folder);
    bench_growth(report, folder);
    bench_limits(report, folder);
}

} // namespace wd
