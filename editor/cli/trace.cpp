#include "common/bots/scenario_fight.hpp"
#include "common/content/field_ref.hpp"
#include "common/content/json_writer.hpp"
#include "editor/cli/commands.hpp"

#include <fmt/core.h>

#include <memory>

namespace wd {
namespace {

/// Writes the state of a scenario as one line of JSON.
class TraceLine {
public:
    explicit TraceLine(const Fight& fight)
        : scenario_(*fight.scenario()), world_(fight.world()), content_(fight.content()),
          first_dummy_(world_.minions.size() - scenario_.dummies.size()) {}

    std::string text() {
        const auto felled = std::ranges::count_if(world_.fallen.in_order(),
                                                  [&](ObstacleId id) { return content_.terrain.is_tree(id); });
        json_.begin_object();
        json_.key("tick").whole(world_.tick);
        json_.key("trees").whole(std::ssize(content_.level().trees) - felled + std::ssize(world_.grown));
        list("wizards", world_.wizards);
        list("dummies", std::span(world_.minions).subspan(first_dummy_));
        list("turrets", std::span(world_.buildings).first(content_.level().turrets.size()));
        list("balls", world_.balls);
        list("areas", world_.areas);
        list("events", world_.events);
        return json_.end_object().take_line();
    }

private:
    template <class Items> void list(std::string_view key, const Items& items) {
        json_.key(key).begin_list();
        for (const auto& item : items) {
            json_.begin_object();
            write(item);
            json_.end_object();
        }
        json_.end_list();
    }

    void number(std::string_view key, double value) { json_.key(key).rounded(value, 3); }

    void name(std::string_view key, UnitId unit) {
        json_.key(key);
        if (unit.kind == UnitKind::wizard)
            json_.text(scenario_.wizards[unit.index].id);
        else if (unit.kind == UnitKind::minion && unit.index >= first_dummy_)
            json_.text(scenario_.dummies[unit.index - first_dummy_].id);
        else
            json_.null();
    }

    void write(const Wizard& wizard) {
        name("id", wizard.id);
        number("x", wizard.at.x);
        number("y", wizard.at.y);
        number("health", wizard.health);
        number("mana", wizard.mana);
        number("zoom", wizard.zoom);
        json_.key("dead").boolean(!wizard.alive);
        number("fade", fade_of(wizard, world_.tick, content_));
    }

    void write(const Minion& dummy) {
        name("id", dummy.id);
        number("health", dummy.health);
    }

    void write(const Building& turret) {
        number("health", turret.health);
        name("target", turret.target);
    }

    void write(const SpellInstance& instance) {
        json_.key("spell").text(spell_of(instance, content_).id);
        number("x", instance.at.x);
        number("y", instance.at.y);
        number("radius", instance.radius);
        number("damage", spell_of(instance, content_).damage());
    }

    void write(const Event& event) {
        json_.key("kind").text(word_for(event.kind));
        name("unit", event.unit);
    }

    const Scenario& scenario_;
    const World& world_;
    const Content& content_;
    std::size_t first_dummy_;
    JsonWriter json_;
};

} // namespace

void add_trace(CommandLine tool) {
    const auto file = std::make_shared<std::string>();
    CommandLine command = tool.command("trace", "Play a scenario, and print one line of JSON for each tick");
    command.text("SCENARIO", *file, "A .scenario.json file");
    command.require("SCENARIO");
    command.action([file] {
        Fight fight = open_scenario(*file);
        fmt::print("{}", TraceLine(fight).text());
        while (fight.world().tick < fight.scenario()->ticks) {
            fight.advance();
            fmt::print("{}", TraceLine(fight).text());
        }
        return 0;
    });
}

} // namespace wd
