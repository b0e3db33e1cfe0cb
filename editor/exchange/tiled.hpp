#pragma once

#include "common/content/level.hpp"
#include "common/content/rules.hpp"
#include "common/core/platform.hpp"

#include <functional>
#include <map>
#include <set>

namespace wd {

enum class TiledKind : std::uint8_t { tree, rock, spawn, turret };

constexpr std::array<std::string_view, 4> words_of(TiledKind /*unused*/) { return {"tree", "rock", "spawn", "turret"}; }

/// What the objects of a class or a layer become, by its name in lower case. A kind's own name needs no entry.
using TiledKinds = std::map<std::string, TiledKind>;

/// Adds `NAME=KIND`, or throws an Error.
void add_tiled_kind(TiledKinds& kinds, std::string_view text);

struct TiledImport {
    Level level;
    Names notes;                    ///< What was skipped or assumed, and why.
    std::set<std::string> unmapped; ///< The classes and layers whose objects were skipped.
};

/// Reads the object layers of an orthogonal TMX map. Throws an Error that names the file and the line.
TiledImport import_tiled(const Path& file, const TiledKinds& kinds);
/// The same, with each file's bytes from `read`.
TiledImport import_tiled(const Path& file, const TiledKinds& kinds,
                         const std::function<std::string(const Path&)>& read);

/// As in `7 trees, 0 rocks, 1 spawn zone and 1 turret`.
std::string describe_objects(const Level& level);

} // namespace wd
