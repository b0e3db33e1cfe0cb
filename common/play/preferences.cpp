#include "common/play/preferences.hpp"

#include "common/content/json_document.hpp"
#include "common/content/settings_file.hpp"

namespace wd {

constexpr Format format_of(const Preferences& /*unused*/) { return {"wizard-duel-settings", 1}; }

bool Bindings::uses(Key key) const {
    bool used = false;
    each_field([&](const FieldInfo&, Key bound) { used = used || bound == key; }, *this);
    return used;
}

void Bindings::rebind(Key& action, Key key) {
    each_field([&](const FieldInfo&, Key& bound) { bound = bound == key ? action : bound; }, *this);
    action = key;
}

Preferences load_preferences() { return load_settings_file<Preferences>(user_config_folder() / "game.json"); }

void save_preferences(const Preferences& preferences) {
    save_settings_file(user_config_folder() / "game.json", preferences);
}

} // namespace wd
