#pragma once

#include "common/content/instance_ids.hpp"
#include "editor/document/objects.hpp"

// Keeping track of objects and rows by their `InstanceId` while lists change around them.
namespace wd {

/// What tells an item from the rest of its list. A scenario's actors have no `InstanceId`, but their ids are unique.
template <class T> auto identity_of(const T& item) {
    if constexpr (requires { item.instance; })
        return item.instance;
    else
        return std::string_view(item.id);
}

/// Finds items by identity. It reads the list at the first search, so it costs nothing where none is needed.
template <class T> class IdentityIndex {
public:
    using Identity = decltype(identity_of(std::declval<T>()));

    explicit IdentityIndex(const std::vector<T>& list) : list_(list) {}

    std::optional<std::uint32_t> find(Identity identity) {
        if (sorted_.empty()) {
            sorted_.reserve(list_.size());
            for (std::uint32_t index = 0; index < list_.size(); ++index)
                sorted_.emplace_back(identity_of(list_[index]), index);
            if (!std::ranges::is_sorted(sorted_)) std::ranges::sort(sorted_);
        }
        const auto found = std::ranges::lower_bound(sorted_, identity, {}, &Entry::first);
        return found != sorted_.end() && found->first == identity ? std::optional(found->second) : std::nullopt;
    }

    /// Tries `likely` first.
    std::optional<std::uint32_t> find(Identity identity, std::uint32_t likely) {
        return likely < list_.size() && identity_of(list_[likely]) == identity ? likely : find(identity);
    }

private:
    using Entry = std::pair<Identity, std::uint32_t>;

    const std::vector<T>& list_;
    std::vector<Entry> sorted_;
};

/// Names one object for as long as it exists.
struct ObjectId {
    ObjectRef last_seen;
    InstanceId instance;
};

std::vector<ObjectId> identify(const Level& level, std::span<const ObjectRef> objects);

/// Where those objects are now, without any that are gone.
Selection locate(const Level& level, std::span<const ObjectId> objects);

/// A path such as `level.turrets.2.x` holds an index. This gives the path to the same value in a later state of the
/// level, or nothing if the object is gone. Any other path stays as it is.
std::optional<std::string> follow_path(const std::string& path, const Level& from, const Level& to);

void clear_ids(Pack& pack);
bool has_unique_ids(const Pack& pack);

/// Files hold no ids, so this works out which objects and rows of a new version were in the old one, and gives them
/// the ids that they had there. The others are left with none.
void inherit_ids(const Pack& from, Pack& to);

/// An edit runs again in each frame of a gesture, and makes its new objects again. This gives the nth new item of each
/// list the id that it had in the frames before.
class GestureIds {
public:
    void assign(Pack& pack, InstanceIds& source);

private:
    std::vector<std::vector<InstanceId>> given_; ///< For each list of the level and each table of the rules.
};

} // namespace wd
