#pragma once

#include "common/content/setup.hpp"
#include "common/space/shapes.hpp"

// What the descriptors in object_kinds.hpp are made from: a table of facts, and a base for each shape of object.
namespace wd {

/// The editor's descriptor of a kind of object.
template <class Object> struct Kind;

enum class Picking : std::uint8_t {
    touch,    ///< By a click, or by a selection box that touches it.
    backdrop, ///< Other objects stand on it, so a selection box must hold all of it.
    box_only, ///< The same, and clicks pass through it.
};

/// The tool that places a kind of object. It has options for `team` and `type` if the record has those fields.
struct PlacingInfo {
    std::string_view name; ///< By default the kind's.
    char key = 0;          ///< Its shortcut, as a capital letter.
    std::string_view help;
    std::array<std::string_view, 4> options; ///< Further fields that are set before placing.
    bool scatters = false;                   ///< A drag leaves a trail of them; the descriptor then needs `scatter`.
};

struct KindInfo {
    std::string_view name;
    std::string_view plural;
    const char* icon; ///< A character of Fork Awesome.
    Picking picking = Picking::touch;
    bool is_snap_target = true;
    bool is_numerous = false;    ///< The outliner starts with its list folded.
    bool is_erasable = false;    ///< The eraser takes it without Shift.
    bool has_marker = false;     ///< The viewport draws its shape, which the game's picture does not show.
    bool is_directed = false;    ///< A path that runs from team 1's end to team 2's, so mirroring reverses it.
    std::string_view type_table; ///< The table of the rules that its `type` names a row of.
    std::string_view note;       ///< Shown in the inspector.
    PlacingInfo tool;
};

struct Scatter {
    float spacing;    ///< Along the stroke.
    float jitter = 0; ///< How far each object after the first may stray from it.
};

template <class T>
concept HasSize = requires(T object) { object.width; };

template <class T>
concept HasPoints = requires(T object) { object.points; };

template <class T>
concept HasTeam = requires(T object) { object.team; };

template <class T>
concept HasType = requires(T object) { object.type; };

/// Rounds to hundredths, which keeps files short, and holds the value within what a file can have.
inline float quantize(float value, const Range& limits = range::coordinate) {
    return static_cast<float>(bounded(std::round(double{value} * 100) / 100, limits.least, limits.most)) + 0;
}

inline Vec2 quantize(Vec2 point) { return {quantize(point.x), quantize(point.y)}; }

/// Moves a point to `to(point)`. A coordinate that stays is not rounded, so that the file's line stays too.
template <class Map> void map_point(float& x, float& y, const Map& to) {
    const Vec2 point = to(Vec2{x, y});
    if (point.x != x) x = quantize(point.x);
    if (point.y != y) y = quantize(point.y);
}

template <class T> struct AnyShape {
    /// What its tool starts with.
    static T prototype() { return {}; }

    /// Called when a tool has placed one.
    static void on_placed(Level& /*level*/) {}

    /// The rest of a quarter turn, once its points have moved.
    static void turn(T& /*object*/) {}

    /// The radius of its circle in the overlay of ranges.
    static std::optional<float> range(const T& /*object*/, const Setup& /*setup*/) { return std::nullopt; }

    /// The value in effect, as text, while an optional field is not set.
    static std::string inherited(const T& /*object*/, std::string_view /*key*/, const Setup& /*setup*/) { return ""; }
};

/// An object at `x`, `y`. Its descriptor gives a constant `radius`, or its own `bounds`.
template <class T> struct PointShape : AnyShape<T> {
    static Rect bounds(const T& object, const Setup& /*setup*/) {
        return Rect::around(position_of(object), Kind<T>::radius);
    }

    /// One point that stands for the object's place.
    static Vec2 anchor(const T& object) { return position_of(object); }

    static bool same_place(const T& a, const T& b, float tolerance) {
        return within(position_of(a), position_of(b), tolerance);
    }

    /// Moving, flipping, turning and mirroring all go through this.
    template <class Map> static void map_points(T& object, const Map& to) { map_point(object.x, object.y, to); }

    /// If a click there hits it, its rank among the other hits. The lowest is picked first.
    static std::optional<float> hit(const T& object, const Setup& setup, Vec2 point, float pick_radius) {
        const Rect box = Kind<T>::bounds(object, setup);
        if (!box.grown(pick_radius).contains(point)) return std::nullopt;
        return box.size().x * box.size().y + distance(point, box.centre());
    }

    /// Puts a copy of the prototype where its tool was dragged.
    static void place(T& object, Vec2 /*from*/, Vec2 to, bool /*is_click*/) {
        object.x = quantize(to.x);
        object.y = quantize(to.y);
    }
};

/// An object with `width` and `height` too, which has handles for resizing.
template <class T> struct BoxShape : PointShape<T> {
    static Rect bounds(const T& object, const Setup& /*setup*/) { return box_of(object); }
    static void turn(T& object) { std::swap(object.width, object.height); }

    static void resize(T& object, const Rect& box) {
        map_point(object.x, object.y, [&](Vec2) { return box.centre(); });
        object.width = quantize(box.size().x, range::extent);
        object.height = quantize(box.size().y, range::extent);
    }

    static void place(T& object, Vec2 from, Vec2 to, bool is_click) {
        resize(object, is_click ? Rect::around(from, box_of(object).size() / 2.F) : Rect::spanning(from, to));
    }
};

/// An object with a list of `points`, which is laid click by click and has a handle on each.
template <class T> struct PathShape : AnyShape<T> {
    static Rect bounds(const T& object, const Setup& /*setup*/) {
        Rect box{anchor(object), anchor(object)};
        for (const Vec2 point : object.points) box = box.joined({point, point});
        return box;
    }

    static Vec2 anchor(const T& object) { return object.points.empty() ? Vec2{} : object.points.front(); }

    static bool same_place(const T& a, const T& b, float tolerance) {
        return std::ranges::equal(a.points, b.points,
                                  [&](Vec2 one, Vec2 other) { return within(one, other, tolerance); });
    }

    template <class Map> static void map_points(T& object, const Map& to) {
        for (Vec2& point : object.points) map_point(point.x, point.y, to);
    }

    static std::optional<float> hit(const T& object, const Setup& /*setup*/, Vec2 point, float pick_radius) {
        // After what stands on it, and before large areas.
        constexpr float rank = square(88);
        for (std::size_t index = 0; index < object.points.size(); ++index) {
            const Vec2 next = object.points[std::min(index + 1, object.points.size() - 1)];
            if (within(nearest_on_segment(object.points[index], next, point), point, 2 * pick_radius)) return rank;
        }
        return std::nullopt;
    }

    /// Called with the two or more points that were clicked, before the object is added.
    static void complete(T& /*object*/, const Level& /*level*/) {}
};

} // namespace wd
