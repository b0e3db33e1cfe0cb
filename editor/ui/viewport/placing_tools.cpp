#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <utility>

// The tool for each kind of object, made from the kind's descriptor.
namespace wd {
namespace {

template <class T> class KindTool : public Tool {
public:
    explicit KindTool(ToolContext& shared)
        : Tool(shared, {.name = kind.tool.name.empty() ? kind.name : kind.tool.name,
                        .icon = kind.icon,
                        .key = kind.tool.key,
                        .help = kind.tool.help}) {}

    void draw_options() override {
        static constexpr FieldInfo team_info{
            "team", {}, Presence::always, "By its place, the left or upper half is team 1's."};
        if (HasTeam<T>) option_row(ui, refer_to(team_info, context.options.team));
        T shown = new_object();
        const Names types = types_for(kind_of<T>, document.pack().rules);
        for (const FieldRef& field : plain_fields(shown)) {
            const std::string_view key = field.info->key;
            if (key != "type" && std::ranges::count(kind.tool.options, key) == 0) continue;
            const auto change = [&](const std::string& value) {
                field.assign(value);
                std::get<T>(context.options.prototypes) = shown;
            };
            field_row(ui, field, change, {.choices = key == "type" ? &types : nullptr});
        }
    }

protected:
    static constexpr const KindInfo& kind = Kind<T>::info;

    /// A copy of the prototype, of a type that the rules have if they have any.
    T new_object() const {
        T object = std::get<T>(context.options.prototypes);
        if constexpr (HasType<T>) {
            const Names types = types_for(kind_of<T>, document.pack().rules);
            if (std::ranges::count(types, object.type) == 0) object.type = types.empty() ? "none" : types.front();
        }
        return object;
    }

    /// As a level of their own, each on the team of the place where it stands.
    Level group_of(std::vector<T> objects) const {
        if constexpr (HasTeam<T>)
            for (T& object : objects) object.team = context.team_at(Kind<T>::anchor(object));
        Level group;
        list_of<T>(group) = std::move(objects);
        return group;
    }
};

/// Places one object with a click or a drag.
template <class T> class PlaceTool final : public KindTool<T> {
public:
    using KindTool<T>::KindTool;

    Drag press(Vec2 at) override {
        return drag_to_place(this->context, at, std::bind_front(&PlaceTool::objects, this));
    }

    void draw(const OverlayPainter& painter) const override {
        draw_placement(this->context, painter, std::bind_front(&PlaceTool::objects, this));
    }

private:
    Level objects(Vec2 from, Vec2 to) const {
        T object = this->new_object();
        Kind<T>::place(object, from, to, within(from, to, this->context.pick_radius()));
        return this->group_of({std::move(object)});
    }
};

/// Lays a path point by point. Enter ends it, and so does a click on its last point.
template <class T> class PathTool final : public KindTool<T> {
public:
    using KindTool<T>::KindTool;

    Drag press(Vec2 at) override {
        if (points_.size() >= most_clicks || (!points_.empty() && is_near(points_.back(), at)))
            finish();
        else
            points_.push_back(point_for(at));
        return {};
    }

    void draw(const OverlayPainter& painter) const override {
        std::vector<Vec2> shown = points_;
        if (this->context.cursor) shown.push_back(point_for(*this->context.cursor));
        painter.path(shown, rgba(palette::accent), 2);
        for (const Vec2 point : shown) painter.handle(point);
        if (const Level& level = this->document.level(); level.symmetry != Symmetry::none)
            for (const Vec2 point : points_) painter.dot(mirrored(point, level), 4, rgba(palette::storm));
    }

    std::size_t pending_clicks() const override { return points_.size(); }
    void drop_last_click() override { points_.pop_back(); }

    void finish() override {
        T object = this->new_object();
        object.points = std::exchange(points_, {});
        if (object.points.size() < 2) return;
        Kind<T>::complete(object, this->document.level());
        this->ui.edit([&](Draft& draft) { place_objects(draft, this->group_of({object})); });
    }

private:
    /// Symmetry may double them, and a file holds up to 1,000.
    static constexpr std::size_t most_clicks = 499;

    bool is_near(Vec2 a, Vec2 b) const { return within(a, b, 3 * this->context.pick_radius()); }

    /// A point near the image of an earlier one lands on it exactly, so that a path can be its own twin.
    Vec2 point_for(Vec2 at) const {
        if (const Level& level = this->document.level(); level.symmetry != Symmetry::none)
            for (const Vec2 earlier : points_)
                if (is_near(mirrored(earlier, level), at)) return mirrored(earlier, level);
        return quantize(this->context.snapped(at));
    }

    std::vector<Vec2> points_;
};

/// Leaves a trail of objects along a drag.
template <class T> class ScatterTool final : public KindTool<T> {
public:
    using KindTool<T>::KindTool;

    Drag press(Vec2 /*at*/) override {
        return [this, object = this->new_object(), random = Random(this->document.revision()),
                last = std::optional<Vec2>(), added = std::vector<T>()](const Pointer& pointer) mutable {
            const Scatter scatter = Kind<T>::scatter(object);
            const Rect arena = this->document.level().bounds();
            const std::size_t before = added.size();
            while (!last || distance(*last, pointer.at) >= scatter.spacing) {
                last = last ? *last + unit(pointer.at - *last) * scatter.spacing : pointer.at;
                if (!arena.contains(*last)) continue;
                Vec2 at = arena.nearest(random.point_in(Rect::around(*last, added.empty() ? 0 : scatter.jitter)));
                at = {std::round(at.x), std::round(at.y)};
                Kind<T>::place(added.emplace_back(object), at, at, true);
            }
            if (added.size() == before) return;
            this->ui.preview([&](Draft& draft) {
                place_objects(draft, this->group_of(added));
                draft.selection.clear();
            });
        };
    }

    void draw(const OverlayPainter& painter) const override {
        if (!this->context.cursor) return;
        const float radius = object_bounds(this->new_object(), this->document.setup()).size().x / 2;
        painter.circle(*this->context.cursor, radius, rgba(palette::accent), 1.5F);
    }
};

template <class T> void add_placing_tool(Toolbox& tools) {
    if constexpr (HasPoints<T>)
        tools.add<PathTool<T>>();
    else if constexpr (!Kind<T>::info.tool.scatters)
        tools.add<PlaceTool<T>>();
}

template <class T> void add_scattering_tool(Toolbox& tools) {
    if constexpr (Kind<T>::info.tool.scatters) tools.add<ScatterTool<T>>();
}

} // namespace

Drag drag_to_place(ToolContext& context, Vec2 at, const Placement& placement) {
    return [&context, placement, from = context.snapped(at)](const Pointer& pointer) {
        // What is being placed, with its twins, is nothing to line up with.
        const Vec2 to = context.snapped(pointer.at, context.ui.document.added_in_gesture());
        if (!pointer.moved) return;
        const Level group = placement(from, to);
        context.ui.preview([&](Draft& draft) { place_objects(draft, group); });
    };
}

void draw_placement(const ToolContext& context, const OverlayPainter& painter, const Placement& placement) {
    if (!context.cursor || context.drag) return;
    const Setup& setup = context.ui.document.setup();
    const Vec2 at = context.snapped(*context.cursor);
    const Level group = placement(at, at);
    each_object(group, [&]<class T>(ObjectRef, const T& object) {
        const Color color = team_color_or(object, palette::white);
        painter.fill(object_bounds(object, setup), rgba(color, 0.2F));
        painter.frame(object_bounds(object, setup), rgba(color, 0.8F));
        if (const auto radius = Kind<T>::range(object, setup))
            painter.circle(Kind<T>::anchor(object), *radius, rgba(color, 0.6F));
    });
}

void add_placing_tools(Toolbox& tools) {
    std::apply([&]<class... T>(const T&...) { (add_placing_tool<T>(tools), ...); }, tools.context.options.prototypes);
}

void add_scattering_tools(Toolbox& tools) {
    std::apply([&]<class... T>(const T&...) { (add_scattering_tool<T>(tools), ...); },
               tools.context.options.prototypes);
}

} // namespace wd
