#include "common/bots/fight.hpp"
#include "common/content/paths.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

namespace wd {
namespace {

/// A small arena in which every rule comes into play for both teams.
Pack busy_arena(Mode mode) {
    Pack pack = open_field("standard");
    pack.level = {.width = 1400, .height = 800, .mode = mode, .team_size = 2};
    Level& level = pack.level;
    level.spawn_zones = {{Team::one, 100, 400, 100, 200}, {Team::two, 1300, 400, 100, 200}};
    level.turrets = {{"guard", Team::one, 560, 330}, {"guard", Team::two, 840, 470}};
    level.cores = {{Team::one, 250, 400}, {Team::two, 1150, 400}};
    level.lanes = {{{{340, 400}, {1060, 400}}}};
    level.camps = {{"wolves", 700, 560}};
    level.rocks = {{700, 250, 60, 60}};
    for (const float x : {420.F, 640.F, 760.F, 980.F}) level.trees.push_back({x, 480});
    pack.rules.match = {.countdown = 0.1F,
                        .lives = 2,
                        .rounds_to_win = 1,
                        .storm_start = 8,
                        .storm_time = 8,
                        .round_limit = 30,
                        .siege_limit = 40};
    pack.rules.siege.wave_interval = 6;
    pack.rules.siege.first_wave = 1;
    pack.rules.view.drain_at_free = 2;
    pack.rules.wizard.health = 150;
    pack.rules.turrets[0].range = 420;
    for (Creature& monster : pack.rules.monsters)
        monster = {.id = "wolves", .health = 20, .leash = 100, .reward = 9, .respawn_delay = 3};
    return pack;
}

bool plays_alike(const SharedContent& usual, const SharedContent& changed, std::uint64_t seed) {
    Fight one(usual, seed, {Skill::hard}, {Skill::hard}, Opening::countdown);
    Fight other(changed, seed, {Skill::hard}, {Skill::hard}, Opening::countdown);
    while (one.world().match.phase != Phase::match_over && one.world().tick < 45 * ticks_per_second) {
        one.advance();
        other.advance();
        if (one.world() != other.world()) return false;
        for (const Wizard& wizard : one.world().wizards)
            if (fade_of(wizard, one.world().tick, *usual) != fade_of(wizard, one.world().tick, *changed)) return false;
    }
    return true;
}

Names other_values(const FieldRef& field) {
    if (const auto* const choice = std::get_if<Choice>(&field.target))
        return {std::string(choice->words[(*choice->index + 1U) % choice->words.size()])};
    if (std::holds_alternative<bool*>(field.target)) return {field.text() == "true" ? "false" : "true"};
    if (std::holds_alternative<Team*>(field.target)) return {"0", "1", "2"};
    if (std::holds_alternative<Names*>(field.target)) return {"red"};
    if (std::holds_alternative<std::string*>(field.target)) return {"bastion", "bears"};
    const float value = parse_number<float>(field.text()).value_or(40);
    return {format_number(std::floor(value / 4)), format_number(2 * value + 1), format_number(value / 4 + 0.1F), "200"};
}

/// By their kind, such as `spells.radius`: each of its paths, with the values to try there.
using Trials = std::map<std::string, Names>;

template <Record T> void collect_trials(T& record, const std::string& path, const std::string& kind, Trials& trials) {
    // These name or picture things, or serve the editor. The controls read `zoom_reset`.
    static const std::set<std::string_view> no_rules{"id",     "name",   "notes",   "color",    "rules",
                                                     "locked", "hidden", "variety", "symmetry", "zoom_reset"};
    T::each_field(
        [&]<class Value>(const FieldInfo& info, Value& value) {
            const std::string key(info.key);
            if (no_rules.contains(key)) return;
            if constexpr (Record<Value>) {
                collect_trials(value, path + key + '.', kind + key + '.', trials);
            } else if constexpr (RecordList<Value>) {
                for (std::size_t index = 0; index < value.size(); ++index) {
                    std::string row = std::to_string(index);
                    if constexpr (Row<typename Value::value_type>) row = value[index].id;
                    collect_trials(value[index], fmt::format("{}{}.{}.", path, key, row), kind + key + '.', trials);
                }
            } else if constexpr (Plain<Value>) {
                for (const std::string& other : other_values(refer_to(info, value)))
                    trials[kind + key].push_back(fmt::format("{}{}={}", path, key, other));
            }
        },
        record);
}

TEST(Paths, EveryOneThatIsAcceptedChangesSomeFight) {
    std::array arenas{busy_arena(Mode::duel), busy_arena(Mode::siege)};
    for (Pack& arena : arenas) arena.rules.monsters.push_back({.id = "bears"});
    Trials trials;
    for (const std::string scope : {"", "team1.", "team2."}) collect_trials(arenas[0].rules, scope, scope, trials);
    collect_trials(arenas[0].level, "level.", "level.", trials);
    ASSERT_GT(trials.size(), 300U);

    Names without_effect;
    for (const auto& [kind, changes] : trials) {
        bool is_accepted = false;
        bool has_effect = false;
        for (std::uint64_t seed = 1; seed <= 8 && !has_effect; ++seed) {
            for (const std::string& change : changes) {
                for (const Pack& arena : arenas) {
                    SharedContent changed;
                    if (has_effect || error_of([&] { changed = content_of(arena, {change}); }) != "no error") continue;
                    is_accepted = true;
                    has_effect = !plays_alike(content_of(arena), changed, seed);
                }
            }
        }
        if (is_accepted && !has_effect) without_effect.push_back(kind);
    }
    // A stored level may hold this one, so `check` warns of it and the lab's options refuse it.
    EXPECT_EQ(without_effect,
              (Names{"minions.respawn_delay", "team1.minions.respawn_delay", "team2.minions.respawn_delay"}));
}

} // namespace
} // namespace wd
