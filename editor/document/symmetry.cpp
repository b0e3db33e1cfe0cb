#include "editor/document/symmetry.hpp"

#include "editor/document/list_change.hpp"

#include <unordered_map>
#include <utility>

namespace wd {
namespace {

constexpr float tolerance = 0.05F;

/// The axis is 0 for x and 1 for y.
bool flips(const Level& level, int axis) {
    return level.symmetry == Symmetry::half_turn ||
           level.symmetry == (axis == 0 ? Symmetry::left_right : Symmetry::top_bottom);
}

template <class T> Vec2 anchor_of(const T& object) {
    if constexpr (IsLane<T>)
        return object.points.empty() ? Vec2{} : object.points.front();
    else
        return position_of(object);
}

template <class T> bool same_place(const T& a, const T& b) {
    const auto near = [](Vec2 one, Vec2 other) { return within(one, other, tolerance); };
    if constexpr (IsLane<T>)
        return std::ranges::equal(a.points, b.points, near);
    else
        return near(position_of(a), position_of(b));
}

template <class T> T image_of(T object, const Level& level) {
    map_points(object, [&](Vec2 point) { return mirrored(point, level); });
    // The teams swap, and so do a lane's ends.
    if constexpr (IsLane<T>) std::ranges::reverse(object.points);
    if constexpr (OfTeam<T>)
        if (object.team != Team::neutral) object.team = opponent(object.team);
    object.name.clear();
    return object;
}

/// Finds objects by place, and gives out each once, so that stacked objects pair up one to one.
template <class T> class Twins {
public:
    explicit Twins(const std::vector<T>& list) : list_(list) {
        cells_.reserve(list.size());
        for (std::uint32_t index = 0; index < list.size(); ++index)
            cells_.emplace(cell_of(anchor_of(list[index])), index);
    }

    /// It prefers any other object to `self`.
    std::optional<std::uint32_t> take(const T& image, std::optional<std::uint32_t> self = {}) {
        std::optional<std::uint32_t> found;
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
            const auto [first, last] = cells_.equal_range(cell_of(anchor_of(image) + corner * tolerance));
            for (auto entry = first; entry != last; ++entry) {
                if (!same_place(list_[entry->second], image)) continue;
                found = entry->second;
                if (found == self) continue;
                cells_.erase(entry);
                return found;
            }
        }
        return found;
    }

private:
    static std::int64_t cell_of(Vec2 at) { return std::llround(at.x) * 1'000'003 + std::llround(at.y); }

    const std::vector<T>& list_;
    std::unordered_multimap<std::int64_t, std::uint32_t> cells_;
};

/// A lane that is its own image stays so: the half that was edited is copied over the other.
void rebalance(const Lane& before, Lane& lane, const Level& level, Vec2 lead) {
    std::vector<Vec2>& points = lane.points;
    const std::size_t kept_front = std::ranges::mismatch(points, before.points).in1 - points.begin();
    const std::size_t kept_back =
        std::mismatch(points.rbegin(), points.rend(), before.points.rbegin(), before.points.rend()).first -
        points.rbegin();
    if (points.size() < 2 || points == before.points) return;
    const bool front = kept_front != kept_back ? kept_front < kept_back
                                               : distance(points.front(), lead) <= distance(points.back(), lead);
    if (!front) std::ranges::reverse(points);
    points.resize(std::max<std::size_t>(1, points.size() - std::min(points.size(), before.points.size() / 2)));
    std::vector<Vec2> other = image_of(lane, level).points;
    if (within(other.front(), points.back(), tolerance)) other.erase(other.begin());
    points.insert(points.end(), other.begin(), other.end());
    if (!front) std::ranges::reverse(points);
}

/// Takes from the leader's image only what the edit changed, so that twins may differ in the rest.
template <class T> void follow(const T& before, T& follower, const T& old_image, const T& image) {
    T::each_field(
        [&](const FieldInfo& info, const auto& own_before, auto& own, const auto& old_value, const auto& value) {
            if (info.key == "name" || (before.locked && info.key != "locked" && info.key != "hidden")) return;
            if (value != old_value || own != own_before) own = value;
        },
        before, follower, old_image, image);
}

template <class T>
void mirror_changed(const std::vector<T>& before, std::vector<T>& list, const ListChange<T>& change, const Level& level,
                    Vec2 lead) {
    Twins twins(before);
    std::vector<bool> settled(before.size());
    for (const auto& [index, value] : change.after) {
        if (settled[index]) continue;
        const std::optional<std::uint32_t> twin = twins.take(image_of(before[index], level), index);
        if (!twin || settled[*twin]) continue;
        settled[index] = settled[*twin] = true;
        if (*twin == index) {
            if constexpr (IsLane<T>)
                rebalance(before[index], list[index], level, lead);
            else if (const T image = image_of(value, level); !same_place(image, value))
                list.push_back(image);
            continue;
        }
        const bool twin_leads = list[*twin] != before[*twin] &&
                                distance(anchor_of(before[*twin]), lead) < distance(anchor_of(before[index]), lead);
        const std::uint32_t leader = twin_leads ? *twin : index;
        const std::uint32_t follower = twin_leads ? index : *twin;
        follow(before[follower], list[follower], image_of(before[leader], level), image_of(list[leader], level));
    }
}

template <class T> void mirror_removed(std::vector<T>& list, const ListChange<T>& change, const Level& level) {
    Twins twins(list);
    std::vector<std::uint32_t> doomed;
    for (const auto& removed : change.before)
        if (const auto twin = twins.take(image_of(removed.value, level)); twin && !list[*twin].locked)
            doomed.push_back(*twin);
    std::ranges::sort(doomed);
    ListChange<T> removal;
    for (const std::uint32_t index : doomed) removal.before.push_back({index, {}});
    removal.apply(list, true);
}

template <class T> void add_twins(std::vector<T>& list, const std::vector<T>& wanting, const Level& level) {
    Twins twins(wanting);
    for (const T& object : wanting)
        if (T image = image_of(object, level); !twins.take(image)) list.push_back(std::move(image));
}

} // namespace

Vec2 mirrored(Vec2 point, const Level& level) {
    return {flips(level, 0) ? level.width - point.x : point.x, flips(level, 1) ? level.height - point.y : point.y};
}

std::optional<ObjectRef> twin_of(const Level& level, ObjectRef object) {
    std::optional<ObjectRef> twin;
    if (level.symmetry == Symmetry::none) return twin;
    each_list(
        [&](ObjectKind kind, std::string_view, const auto& list) {
            if (kind != object.kind) return;
            if (const auto index = Twins(list).take(image_of(list[object.index], level), object.index))
                twin = {kind, *index};
        },
        level);
    return twin;
}

void resize_arena(Level& level, Vec2 size, ResizeAnchor anchor) {
    const Vec2 middle = level.bounds().centre();
    const Vec2 growth = size - level.bounds().size();
    const auto moved = [&](Vec2 point) {
        for (const int axis : {0, 1}) {
            const float side = point[axis] - middle[axis];
            if (anchor == ResizeAnchor::middle || (flips(level, axis) && std::abs(side) <= tolerance))
                point[axis] += growth[axis] / 2;
            else if (flips(level, axis) && side > 0)
                point[axis] += growth[axis];
        }
        return point;
    };
    each_object(level, [&](ObjectRef, auto& object) { map_points(object, moved); });
    level.width = size.x;
    level.height = size.y;
}

void ArenaResizer::resize(Level& level, Vec2 size, ResizeAnchor anchor) {
    if (std::exchange(anchor_, anchor) != anchor || (level != result_ && level != previous_)) original_ = level;
    previous_ = std::exchange(level, original_);
    resize_arena(level, size, anchor);
    result_ = level;
}

void mirror_edit(const Level& before, Level& after, Vec2 lead) {
    if (after.symmetry == Symmetry::none) return;
    each_list(
        [&]<class T>(ObjectKind, std::string_view, const std::vector<T>& old, std::vector<T>& list) {
            const auto change = ListChange<T>::between(old, list);
            if (change.empty()) return;
            if (list.size() == old.size()) {
                mirror_changed(old, list, change, after, lead);
            } else if (list.size() < old.size()) {
                mirror_removed(list, change, after);
            } else {
                std::vector<T> added;
                added.reserve(change.after.size());
                for (const auto& entry : change.after) added.push_back(entry.value);
                add_twins(list, added, after);
            }
        },
        before, after);
}

void complete_symmetry(Level& level) {
    if (level.symmetry == Symmetry::none) return;
    each_list([&](ObjectKind, std::string_view, auto& list) { add_twins(list, std::vector(list), level); }, level);
}

} // namespace wd
