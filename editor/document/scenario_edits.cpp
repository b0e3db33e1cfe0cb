#include "editor/document/scenario_edits.hpp"

#include "common/content/field_ref.hpp"
#include "common/core/error.hpp"

#include <utility>

namespace wd {

std::string add_actor(Scenario& scenario, ActorKind kind, Team team, Vec2 at) {
    const bool is_dummy = kind == ActorKind::dummy;
    if (is_dummy ? scenario.dummies.size() >= max_dummies : scenario.wizards.size() >= max_wizards)
        fail("A scenario has at most {} wizards and {} dummies.", max_wizards, max_dummies);
    std::string id;
    bool is_taken = true;
    for (int number = 1; std::exchange(is_taken, false); ++number) {
        id = fmt::format("{}{}", is_dummy ? "dummy" : "wizard", number);
        with_actor(scenario, id, [&](const auto& /*actor*/) { is_taken = true; });
    }
    if (is_dummy)
        scenario.dummies.push_back({id, team, at.x, at.y, 300});
    else
        scenario.wizards.push_back(
            {.id = id, .team = team, .x = at.x, .y = at.y, .bot = team == Team::neutral ? "" : "normal"});
    return id;
}

void remove_actor(Scenario& scenario, const std::string& id) {
    const auto is_it = [&](const auto& actor) { return actor.id == id; };
    std::erase_if(scenario.wizards, is_it);
    std::erase_if(scenario.dummies, is_it);
}

void set_actor_field(Scenario& scenario, std::string_view id, std::string_view key, std::string_view value) {
    with_actor(scenario, id, [&](auto& actor) {
        for (const FieldRef& field : plain_fields(actor))
            if (field.info->key == key) field.assign(value);
    });
}

} // namespace wd
