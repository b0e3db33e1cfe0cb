#include "game/client/screens.hpp"

namespace wd {
namespace {

class SettingsScreen {
public:
    void operator()(Menus& menus) {
        Preferences& preferences = menus.venue.preferences;
        // The press that ends a rebinding is not also for the menu.
        const bool was_rebinding = awaiting_ != nullptr;
        if (was_rebinding) take_key(menus);
        if (!menus.venue.window.input()[Button::left].down && !menus.venue.window.input()[Button::left].released)
            just_rebound_ = false;

        Panel panel(menus.venue, "settings", 960);
        panel.title("Settings");
        if (ImGui::BeginTable("columns", 2, ImGuiTableFlags_SizingStretchProp)) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 0.4F);
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 0.6F);
            ImGui::TableNextColumn();
            draw_general(panel, preferences);
            ImGui::TableNextColumn();
            ImGui::Indent(panel.px(20));
            draw_keys(panel, preferences.keys, !was_rebinding && !just_rebound_);
            ImGui::Unindent(panel.px(20));
            ImGui::EndTable();
        }
        wrapped_text("Gamepad: the left stick walks and the right aims. The right trigger casts and the left shields. "
                     "The bumpers choose a "
                     "spell, up and down zoom, Y resets the zoom, and Start pauses.",
                     palette::faint);
        menus.offer_back(panel);
        if (was_rebinding) menus.to_go_back = false;
    }

private:
    void take_key(Menus& menus) {
        const InputState& input = menus.venue.window.input();
        for (std::size_t index = 0; index < words_of(Key{}).size() && awaiting_ != nullptr; ++index)
            if (const auto key = static_cast<Key>(index); is_pressed(input, key))
                menus.venue.preferences.keys.rebind(*std::exchange(awaiting_, nullptr), key);
        if (input.pressed(GLFW_KEY_ESCAPE)) awaiting_ = nullptr;
        just_rebound_ = true;
    }

    void draw_general(Panel& panel, Preferences& preferences) {
        panel.section("You");
        panel.entry("Name", preferences.name, "Wizard");
        panel.stepper("Move with", preferences.controls);
        panel.section("Sound and picture");
        panel.slider("Volume", preferences.volume, 0, 1);
        // It takes effect on release, or the slider would move under the mouse.
        float scale = dragged_scale_.value_or(preferences.scale);
        if (panel.slider("Interface size", scale, 0.6F, 1.3F)) dragged_scale_ = scale;
        if (dragged_scale_ && !ImGui::IsItemActive()) preferences.scale = *std::exchange(dragged_scale_, {});
        panel.toggle("Full screen", preferences.full_screen);
        panel.toggle("Vsync", preferences.vsync);
        panel.toggle("Reduced motion", preferences.reduced_motion);
        panel.toggle("Loss and traffic", preferences.show_link);
    }

    void draw_keys(Panel& panel, Bindings& keys, bool listens) {
        panel.section("Keys");
        Bindings::each_field(
            [&](const FieldInfo& info, Key& key) {
                const Panel::Spot spot = panel.spot(info.key, 0.5F, 28);
                const Pen pen = panel.pen();
                pen.fill(spot.box, Panel::slate, spot.lit ? 1 : 0.55F, 2);
                pen.text({spot.box.low.x + panel.px(10), spot.box.centre().y}, info.help, palette::text, pen.fonts.body,
                         0);
                pen.text({spot.box.high.x - panel.px(10), spot.box.centre().y},
                         awaiting_ == &key ? "Press a key" : label_of(key),
                         awaiting_ == &key ? palette::white : palette::accent, nullptr, 1);
                if (spot.pressed && listens) awaiting_ = &key;
            },
            keys);
        const Panel::Spot reset = panel.spot("reset", 0.5F, 28);
        panel.pen().text(reset.box.centre(), "\uf0e2 The usual keys", reset.lit ? palette::accent : palette::faint);
        if (reset.pressed && listens) keys = {};
    }

    Key* awaiting_ = nullptr;
    bool just_rebound_ = false;
    std::optional<float> dragged_scale_;
};

} // namespace

Screen settings_screen() { return SettingsScreen(); }

} // namespace wd
