#include "editor/document/symmetry.hpp"

#include "editor/document/change.hpp"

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

template <class T> Vec2 anchor_of(const T& object) { return Kind<T>::anchor(object); }
template <class T> bool same_place(const T& a, const T& b) { return Kind<T>::same_place(a, b, tolerance); }

template <class T> T image_of(T object, const Level& level) {
    map_points(object, [&](Vec2 point) { return mirrored(point, level); });
    // The teams swap, and so do the ends that they start from.
    if constexpr (Kind<T>::info.is_directed) std::ranges::reverse(object.points);
    if constexpr (HasTeam<T>)
        if (object.team != Team::neutral) object.team = opponent(object.team);
    object.name.clear();
    object.instance = InstanceId::none;
    return object;
}

/// Finds objects by place, and gives out each once, so that stacked objects pair up one to one.
template <class T> class TwinFinder {
public:
    explicit TwinFinder(const std::vector<T>& list) : list_(list) {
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

/// A directed path that is its own image stays so: the half that was edited is copied over the other.
template <class T> void keep_self_symmetric(const T& before, T& path, const Level& level, Vec2 lead) {
    std::vector<Vec2>& points = path.points;
    const std::size_t kept_front = std::ranges::mismatch(points, before.points).in1 - points.begin();
    const std::size_t kept_back =
        std::mismatch(points.rbegin(), points.rend(), before.points.rbegin(), before.points.rend()).first -
        points.rbegin();
    if (points.size() < 2 || points == before.points) return;
    const bool front = kept_front != kept_back ? kept_front < kept_back
                                               : distance(points.front(), lead) <= distance(points.back(), lead);
    if (!front) std::ranges::reverse(points);
    points.resize(std::max<std::size_t>(1, points.size() - std::min(points.size(), before.points.size() / 2)));
    std::vector<Vec2> other = image_of(path, level).points;
    if (within(other.front(), points.back(), tolerance)) other.erase(other.begin());
    points.insert(points.end(), other.begin(), other.end());
    if (!front) std::ranges::reverse(points);
}

/// Takes from the leader's image only what the edit changed, so that twins may differ in the rest.
template <class T> void copy_edit_to_twin(const T& before, T& follower, const T& old_image, const T& image) {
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
    if (change.changed.empty()) return;
    TwinFinder twins(before);
    IdentityIndex after(list);
    std::vector<bool> settled(before.size());
    std::vector<T> new_twins;
    for (const auto& [old, now] : change.changed) {
        if (settled[old.index]) continue;
        const std::optional<std::uint32_t> twin = twins.take(image_of(old.value, level), old.index);
        if (!twin || settled[*twin]) continue;
        settled[old.index] = settled[*twin] = true;
        if (*twin == old.index) {
            if constexpr (Kind<T>::info.is_directed)
                keep_self_symmetric(old.value, list[now.index], level, lead);
            else if (T image = image_of(now.value, level); !same_place(image, now.value))
                new_twins.push_back(std::move(image));
            continue;
        }
        const T& twin_before = before[*twin];
        const std::optional<std::uint32_t> twin_index = after.find(twin_before.instance, *twin);
        if (!twin_index) continue;
        T& twin_now = list[*twin_index];
        if (twin_now != twin_before && distance(anchor_of(twin_before), lead) < distance(anchor_of(old.value), lead))
            copy_edit_to_twin(old.value, list[now.index], image_of(twin_before, level), image_of(twin_now, level));
        else
            copy_edit_to_twin(twin_before, twin_now, image_of(old.value, level), image_of(now.value, level));
    }
    list.insert(list.end(), new_twins.begin(), new_twins.end());
}

template <class T>
void mirror_removed(const std::vector<T>& before, std::vector<T>& list, const ListChange<T>& change,
                    const Level& level) {
    if (change.removed.empty() || list.empty()) return;
    TwinFinder twins(list);
    IdentityIndex old(before);
    std::vector<std::uint32_t> doomed;
    for (const auto& removed : change.removed) {
        const auto twin = twins.take(image_of(removed.value, level));
        // What the same edit has put there is no twin.
        if (twin && !list[*twin].locked && (change.added.empty() || old.find(list[*twin].instance)))
            doomed.push_back(*twin);
    }
    std::ranges::sort(doomed);
    erase_at(list, doomed);
}

template <class T> void add_twins(std::vector<T>& list, const std::vector<T>& wanting, const Level& level) {
    TwinFinder twins(wanting);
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
            if (const auto index = TwinFinder(list).take(image_of(list[object.index], level), object.index))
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
    // The same level may have been opened again since, with other ids.
    each_list(
        [](ObjectKind, std::string_view, auto& list, const auto& given) {
            for (std::size_t index = 0; index < list.size(); ++index) list[index].instance = given[index].instance;
        },
        level, previous_);
    resize_arena(level, size, anchor);
    result_ = level;
}

void mirror_edit(const Level& before, Level& after, Vec2 lead) {
    if (after.symmetry == Symmetry::none) return;
    each_list(
        [&]<class T>(ObjectKind, std::string_view, const std::vector<T>& old, std::vector<T>& list) {
            const auto change = ListChange<T>::between(old, list);
            mirror_changed(old, list, change, after, lead);
            mirror_removed(old, list, change, after);
            std::vector<T> added;
            added.reserve(change.added.size());
            for (const auto& entry : change.added) added.push_back(entry.value);
            add_twins(list, added, after);
        },
        before, after);
}

void complete_symmetry(Level& level) {
    if (level.symmetry == Symmetry::none) return;
    each_list([&](ObjectKind, std::string_view, auto& list) { add_twins(list, std::vector(list), level); }, level);
}

} // namespace wd
