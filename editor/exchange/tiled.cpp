#include "editor/exchange/tiled.hpp"

#include "common/content/field_ref.hpp"
#include "common/core/error.hpp"
#include "editor/exchange/tiled_objects.hpp"

#include <cmath>

namespace wd {
namespace {

constexpr int max_group_depth = 32;
constexpr std::size_t most_notes = 200;

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// To thousandths, which is all that Tiled keeps.
float rounded(double value) { return static_cast<float>(std::round(value * 1000) / 1000) + 0; }

/// What a layer has from itself and the groups round it.
struct TiledLayer {
    std::string_view name;
    MapPoint offset{};
    std::optional<TiledKind> kind;
    TiledProperties properties;
    int depth = 0;
};

class MapReader {
public:
    MapReader(const Path& file, const TiledKinds& kinds, const TiledFiles::Read& read)
        : kinds_(kinds), files_(read), map_(files_.open(file, "map")), objects_(files_, map_) {
        level_.name = printable(file.stem().string(), 200);
    }

    TiledImport read() {
        if (const std::string_view way = map_.attribute("orientation").as_string("orthogonal");
            !same_word(way, "orthogonal"))
            files_.refuse(map_,
                          fmt::format("the orientation is {}, and only orthogonal maps can be imported", quote(way)));
        level_.width = side("width", "tilewidth");
        level_.height = side("height", "tileheight");
        read_layers(map_, {});
        for (const auto& [reason, subjects] : notes_) {
            const std::string ids = joined(subjects.ids, ", ") + (subjects.count > subjects.ids.size() ? ", ..." : "");
            result_.notes.push_back(
                subjects.ids.empty() ? reason
                                     : fmt::format("{} ({}: id {})", reason, counted(subjects.count, "object"), ids));
        }
        return std::move(result_);
    }

private:
    struct Subjects {
        std::size_t count = 0;
        Names ids; ///< The first few.
    };

    float side(const char* tiles, const char* tile) const {
        const double units = files_.number(map_, tiles).value_or(0) * files_.number(map_, tile).value_or(0);
        if (units < range::extent.least || units > range::extent.most)
            files_.refuse(map_, fmt::format("{} times {} is {}, outside the limit of 1 to {} units a side", tiles, tile,
                                            units, range::extent.most));
        return rounded(units);
    }

    void note(const std::string& reason, pugi::xml_node object = {}) {
        Subjects& subjects = notes_[notes_.size() < most_notes || notes_.contains(reason)
                                        ? reason
                                        : "skipped or changed, for more reasons than can be listed"];
        if (++subjects.count <= 5 && object)
            subjects.ids.push_back(printable(object.attribute("id").as_string("none"), 12));
    }

    std::optional<TiledKind> mapped(std::string_view name) const {
        const auto found = kinds_.empty() ? kinds_.end() : kinds_.find(lower_case(trimmed(name.substr(0, 300))));
        return found != kinds_.end() ? std::optional(found->second) : std::nullopt;
    }

    void read_layers(pugi::xml_node parent, const TiledLayer& outer) {
        if (outer.depth > max_group_depth)
            files_.refuse(parent, fmt::format("nesting is deeper than the limit of {}", max_group_depth));
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view tag = node.name();
            TiledLayer layer = outer;
            layer.name = node.attribute("name").value();
            if (tag == "layer" || tag == "imagelayer")
                note(fmt::format("skipped the {} layer {}: only object layers are read",
                                 tag == "layer" ? "tile" : "image", quote(layer.name)));
            if (tag != "group" && tag != "objectgroup") continue;
            layer.offset +=
                MapPoint{files_.number(node, "offsetx").value_or(0), files_.number(node, "offsety").value_or(0)};
            if (const std::optional<TiledKind> kind = mapped(layer.name)) layer.kind = kind;
            layer.properties.take_from(node);
            ++layer.depth;
            if (tag == "group") read_layers(node, layer);
            for (const pugi::xml_node object : node.children("object")) read_object(object, layer);
        }
    }

    std::optional<TiledKind> kind_of(const TiledObject& object, const TiledLayer& layer) const {
        if (const std::optional<TiledKind> kind = mapped(object.kind)) return kind;
        const auto words = words_of(TiledKind{});
        for (std::size_t index = 0; index < words.size(); ++index)
            if (same_word(trimmed(object.kind.substr(0, 300)), words[index])) return static_cast<TiledKind>(index);
        return layer.kind;
    }

    /// Sets each field that the object has a property for, and says what it does without one.
    template <Record T> T with_properties(T record, const TiledProperties& properties, pugi::xml_node object) {
        record.team = record.x <= level_.width / 2 ? Team::one : Team::two;
        if (!properties.nodes[0])
            note("no \"team\" property, so team 1 has the left half and team 2 the right", object);
        for (const FieldRef& field : plain_fields(record)) {
            const auto index = static_cast<std::size_t>(std::ranges::find(tiled_property_names, field.info->key) -
                                                        tiled_property_names.begin());
            if (index == properties.nodes.size() || !properties.nodes[index]) continue;
            const std::string_view value = properties.nodes[index].attribute("value").value();
            try {
                field.assign(index == 0 && same_word(value, "neutral") ? "0" : value);
            } catch (const Error& error) {
                files_.refuse(properties.nodes[index], fmt::format("{}: {}", field.info->key, error.what()));
            }
        }
        return record;
    }

    Vec2 size_for(const TiledObject& object, pugi::xml_node node, float usual) {
        if (object.is_askew) note("turned, so each is the upright box round it", node);
        if (object.size == MapPoint{}) {
            note(fmt::format("no size, so each is {} units a side", usual), node);
            return Vec2(usual);
        }
        return upper({rounded(object.size.x), rounded(object.size.y)}, {1, 1});
    }

    void read_object(pugi::xml_node node, const TiledLayer& layer) {
        if (++object_count_ > max_objects)
            files_.refuse(node, fmt::format("more than the limit of {} objects", max_objects));
        const TiledObject object = objects_.read(node);
        const std::optional<TiledKind> kind = kind_of(object, layer);
        if (!kind) {
            if (result_.unmapped.size() < most_notes)
                result_.unmapped.insert(printable(object.kind.empty() ? layer.name : object.kind, 300));
            note(object.kind.empty() ? fmt::format("skipped: no class, and the layer {} has no kind", quote(layer.name))
                                     : fmt::format("skipped: the class {} has no kind", quote(object.kind)),
                 node);
            return;
        }
        const MapPoint centre = object.centre + layer.offset;
        if (!(std::abs(centre.x) <= range::coordinate.most && std::abs(centre.y) <= range::coordinate.most &&
              object.size.x <= range::extent.most && object.size.y <= range::extent.most)) {
            note("skipped: farther or larger than a level can hold", node);
            return;
        }
        const float x = rounded(centre.x);
        const float y = rounded(centre.y);
        const std::string name = printable(object.name, 200);
        TiledProperties properties = layer.properties;
        properties.take_from(object.properties);
        if (kind == TiledKind::tree) {
            level_.trees.push_back({x, y, Variety::any, name});
        } else if (kind == TiledKind::turret) {
            level_.turrets.push_back(
                with_properties(Turret{.type = "guard", .x = x, .y = y, .name = name}, properties, node));
        } else if (const Vec2 size = size_for(object, node, kind == TiledKind::rock ? 40 : 100);
                   kind == TiledKind::rock) {
            level_.rocks.push_back({x, y, size.x, size.y, name});
        } else {
            level_.spawn_zones.push_back(
                with_properties(SpawnZone{Team::one, x, y, size.x, size.y, name}, properties, node));
        }
    }

    const TiledKinds& kinds_;
    TiledFiles files_;
    pugi::xml_node map_;
    TiledObjects objects_;
    TiledImport result_;
    Level& level_ = result_.level;
    std::map<std::string, Subjects> notes_;
    int object_count_ = 0;
};

} // namespace

void add_tiled_kind(TiledKinds& kinds, std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos) fail("expected NAME=KIND, not {}", quote(text));
    kinds[lower_case(trimmed(text.substr(0, equals)))] = parse_word<TiledKind>(text.substr(equals + 1));
}

TiledImport import_tiled(const Path& file, const TiledKinds& kinds,
                         const std::function<std::string(const Path&)>& read) {
    return MapReader(file, kinds, read).read();
}

TiledImport import_tiled(const Path& file, const TiledKinds& kinds) {
    return import_tiled(file, kinds, [&](const Path& wanted) {
        // A map may name a pipe or a device, which would never end.
        if (std::error_code missing; wanted != file && std::filesystem::is_other(wanted, missing))
            fail("{}: not a regular file", wanted.string());
        return read_file(wanted);
    });
}

std::string describe_objects(const Level& level) {
    return fmt::format("{}, {}, {} and {}", counted(level.trees.size(), "tree"), counted(level.rocks.size(), "rock"),
                       counted(level.spawn_zones.size(), "spawn zone"), counted(level.turrets.size(), "turret"));
}

} // namespace wd
