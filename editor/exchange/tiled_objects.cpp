#include "editor/exchange/tiled_objects.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>

namespace wd {
namespace {

/// The rest say how the tile is flipped.
constexpr std::uint64_t tile_id_bits = 0x0FFFFFFF;

std::string_view class_of(pugi::xml_node node) {
    const std::string_view type = node.attribute("type").value();
    return type.empty() ? node.attribute("class").value() : type;
}

MapPoint anchor_for(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto along = [](bool at_start, bool at_end) { return 0.5 + (at_end ? 0.5 : 0) - (at_start ? 0.5 : 0); };
    return {along(alignment.ends_with("left"), alignment.ends_with("right")),
            along(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

std::uint32_t tile_id(std::optional<double> number) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(number.value_or(0)) & tile_id_bits);
}

} // namespace

void TiledProperties::take_from(pugi::xml_node owner) {
    for (const pugi::xml_node property : owner.child("properties").children("property"))
        for (std::size_t index = 0; index < nodes.size(); ++index)
            if (same_word(trimmed(property.attribute("name").value()), tiled_property_names[index]))
                nodes[index] = property;
}

void TiledProperties::take_from(const TiledProperties& nearer) {
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (nearer.nodes[index]) nodes[index] = nearer.nodes[index];
}

TiledObjects::Tilesets TiledObjects::tilesets_of(pugi::xml_node owner) const {
    Tilesets tilesets;
    for (const pugi::xml_node tileset : owner.children("tileset"))
        tilesets[tile_id(files_.number(tileset, "firstgid"))] = {tileset};
    return tilesets;
}

void TiledObjects::read_tileset(Tileset& tileset) {
    pugi::xml_node node = tileset.node;
    if (node.attribute("source")) {
        const Path file = files_.resolve(node, "source").lexically_normal();
        if (!tileset_files_.contains(file)) tileset_files_[file] = files_.open(file, "tileset");
        node = tileset_files_[file];
    }
    const auto pair = [&](pugi::xml_node owner, const char* x, const char* y, MapPoint otherwise) {
        return MapPoint{files_.number(owner, x).value_or(otherwise.x), files_.number(owner, y).value_or(otherwise.y)};
    };
    Tile usual{.size = pair(node, "tilewidth", "tileheight", {}),
               .anchor = anchor_for(node.attribute("objectalignment").value()),
               .offset = pair(node.child("tileoffset"), "x", "y", {})};
    usual.properties.take_from(node);
    for (const pugi::xml_node entry : node.children("tile")) {
        Tile& tile = tileset.tiles[tile_id(files_.number(entry, "id"))] = usual;
        tile.kind = class_of(entry);
        tile.properties.take_from(entry);
        tile.size = pair(entry, "width", "height", pair(entry.child("image"), "width", "height", usual.size));
    }
    tileset.usual = usual;
}

TiledObjects::Tile TiledObjects::tile_for(pugi::xml_node object, std::uint32_t id, Tilesets& tilesets) {
    const auto after = tilesets.upper_bound(id);
    if (after == tilesets.begin()) files_.refuse(object, fmt::format("gid: no tileset has the tile {}", id));
    auto& [first, tileset] = *std::prev(after);
    if (!tileset.usual) read_tileset(tileset);
    const auto tile = tileset.tiles.find(id - first);
    return tile != tileset.tiles.end() ? tile->second : *tileset.usual;
}

void TiledObjects::read_polygon(pugi::xml_node polygon, Sketch& sketch) const {
    MapPoint low(1e12);
    MapPoint high(-1e12);
    for (std::string_view rest = trimmed(polygon.attribute("points").value()); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        rest = trimmed(rest.substr(pair.size()));
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parse_number<double>(pair.substr(0, comma));
        const std::optional<double> y = parse_number<double>(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y)
            files_.refuse(polygon, fmt::format("points: expected X,Y, not {}", quote(pair)));
        low = glm::min(low, {*x, *y});
        high = glm::max(high, {*x, *y});
        sketch.corner = low;
        sketch.size = high - low;
    }
}

TiledObjects::Sketch TiledObjects::sketch_of(pugi::xml_node object, Sketch sketch, Tilesets& tilesets) {
    if (const pugi::xml_attribute name = object.attribute("name")) sketch.name = name.value();
    if (!class_of(object).empty()) sketch.kind = class_of(object);
    sketch.properties.take_from(object);
    if (const std::uint32_t id = tile_id(files_.number(object, "gid"))) sketch.tile = tile_for(object, id, tilesets);
    sketch.size = {files_.number(object, "width").value_or(sketch.size.x),
                   files_.number(object, "height").value_or(sketch.size.y)};
    sketch.rotation = files_.number(object, "rotation").value_or(sketch.rotation);
    for (const char* const shape : {"polygon", "polyline"})
        if (const pugi::xml_node polygon = object.child(shape)) read_polygon(polygon, sketch);
    if (object.child("point")) sketch.size = {};
    return sketch;
}

const TiledObjects::Sketch& TiledObjects::template_of(pugi::xml_node object) {
    const std::string_view name = object.attribute("template").value();
    if (const auto known = templates_.find(name); known != templates_.end()) return known->second;
    Sketch sketch;
    if (!name.empty()) {
        const pugi::xml_node root = files_.open(files_.resolve(object, "template"), "template");
        Tilesets own = tilesets_of(root);
        sketch = sketch_of(root.child("object"), {}, own);
    }
    return templates_[std::string(name)] = sketch;
}

TiledObject TiledObjects::read(pugi::xml_node object) {
    Sketch sketch = sketch_of(object, template_of(object), tilesets_);
    TiledObject result{sketch.name, sketch.kind};
    if (const std::optional<Tile>& tile = sketch.tile) {
        if (result.kind.empty()) result.kind = tile->kind;
        result.properties = tile->properties;
        for (const int axis : {0, 1})
            if (sketch.size[axis] == 0) sketch.size[axis] = tile->size[axis];
        sketch.corner = (tile->offset / glm::max(tile->size, 1.) - tile->anchor) * sketch.size;
    }
    result.properties.take_from(sketch.properties);

    const double angle = sketch.rotation * std::numbers::pi / 180;
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    const MapPoint middle = sketch.corner + sketch.size / 2.;
    const MapPoint size = glm::abs(sketch.size);
    result.centre = MapPoint{files_.number(object, "x").value_or(0), files_.number(object, "y").value_or(0)} +
                    MapPoint{middle.x * cosine - middle.y * sine, middle.x * sine + middle.y * cosine};
    result.size = std::abs(cosine) * size + std::abs(sine) * MapPoint{size.y, size.x};
    result.is_askew = std::fmod(sketch.rotation, 90) != 0;
    return result;
}

} // namespace wd
