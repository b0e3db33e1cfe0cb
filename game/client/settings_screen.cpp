#include "game/client/screens.hpp"

#include <utility>

namespace wd {
namespace {

class SettingsScreen {
public:
    void operator()(Menus& menus) {
        Preferences& preferences = menus.frontend.preferences;
        // The press that ends a rebinding is not also for the menu.
        const bool was_rebinding = awaiting_ != nullptr;
        if (was_rebinding) take_key(menus);
        if (!menus.frontend.window.input()[Button::left].down && !menus.frontend.window.input()[Button::left].released)
            just_rebound_ = false;

        Panel panel(menus.frontend, "settings", 960);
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
        // The notice has the hint's two lines, so that nothing moves under the mouse.
        ImGui::BeginChild("hint", {0, 2 * ImGui::GetTextLineHeight()}, false, ImGuiWindowFlags_NoInputs);
        if (awaiting_ != nullptr)
            wrapped_text("Press a key or a mouse button, or turn the wheel. For the left button, click the same row "
                         "again. Escape cancels.",
                         palette::accent);
        else if (displaced_ != nullptr)
            wrapped_text(swap_notice_, palette::danger);
        else
            wrapped_text(
                "Gamepad: the left stick walks and the right aims. The right trigger casts and the left shields. "
                "The bumpers choose a spell, up and down zoom, Y resets the zoom, and Start pauses.",
                palette::faint);
        ImGui::EndChild();
        menus.offer_back(panel);
        if (was_rebinding) menus.to_go_back = false;
    }

private:
    void take_key(Menus& menus) {
        const InputState& input = menus.frontend.window.input();
        just_rebound_ = true;
        if (input.pressed(GLFW_KEY_ESCAPE) || input.pad.pressed[GLFW_GAMEPAD_BUTTON_B] ||
            (input[Button::left].pressed && !awaiting_row_.contains(input.mouse)))
            awaiting_ = nullptr;
        for (std::size_t index = 0; index < words_of(Key{}).size() && awaiting_ != nullptr; ++index)
            if (const auto key = static_cast<Key>(index); is_pressed(input, key))
                bind(menus.frontend.preferences.keys, key);
    }

    void bind(Bindings& keys, Key key) {
        displaced_ = keys.rebind(*std::exchange(awaiting_, nullptr), key);
        Bindings::each_field(
            [&](const FieldInfo& info, const Key& bound) {
                if (&bound == displaced_)
                    swap_notice_ =
                        fmt::format("{} was in use, so {} has moved to {}.", label_of(key), info.help, label_of(bound));
            },
            keys);
    }

    void draw_general(Panel& panel, Preferences& preferences) {
        panel.section("You");
        panel.text_field("Name", preferences.name, "Wizard");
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

    void draw_keys(Panel& panel, Bindings& keys, bool takes_input) {
        panel.section("Keys");
        Bindings::each_field(
            [&](const FieldInfo& info, Key& key) {
                const Panel::HitArea area = panel.hit_area(info.key, 0.5F, 28);
                const HudPainter painter = panel.painter();
                painter.fill(area.box, displaced_ == &key ? mixed(Panel::slate, palette::danger, 0.5F) : Panel::slate,
                             area.highlighted ? 1 : 0.55F, 2);
                painter.text({area.box.low.x + panel.px(10), area.box.centre().y}, info.help, palette::text,
                             painter.fonts.body, 0);
                painter.text({area.box.high.x - panel.px(10), area.box.centre().y},
                             awaiting_ == &key ? "Press a key" : label_of(key),
                             awaiting_ == &key ? palette::white : palette::accent, nullptr, 1);
                if (!area.pressed || !takes_input) return;
                awaiting_ = &key;
                awaiting_row_ = area.box;
                displaced_ = nullptr;
            },
            keys);
        const Panel::HitArea reset = panel.hit_area("reset", 0.5F, 28);
        panel.painter().text(reset.box.centre(), "\uf0e2 The usual keys",
                             reset.highlighted ? palette::accent : palette::faint);
        if (!reset.pressed || !takes_input) return;
        keys = {};
        displaced_ = nullptr;
    }

    Key* awaiting_ = nullptr;
    Rect awaiting_row_{};
    const Key* displaced_ = nullptr; ///< The action that lost its key to the last choice.
    std::string swap_notice_;
    bool just_rebound_ = false;
    std::optional<float> dragged_scale_;
};

} // namespace

Screen settings_screen() { return SettingsScreen(); }

} // namespace wd
