#include "common/content/field_ref.hpp"
#include "common/content/json_writer.hpp"
#include "common/sim/script.hpp"
#include "editor/cli/commands.hpp"

#include <fmt/core.h>

#include <memory>

namespace wd {
namespace {

/// Writes the state of a scenario as one line of JSON.
class TraceLine {
public:
    explicit TraceLine(const Script& script) : script_(script), world_(script.world()), content_(script.content()) {}

    std::string text() {
        const auto felled = std::ranges::count_if(world_.fallen.in_order(),
                                                  [&](ObstacleId id) { return content_.terrain.is_tree(id); });
        json_.begin_object();
        json_.key("tick").whole(world_.tick);
        json_.key("trees").whole(std::ssize(content_.level().trees) - felled + std::ssize(world_.grown));
        list("wizards", world_.wizards);
        list("dummies", script_.dummies());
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
        if (const std::string* const id = script_.name_of(unit))
            json_.text(*id);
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

    void write(const Casting& casting) {
        json_.key("spell").text(spell_of(casting, content_).id);
        number("x", casting.at.x);
        number("y", casting.at.y);
        number("radius", casting.radius);
        number("damage", casting.damage);
    }

    void write(const Event& event) {
        json_.key("kind").text(word_for(event.kind));
        name("unit", event.unit);
    }

    const Script& script_;
    const World& world_;
    const Content& content_;
    JsonWriter json_;
};

} // namespace

void add_trace(CommandLine tool) {
    const auto file = std::make_shared<std::string>();
    CommandLine command = tool.command("trace", "Play a scenario, and print one line of JSON for each tick");
    command.text("SCENARIO", *file, "A .scenario.json file");
    command.require("SCENARIO");
    command.action([file] {
        Script script = open_script(*file);
        fmt::print("{}", TraceLine(script).text());
        while (!script.finished()) {
            script.advance();
            fmt::print("{}", TraceLine(script).text());
        }
        return 0;
    });
}

} // namespace wd
