#include "common/bots/fight.hpp"
#include "common/replay/keyed_archive.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

#include <bit>

namespace wd {
namespace {

class Hash {
public:
    void add(std::uint64_t bits) { value = (value ^ bits) * 0x100000001B3U + (value >> 32U); }
    void add(Vec2 point) {
        add(std::uint64_t{std::bit_cast<std::uint32_t>(point.x)} << 32U | std::bit_cast<std::uint32_t>(point.y));
    }

    void add(const Unit& unit) {
        add(unit.at);
        add({unit.health, unit.alive ? 1 : 0});
    }

    void add(const World& world) {
        for (const Wizard& wizard : world.wizards) {
            add(wizard);
            add(std::bit_cast<std::uint64_t>(wizard.mana));
            add({wizard.zoom, 0});
        }
        for (const Minion& minion : world.minions) add(minion);
        for (const Building& building : world.buildings) add(building);
        for (const Ball& ball : world.balls) add(ball.at * ball.radius);
        for (const Shot& shot : world.shots) add(shot.at);
        add(world.fallen.in_order().size() + (world.events.size() << 32U));
    }

    /// Every field that has left its first value, so a new field that does nothing leaves the hash as it is.
    template <StateRecord T> void add_fields(const std::vector<T>& records) {
        for (const T& record : records)
            each_state_field<T>([&](const auto& field) {
                if (field.of(record) == field.first_value()) return;
                KeyedOutput archive;
                archive.write(field.of(record));
                for (const char byte : std::string(field.key) + archive.take()) add(static_cast<unsigned char>(byte));
            });
    }

    void add_state(const World& world) {
        const auto add_all = [&](const auto&... lists) { (add_fields(lists), ...); };
        add_all(std::vector{world.match}, world.wizards, world.buildings, world.minions, world.balls, world.areas,
                world.shots, world.grown, world.events);
    }

    std::uint64_t value = 0xCBF29CE484222325U;
};

// `./run verify` runs this under GCC and Clang, at -O0 and -O2. Any change to the rules, the bots or the level changes
// the hashes, and then the new ones belong here. The first is of how the fight goes, however its state is stored.
TEST(Determinism, AWholeSiegeHasItsGoldenHash) {
    Fight fight(content_of(shipped("three-roads")), 2027, {Skill::normal, Style::sniper},
                {Skill::normal, Style::brawler}, Opening::countdown);
    Hash hash;
    Hash of_state;
    while (!fight.world().match.is_decided()) {
        fight.advance();
        hash.add(fight.world());
        if (fight.world().tick % ticks_per_second == 0) of_state.add_state(fight.world());
    }
    EXPECT_GT(fight.world().tick, 4 * 60 * ticks_per_second);
    EXPECT_EQ(hash.value, 3357203542143222414U);
    EXPECT_EQ(of_state.value, 7406405360068325733U);
}

} // namespace
} // namespace wd
