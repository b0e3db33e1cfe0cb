#pragma once

#include "editor/exchange/tiled_files.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <map>

namespace wd {

using MapPoint = glm::dvec2;

/// The properties that an import reads.
inline constexpr std::array<std::string_view, 6> tiled_property_names{"team",  "type",   "health",
                                                                      "range", "damage", "interval"};

/// By their place in those names. Each is the `<property>` that gives it, if one does.
struct TiledProperties {
    std::array<pugi::xml_node, tiled_property_names.size()> nodes;

    /// Lays a node's own over these.
    void take_from(pugi::xml_node owner);
    void take_from(const TiledProperties& nearer);
};

/// An object of a map, with all that its template and its tile give it.
struct TiledObject {
    std::string_view name;
    std::string_view kind; ///< Its `type` or `class`.
    TiledProperties properties;
    MapPoint centre{};
    MapPoint size{}; ///< Of the upright box round it.
    bool is_askew = false;
};

/// Works out a map's objects. It opens a tileset or a template when an object first needs it.
class TiledObjects {
public:
    TiledObjects(TiledFiles& files, pugi::xml_node map) : files_(files), tilesets_(tilesets_of(map)) {}

    TiledObject read(pugi::xml_node object);

private:
    struct Tile {
        std::string_view kind;
        TiledProperties properties;
        MapPoint size{};
        MapPoint anchor{0, 1}; ///< As a share of its size.
        MapPoint offset{};
    };

    struct Tileset {
        pugi::xml_node node;
        std::optional<Tile> usual; ///< Nothing until it is read.
        std::map<std::uint32_t, Tile> tiles;
    };

    /// By their first ids.
    using Tilesets = std::map<std::uint32_t, Tileset>;

    /// What an object says of itself, over what its template does.
    struct Sketch {
        std::string_view name;
        std::string_view kind;
        TiledProperties properties;
        std::optional<Tile> tile;
        MapPoint corner{}; ///< Of a polygon, from its origin.
        MapPoint size{};
        double rotation = 0;
    };

    Tilesets tilesets_of(pugi::xml_node owner) const;
    void read_tileset(Tileset& tileset);
    Tile tile_for(pugi::xml_node object, std::uint32_t id, Tilesets& tilesets);
    void read_polygon(pugi::xml_node polygon, Sketch& sketch) const;
    Sketch sketch_of(pugi::xml_node object, Sketch sketch, Tilesets& tilesets);
    const Sketch& template_of(pugi::xml_node object);

    TiledFiles& files_;
    Tilesets tilesets_;
    std::map<std::string, Sketch, std::less<>> templates_;
    std::map<Path, pugi::xml_node> tileset_files_;
};

} // namespace wd
