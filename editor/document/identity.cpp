#include "editor/document/identity.hpp"

#include <map>

namespace wd {
namespace {

/// Calls `visit(list of each pack...)` for every list of objects and every table.
template <class Visit, class... Packs> void each_list_with_ids(const Visit& visit, Packs&... packs) {
    const auto visit_lists = [&]<class T>(const FieldInfo&, T& list, auto&... others) {
        if constexpr (RecordList<std::remove_const_t<T>>) visit(list, others...);
    };
    Level::each_field(visit_lists, packs.level...);
    Rules::each_field(visit_lists, packs.rules...);
}

/// Pairs the items of two versions of a list, the surest matches first.
template <class T> class VersionMatcher {
public:
    VersionMatcher(const std::vector<T>& from, std::vector<T>& to) : from_(from), to_(to), is_taken_(from.size()) {}

    void run() {
        for (T& item : to_) item.instance = InstanceId::none;
        match_equal_ends();
        if constexpr (Row<T>) {
            match_by([](const T& row) { return lower_case(row.id); }, [](const T&, const T&) { return true; });
        } else {
            const auto place = [](const T& object) {
                const Vec2 at = Kind<T>::anchor(object);
                return std::pair{at.x, at.y};
            };
            match_by(place, std::equal_to<>{});
            match_by([](const T& object) { return object.name; }, [](const T& a, const T&) { return !a.name.empty(); });
            match_by(place, [](const T& a, const T& b) { return Kind<T>::same_place(a, b, 0); });
        }
        match_gaps();
    }

private:
    /// Beyond this many comparisons, so much has changed that guessing is not worth the wait.
    static constexpr std::size_t most_comparisons = 1'000'000;

    /// The unmatched items of each version that follow one matched item.
    struct Gap {
        std::vector<std::size_t> old;
        std::vector<std::size_t> now;
    };

    void match(std::size_t old, std::size_t now) {
        is_taken_[old] = true;
        to_[now].instance = from_[old].instance;
    }

    /// Most of a list is usually as it was.
    void match_equal_ends() {
        std::size_t front = 0;
        for (; front < std::min(from_.size(), to_.size()) && from_[front] == to_[front]; ++front) match(front, front);
        std::size_t old = from_.size();
        std::size_t now = to_.size();
        for (; old > front && now > front && from_[old - 1] == to_[now - 1]; --old, --now) match(old - 1, now - 1);
    }

    /// Pairs items that have the same key and pass the test.
    template <class KeyOf, class Test> void match_by(const KeyOf& key_of, const Test& test) {
        std::multimap<std::invoke_result_t<KeyOf, const T&>, std::size_t> candidates;
        for (std::size_t old = 0; old < from_.size(); ++old)
            if (!is_taken_[old] && test(from_[old], from_[old])) candidates.emplace(key_of(from_[old]), old);
        std::size_t misses = 0;
        for (std::size_t now = 0; now < to_.size() && !candidates.empty(); ++now) {
            if (to_[now].instance != InstanceId::none) continue;
            const auto key = key_of(to_[now]);
            for (auto entry = candidates.lower_bound(key); entry != candidates.end() && entry->first == key; ++entry) {
                if (test(from_[entry->second], to_[now])) {
                    match(entry->second, now);
                    candidates.erase(entry);
                    break;
                }
                if (++misses > most_comparisons) return;
            }
        }
    }

    /// What is left between the same neighbours in both versions was moved or renamed.
    void match_gaps() {
        std::map<InstanceId, Gap> gaps;
        InstanceId neighbour = InstanceId::none;
        for (std::size_t old = 0; old < from_.size(); ++old) {
            if (is_taken_[old])
                neighbour = from_[old].instance;
            else
                gaps[neighbour].old.push_back(old);
        }
        neighbour = InstanceId::none;
        for (std::size_t now = 0; now < to_.size(); ++now) {
            if (to_[now].instance != InstanceId::none)
                neighbour = to_[now].instance;
            else
                gaps[neighbour].now.push_back(now);
        }
        for (const auto& [before_it, gap] : gaps) {
            if (gap.old.size() == gap.now.size()) {
                for (std::size_t index = 0; index < gap.old.size(); ++index) match(gap.old[index], gap.now[index]);
            } else if constexpr (!Row<T>) {
                if (gap.old.size() * gap.now.size() <= most_comparisons) match_nearest(gap);
            }
        }
    }

    void match_nearest(const Gap& gap) {
        std::vector<std::tuple<float, std::size_t, std::size_t>> pairs;
        for (const std::size_t old : gap.old)
            for (const std::size_t now : gap.now) pairs.emplace_back(separation(from_[old], to_[now]), old, now);
        std::ranges::sort(pairs);
        for (const auto& [apart, old, now] : pairs)
            if (!is_taken_[old] && to_[now].instance == InstanceId::none) match(old, now);
    }

    static float separation(const T& a, const T& b) {
        float sum = distance(Kind<T>::anchor(a), Kind<T>::anchor(b));
        // Lanes often start at one place.
        if constexpr (HasPoints<T>)
            for (std::size_t index = 1; index < std::min(a.points.size(), b.points.size()); ++index)
                sum += distance(a.points[index], b.points[index]);
        return sum;
    }

    const std::vector<T>& from_;
    std::vector<T>& to_;
    std::vector<bool> is_taken_;
};

} // namespace

std::vector<ObjectId> identify(const Level& level, std::span<const ObjectRef> objects) {
    std::vector<ObjectId> ids;
    ids.reserve(objects.size());
    auto next = objects.begin();
    each_list(
        [&](ObjectKind kind, std::string_view, const auto& list) {
            for (; next != objects.end() && next->kind == kind; ++next)
                if (next->index < list.size()) ids.push_back({*next, list[next->index].instance});
        },
        level);
    return ids;
}

Selection locate(const Level& level, std::span<const ObjectId> objects) {
    Selection found;
    found.reserve(objects.size());
    auto next = objects.begin();
    each_list(
        [&](ObjectKind kind, std::string_view, const auto& list) {
            IdentityIndex index(list);
            for (; next != objects.end() && next->last_seen.kind == kind; ++next)
                if (const auto now = index.find(next->instance, next->last_seen.index)) found.push_back({kind, *now});
        },
        level);
    if (!std::ranges::is_sorted(found)) std::ranges::sort(found);
    return found;
}

std::optional<std::string> follow_path(const std::string& path, const Level& from, const Level& to) {
    const std::optional<ObjectRef> object = object_at(from, path);
    if (!object) return path;
    const Selection now = locate(to, identify(from, {&*object, 1}));
    if (now.empty()) return std::nullopt;
    return now.front() == *object ? path : path_to(now.front(), split(path, '.').back());
}

void clear_ids(Pack& pack) {
    each_list_with_ids(
        [](auto& list) {
            for (auto& item : list) item.instance = InstanceId::none;
        },
        pack);
}

bool has_unique_ids(const Pack& pack) {
    std::vector<std::uint8_t> is_seen{1}; // `none` is no id.
    bool unique = true;
    each_list_with_ids(
        [&](const auto& list) {
            for (const auto& item : list) {
                const auto id = static_cast<std::size_t>(item.instance);
                if (id >= is_seen.size()) is_seen.resize(2 * id);
                unique = unique && is_seen[id] == 0;
                is_seen[id] = 1;
            }
        },
        pack);
    return unique;
}

void inherit_ids(const Pack& from, Pack& to) {
    each_list_with_ids([](const auto& old, auto& list) { VersionMatcher(old, list).run(); }, from, to);
}

void GestureIds::assign(Pack& pack, InstanceIds& source) {
    std::vector<std::pair<std::size_t, const InstanceId*>> unassigned;
    std::size_t list_number = 0;
    each_list_with_ids(
        [&](auto& list) {
            if (list_number == given_.size()) given_.emplace_back();
            const std::vector<InstanceId>& given = given_[list_number];
            auto next = given.begin();
            for (auto& item : list) {
                if (item.instance != InstanceId::none) continue;
                if (next != given.end())
                    item.instance = *next++;
                else
                    unassigned.emplace_back(list_number, &item.instance);
            }
            ++list_number;
        },
        pack);
    if (unassigned.empty()) return;
    source.assign(pack);
    for (const auto& [number, id] : unassigned) given_[number].push_back(*id);
}

} // namespace wd
