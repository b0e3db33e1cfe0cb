#include "common/core/error.hpp"
#include "common/core/text.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/app/files.hpp"
#include "editor/ui/viewport/tools.hpp"

namespace wd {

// Setting up a scenario by hand.
namespace {

constexpr FieldInfo seconds_info{"length", {"s", 1, 3600}, Presence::always, "How long the scenario runs."};

template <class Visit> void each_actor(const Scenario& scenario, const Visit& visit) {
    std::ranges::for_each(scenario.dummies, visit);
    std::ranges::for_each(scenario.wizards, visit);
}

void edit_bot(Editor& editor, const FieldRef& field) {
    constexpr std::string_view nobody = "stands still";
    Names bots{std::string(nobody)};
    for (const std::string_view skill : words_of(Skill{}))
        for (const std::string_view style : words_of(Style{}))
            bots.push_back(to_string(parse_bot_kind(fmt::format("{}:{}", skill, style))));
    std::string shown = field.text().empty() ? bots.front() : field.text();
    field_row(editor, refer_to(*field.info, shown),
              [&](const std::string& bot) { field.assign(bot == nobody ? "" : bot); }, {.choices = &bots});
}

} // namespace

Drag press_cast(Editor& editor, Vec2 at) {
    Cast& cast = editor.cast;
    cast.chosen.clear();
    each_actor(cast.scenario, [&](const auto& actor) {
        if (within(position_of(actor), at, 20 + slack_of(editor))) cast.chosen = actor.id;
    });
    if (cast.chosen.empty() &&
        !editor.attempt([&] { cast.add(editor.window.input().shift(), team_at(editor, at), at); }))
        return {};
    std::optional<Vec2> grip;
    cast.with_chosen([&](const auto& actor) { grip = position_of(actor) - at; });
    return [grip](Editor& live, const Pointer& pointer) {
        live.cast.with_chosen([&](auto& actor) {
            const Vec2 to = live.document.level().bounds().nearest(pointer.at + *grip);
            actor.x = std::round(to.x);
            actor.y = std::round(to.y);
        });
    };
}

void draw_cast(const Editor& editor, const Sketch& sketch) {
    each_actor(editor.cast.scenario, [&](const auto& actor) {
        const bool is_chosen = editor.tool == Tool::cast && actor.id == editor.cast.chosen;
        sketch.circle(position_of(actor), 26, rgba(is_chosen ? palette::white : color_of(actor.team), 0.8F),
                      is_chosen ? 2 : 1);
        if (editor.tool == Tool::cast || !editor.preview.is_on())
            sketch.label(position_of(actor) + Vec2{0, 26}, printable(actor.id), color_of(actor.team), {0, 12});
    });
}

void draw_cast_options(Editor& editor) {
    Cast& cast = editor.cast;
    bool removed = false;
    cast.with_chosen([&](auto& actor) {
        for (const FieldRef& field : plain_fields(actor)) {
            const ScopedId id("actor");
            if (field.info->key == "bot")
                edit_bot(editor, field);
            else if (field.info->key != "id" && field.info->range.least >= 0)
                option_row(editor, field);
        }
        removed = ImGui::Button("Remove it");
    });
    if (removed) cast.remove_chosen();
    if (cast.empty()) return;
    ImGui::Separator();
    float seconds = to_seconds(cast.scenario.ticks);
    const FieldRef length = refer_to(seconds_info, seconds);
    field_row(editor, length, [&](const std::string& value) {
        length.assign(value);
        cast.scenario.ticks = to_ticks(seconds);
    });
    if (accent_button("Save the scenario...")) save_scenario(editor);
    ImGui::SameLine();
    if (ImGui::Button("Clear")) cast.scenario = Cast{}.scenario;
}

} // namespace wd
