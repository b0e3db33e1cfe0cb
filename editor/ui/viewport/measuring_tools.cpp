#include "common/sim/world.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/viewport/overlays.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <fmt/core.h>

// Tools that show something and change nothing.
namespace wd {
namespace {

class Ruler final : public Tool {
public:
    explicit Ruler(ToolContext& shared)
        : Tool(
              shared,
              {.name = "Ruler", .icon = icon::ruler, .key = 'M', .help = "Drag to measure.", .keeps_selection = true}) {
    }

    Drag press(Vec2 at) override {
        return
            [this, from = context.snapped(at)](const Pointer& pointer) { ends_ = {from, context.snapped(pointer.at)}; };
    }

    void draw(const OverlayPainter& painter) const override {
        // For the guides, which show where a drag would start.
        if (context.cursor && !context.drag) context.snapped(*context.cursor);
        if (!ends_) return;
        const auto [from, to] = *ends_;
        painter.line(from, to, rgba(palette::white), 1.5F);
        painter.handle(from);
        painter.handle(to);
        painter.label((from + to) / 2.F, describe_walk(document.setup(), distance(from, to)), palette::text, {0, -16});
    }

private:
    std::optional<std::pair<Vec2, Vec2>> ends_;
};

class SightTool final : public Tool {
public:
    explicit SightTool(ToolContext& shared)
        : Tool(shared, {.name = "Sight",
                        .icon = icon::binoculars,
                        .key = 'Y',
                        .help = "Click to see what a player would from there.",
                        .keeps_selection = true}) {}

    Drag press(Vec2 /*at*/) override {
        return [this](const Pointer& pointer) { spot_ = pointer.at; };
    }

    std::optional<Rect> sight(const Content& content) const override {
        if (!spot_) return std::nullopt;
        return Rect::around(*spot_, content.rules(Team::one).view.half_at(zoom_));
    }

    void draw(const OverlayPainter& painter) const override {
        const std::optional<Rect> seen = sight(*document.content());
        if (!seen) return;
        painter.frame(*seen, rgba(palette::white, 0.7F));
        painter.fill(Rect::around(*spot_, document.setup().rules[Team::one].wizard.half()), rgba(color_of(Team::one)));
        const auto price = [&](const Rules& rules) { return fmt::format("{:+.1f} mana/s", mana_flow(rules, zoom_)); };
        painter.label({spot_->x, seen->low.y},
                      fmt::format("Zoom {:.1f}: {}", zoom_, for_both_teams(document.setup(), price)));
    }

    void draw_options() override {
        static constexpr FieldInfo zoom_info{"zoom", range::zoom, Presence::always, "The player's zoom."};
        option_row(ui, refer_to(zoom_info, zoom_));
    }

private:
    std::optional<Vec2> spot_;
    float zoom_ = 5;
};

} // namespace

void add_measuring_tools(Toolbox& tools) {
    tools.add<Ruler>();
    tools.add<SightTool>();
}

} // namespace wd
