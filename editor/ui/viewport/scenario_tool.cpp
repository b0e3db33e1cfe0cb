#include "common/bots/traits.hpp"
#include "common/core/text.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// Places and edits the wizards and dummies of the document's scenario.
class ScenarioTool final : public Tool {
public:
    explicit ScenarioTool(ToolContext& shared)
        : Tool(shared, {.name = "Scenario",
                        .icon = icon::people,
                        .key = 'A',
                        .help = "Click for a wizard, Shift+click for a dummy, and drag to move them. P plays it.",
                        .edits_scenario = true}) {}

    Drag press(Vec2 at) override {
        std::optional<Vec2> grip;
        each_actor(document.scenario(), [&](const auto& actor) {
            if (!within(position_of(actor), at, 20 + context.pick_radius())) return;
            chosen_ = actor.id;
            grip = position_of(actor) - at;
        });
        const ActorKind kind = ui.window.input().shift() ? ActorKind::dummy : ActorKind::wizard;
        return [this, grip, kind, team = context.team_at(at)](const Pointer& pointer) {
            if (!pointer.moved) return;
            ui.preview([&](Draft& draft) {
                const Vec2 to = draft.level.bounds().nearest(pointer.at + grip.value_or(Vec2{}));
                if (!grip) chosen_ = add_actor(draft.scenario, kind, team, to);
                with_actor(draft.scenario, chosen_, [&](auto& actor) {
                    actor.x = std::round(to.x);
                    actor.y = std::round(to.y);
                });
            });
        };
    }

    void draw_always(const OverlayPainter& painter, bool is_in_use) const override {
        each_actor(document.scenario(), [&](const auto& actor) {
            const bool is_chosen = is_in_use && actor.id == chosen_;
            painter.circle(position_of(actor), 26, rgba(is_chosen ? palette::white : color_of(actor.team), 0.8F),
                           is_chosen ? 2 : 1);
            if (is_in_use || !context.shows_fight)
                painter.label(position_of(actor) + Vec2{0, 26}, printable(actor.id), color_of(actor.team), {0, 12});
        });
    }

    void draw_options() override {
        // A copy, since an edit replaces the document's.
        Scenario shown = document.scenario();
        with_actor(shown, chosen_, [&](auto& actor) { draw_actor(plain_fields(actor)); });
        if (!has_actors(shown)) return;
        ImGui::Separator();
        static constexpr FieldInfo length_info{
            "length", {"s", 1, 3600}, Presence::always, "How long the scenario runs."};
        float seconds = to_seconds(shown.ticks);
        const FieldRef field = refer_to(length_info, seconds);
        field_row(ui, field, [&](const std::string& value) {
            field.assign(value);
            document.preview([&](Draft& draft) { draft.scenario.ticks = to_ticks(seconds); });
        });
        if (const Action& save = action_named(ui, "Save the scenario..."); accent_button(save.name.c_str())) save.run();
        ImGui::SameLine();
        if (ImGui::Button("Clear")) ui.edit([](Draft& draft) { draft.scenario = blank_scenario(); });
    }

private:
    void set_value(std::string_view key, std::string_view value) {
        document.preview([&](Draft& draft) { set_actor_field(draft.scenario, chosen_, key, value); });
    }

    void draw_actor(const std::vector<FieldRef>& fields) {
        for (const FieldRef& field : fields) {
            const ScopedId id("actor");
            const std::string_view key = field.info->key;
            if (key == "bot")
                draw_bot(field);
            else if (key != "id" && key != "x" && key != "y")
                field_row(ui, field, [&](const std::string& value) { set_value(key, value); });
        }
        if (ImGui::Button("Remove it")) ui.edit([&](Draft& draft) { remove_actor(draft.scenario, chosen_); });
    }

    void draw_bot(const FieldRef& field) {
        constexpr std::string_view nobody = "stands still";
        Names bots{std::string(nobody)};
        for (const std::string_view skill : words_of(Skill{}))
            for (const std::string_view style : words_of(Style{}))
                bots.push_back(to_string(parse_bot_kind(fmt::format("{}:{}", skill, style))));
        std::string shown = field.text().empty() ? bots.front() : field.text();
        field_row(ui, refer_to(*field.info, shown),
                  [&](const std::string& bot) { set_value("bot", bot == nobody ? "" : bot); }, {.choices = &bots});
    }

    std::string chosen_; ///< The id of the actor that the options are about.
};

} // namespace

void add_scenario_tool(Toolbox& tools) { tools.add<ScenarioTool>(); }

} // namespace wd
