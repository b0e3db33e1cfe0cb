#include "common/bots/fight.hpp"
#include "common/checks/problem.hpp"
#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "common/core/bytes.hpp"
#include "common/net/client/predictor.hpp"
#include "common/net/protocol/commands.hpp"
#include "common/net/protocol/messages.hpp"
#include "common/net/protocol/served_level.hpp"
#include "common/net/server/snapshot_encoder.hpp"
#include "common/replay/replay_player.hpp"
#include "common/wire/bit_archive.hpp"
#include "editor/exchange/table.hpp"
#include "editor/exchange/tiled.hpp"

#include <cstdlib>
#include <map>

// The libFuzzer targets. WD_FUZZ names one, and WD_SEEDS a folder to write its first inputs to.
namespace wd {
namespace {

/// Bad input may be refused, but nothing that we wrote, so here an Error is a crash too.
template <class Check> void require(const Check& holds) noexcept {
    if (!holds()) std::abort();
}

Pack siege_pack() { return load_pack(find_level("three-roads")); }

const ServedLevel& siege() {
    static const ServedLevel level = serve(siege_pack(), "siege");
    return level;
}

/// A fight with something of every kind in it.
Fight busy_fight() {
    Fight fight(siege().content, 1, {}, {}, Opening::at_once);
    while (fight.world().balls.size() < 2 || fight.world().shots.empty()) fight.advance();
    return fight;
}

template <Record T> T read_and_write(std::string_view text) {
    T record = from_json<T>(text, "input");
    require([&] { return from_json<T>(to_json(record), "output") == record; });
    return record;
}

void check_pack(const Pack& pack) {
    require([&] { return decode_pack(encode_pack(pack), "output") == pack; });
    find_problems(LevelFile{pack});
}

void fuzz_json(std::string_view text) {
    static const Rules rules = siege_pack().rules;
    if (text.find("duel-rules") != std::string_view::npos)
        find_problems(read_and_write<Rules>(text));
    else if (text.find("duel-scenario") != std::string_view::npos)
        read_and_write<Scenario>(text);
    else
        check_pack({read_and_write<Level>(text), rules});
}

Names json_seeds() {
    Names seeds{to_json(siege_pack().rules), to_json(load_pack(find_level("classic")).level)};
    for (const char* const folder : {"levels", "scenarios"})
        for (const Path& file : files_in(data_folder() / "test-cases" / folder, ".json"))
            seeds.push_back(read_file(file));
    return seeds;
}

constexpr std::size_t pack_header_size = 9;

/// No mutation gets past a checksum, so the input is also taken as what lies behind it.
void fuzz_pack(std::string_view bytes) {
    static const std::string header = siege().pack->substr(0, pack_header_size);
    const std::string body = compress(bytes);
    check_pack(decode_pack(bytes.starts_with(header) ? std::string(bytes) : header + hash_bytes(body) + body, "input"));
}

Names pack_seeds() {
    Pack pack = siege_pack();
    pack.level.trees.resize(3);
    pack.level.patches.resize(1);
    pack.level.decorations.resize(1);
    pack.level.set = {{"team1.spells.red.radius", "20"}};
    const std::string bytes = encode_pack(pack);
    return {bytes, decompress(bytes.substr(pack_header_size + checksum_size), max_file_bytes)};
}

std::string replay_start() { return replay_header.bytes() + encode_chunk(MatchInfo{*siege().pack, Names(8)}); }

void fuzz_replay(std::string_view bytes) {
    static const std::string start = replay_start();
    // A chunk of views starts with their count, the first one's team and its tick.
    const std::string body =
        '\1' + std::string(bytes.substr(std::min<std::size_t>(5, bytes.size()), 4)) + compress(bytes);
    const std::string wrapped = start + to_wire(static_cast<std::uint32_t>(body.size())) + hash_bytes(body) + body;
    ReplayPlayer player(std::make_unique<Replay>(bytes.starts_with("WDR") ? std::string(bytes) : wrapped, "input"));
    for (const Team team : all_teams) {
        player.look_through(team);
        player.advance(3);
    }
    player.seek(player.replay().last_tick());
}

Names replay_seeds() {
    Fight fight = busy_fight();
    std::vector<View> views(3);
    for (std::size_t index = 0; index < views.size(); ++index, fight.advance()) {
        observe(fight.world(), fight.content(), playing_teams[index % 2], views[index]);
        views[index].minions.resize(std::min<std::size_t>(views[index].minions.size(), 2));
    }
    const std::string chunk = encode_chunk(views);
    std::string_view rest = chunk;
    return {replay_start() + chunk, decompress(take_chunk(rest).value().packed, max_file_bytes)};
}

void fuzz_csv(std::string_view text) {
    static const Rules rules = siege_pack().rules;
    const bool is_block = text.starts_with('\t');
    const Rules imported =
        import_table(rules, "spells", is_block ? sheet_for_block("spells", text, ids_of(rules.spells), "name") : text,
                     "input")
            .rules;
    require(
        [&] { return import_table(imported, "spells", table_to_csv(imported, "spells"), "output").rules == imported; });
}

Names csv_seeds() {
    Names seeds{table_to_csv(siege_pack().rules, "spells"), "\tball\t#ff0000\t1,5\n\tarea",
                "id;slow;speed\nx;45 %;1.250,5"};
    for (const Path& file : files_in(data_folder() / "test-cases/sheets", ".csv")) seeds.push_back(read_file(file));
    return seeds;
}

/// The map, a template and a tileset, with a null between them.
void fuzz_tiled(std::string_view text) {
    std::vector<std::string_view> parts = split(text, '\0');
    parts.resize(3);
    const auto read = [&](const Path& file) {
        return std::string(parts[file == "a.tmx" ? 0 : 2 - static_cast<int>(file.extension() == ".tx")]);
    };
    const Level level = import_tiled("a.tmx", {{"plain", TiledKind::rock}}, read).level;
    require([&] { return from_json<Level>(to_json(level), "output") == level; });
}

Names tiled_seeds() {
    const Path folder = data_folder() / "test-cases/tiled";
    const std::string rest = '\0' + read_file(folder / "tree.tx") + '\0' + read_file(folder / "c.tsx");
    return {
        read_file(folder / "quirks.tmx") + rest,
        R"(<map width="9" height="9" tilewidth="9" tileheight="9"><layer/><objectgroup name="plain"><object><polygon points="0,0 4,5"/></object>)"
        R"(<object type="turret"><point/><properties><property name="team" value="2"/></properties></object></objectgroup></map>)" +
            rest};
}

/// A snapshot, and one that is coded against it.
const Names& two_snapshots() {
    static const Names snapshots = [] {
        Fight fight = busy_fight();
        SightFilter sight_filter(Team::one);
        SnapshotEncoder encoder;
        Names coded;
        for (std::uint16_t number = 1; number <= 2; ++number) {
            for (int tick = 0; tick < 2; ++tick, sight_filter.listen(fight.world(), fight.content())) fight.advance();
            sight_filter.look(fight.world(), fight.content(), number);
            coded.push_back(encoder.encode({.number = number, .running = true}, sight_filter, 0, fight.content()));
            encoder.acknowledge(number);
        }
        return coded;
    }();
    return snapshots;
}

/// The first byte says what the rest is.
void fuzz_messages(std::string_view bytes) {
    const Content& content = *siege().content;
    static const std::deque<Snapshot> history{decode_snapshot(two_snapshots().front(), {}, 0, content).value()};
    const std::string_view rest = bytes.substr(std::min<std::size_t>(1, bytes.size()));
    if (bytes.starts_with('m')) {
        decode_message(encode(decode_message(rest)));
    } else if (bytes.starts_with('a')) {
        decode_advert(rest);
    } else if (bytes.starts_with('c')) {
        World world = start_match(content, 1, Opening::at_once);
        for (const Command& command : decode_commands(rest).commands)
            step(world, content, std::array{input_for(command, world.wizards[0].at)});
    } else if (const std::optional<Snapshot> snapshot = decode_snapshot(rest, history, 0, content);
               snapshot && snapshot->view.ally(0) != nullptr) {
        FogMemory fog_memory;
        fog_memory.update(snapshot->view);
        Predictor predictor;
        predictor.reconcile(*snapshot, fog_memory, content, 0);
        for (SpellIndex spell = 0; spell < 4; ++spell) predictor.play({.move_x = 9000, .cast = spell}, content);
    }
}

Names message_seeds() {
    Names seeds{'a' + encode_advert({"a", "b"}),
                'c' + encode_commands({1, 2, {{.move_x = 9}, {.zoom = 2000}, {.cast = 1, .aim_x = 500}}})};
    for (const std::string& snapshot : two_snapshots()) seeds.push_back('s' + snapshot);
    for (const Message& message : std::vector<Message>{
             Challenge{}, Refusal{"no"}, KeyShare{"k"}, Hello{"a"}, UploadPart{"x"}, RoomList{{{"CODE"}}}, Admission{},
             LevelOffer{.hash = hash_bytes("")}, Roster{.seats = {{}}}, SetBots{}, Chat{"hello"}, Notice{.name = "a"}})
        seeds.push_back('m' + encode(message));
    return seeds;
}

struct Target {
    void (*run)(std::string_view);
    Names (*seeds)();
};

const Target& chosen_target() {
    static const std::map<std::string, Target> targets{
        {"json", {fuzz_json, json_seeds}},       {"pack", {fuzz_pack, pack_seeds}},
        {"replay", {fuzz_replay, replay_seeds}}, {"csv", {fuzz_csv, csv_seeds}},
        {"tiled", {fuzz_tiled, tiled_seeds}},    {"messages", {fuzz_messages, message_seeds}}};
    static const char* const name = std::getenv("WD_FUZZ");
    return targets.at(name != nullptr ? name : "");
}

} // namespace
} // namespace wd

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (const char* const folder = std::getenv("WD_SEEDS"))
        for (const std::string& seed : wd::chosen_target().seeds())
            wd::write_file(wd::Path(folder) / wd::to_hex(wd::hash_bytes(seed)), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        wd::chosen_target().run({reinterpret_cast<const char*>(bytes), size});
    } catch (const wd::Error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
