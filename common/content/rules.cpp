#include "common/content/rules.hpp"

namespace wd {

std::vector<Creature> default_minions() {
    return {
        {.id = "footman", .name = "Footman", .count = 4},
        {.id = "archer", .name = "Archer", .count = 2, .health = 60, .damage = 11, .range = 130, .shot_speed = 400}};
}

std::vector<Creature> default_monsters() {
    return {{.id = "wolves", .name = "Wolves", .health = 70, .speed = 130, .notice = 130, .leash = 400, .reward = 40}};
}

std::vector<std::uint8_t> loadout_of(const Rules& rules) {
    std::vector<std::uint8_t> slots;
    for (const std::string& id : rules.wizard.loadout.empty() ? ids_of(rules.spells) : rules.wizard.loadout)
        if (const auto index = find_row(rules.spells, id); index && slots.size() < max_loadout)
            slots.push_back(static_cast<std::uint8_t>(*index));
    return slots;
}

} // namespace wd
