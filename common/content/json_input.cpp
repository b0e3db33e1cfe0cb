#include "common/content/json_input.hpp"

#include "common/content/paths.hpp"

#include <set>

namespace wd {
namespace {

std::string_view type_name(JsonType type) {
    constexpr std::array<std::string_view, 6> names{"null", "true or false", "a number", "text", "a list", "an object"};
    return names[static_cast<std::size_t>(type)];
}

/// The JSON type that a field takes besides text, which every field takes.
JsonType own_type(const FieldRef::Target& target) {
    if (std::holds_alternative<bool*>(target)) return JsonType::boolean;
    if (std::holds_alternative<Names*>(target)) return JsonType::list;
    const bool textual = std::holds_alternative<std::string*>(target) || std::holds_alternative<Choice>(target) ||
                         std::holds_alternative<Color*>(target);
    return textual ? JsonType::string : JsonType::number;
}

} // namespace

void JsonInput::read_header(std::string_view format, int newest_version) {
    expect(JsonType::object);
    if (const Node given = find_header("format"); !same_word(tree_.text(given), format))
        tree_.refuse(given, fmt::format("expected {}, not {}", quote(format), quote(tree_.text(given))));

    static constexpr FieldInfo version_info{"version", {"", 1, 2'000'000'000}, Presence::required, ""};
    int version = 0;
    read_at(find_header("version"), version_info, version);
    if (version > newest_version)
        tree_.refuse(node_, fmt::format("version {} is newer than this program reads ({}); update Wizard Duel", version,
                                        newest_version));
    node_ = JsonTree::root;
}

void JsonInput::read(const FieldRef& field) {
    if (tree_.type(node_) != JsonType::string) expect(own_type(field.target));
    if (tree_.type(node_) == JsonType::list) {
        const std::string names = names_in(node_);
        blame(node_, [&] { field.assign(names); });
    } else {
        blame(node_, [&] { field.assign(tree_.text(node_)); });
    }
}

void JsonInput::read(Vec2& point) {
    static constexpr FieldInfo coordinate{"", range::coordinate, Presence::required, ""};
    const Node list = node_;
    if (tree_.type(list) != JsonType::list || tree_.count_children(list) != 2)
        tree_.refuse(list, "expected two numbers, as in [200, 900]");
    read_at(list + 1, coordinate, point.x);
    read_at(list + 2, coordinate, point.y);
}

void JsonInput::read(Overrides& overrides) {
    const Node object = expect(JsonType::object);
    blame(object, [&] { check_length(tree_.count_children(object), info_->range); });
    std::set<std::string> seen;
    tree_.each_child(object, [&](Node member) {
        if (!seen.insert(lower_case(tree_.key(member))).second) tree_.refuse(member, "the key is repeated");
        const JsonType type = tree_.type(member);
        if (type == JsonType::object || type == JsonType::null)
            tree_.refuse(member, R"(expected a path and its value, as in "spells.red.radius": 30)");
        std::string value = type == JsonType::list ? names_in(member) : std::string(tree_.text(member));
        if (const auto number = parse_number<float>(value); number && type == JsonType::number)
            value = format_number(*number);
        overrides.push_back({std::string(tree_.key(member)), std::move(value)});
        blame(member, [&] { check_override(overrides.back()); });
    });
}

JsonInput::Node JsonInput::expect(JsonType type) const {
    if (tree_.type(node_) != type)
        tree_.refuse(node_, fmt::format("expected {}, not {}", type_name(type), type_name(tree_.type(node_))));
    return node_;
}

bool JsonInput::is_header(Node member) const {
    return same_word(tree_.key(member), "format") || same_word(tree_.key(member), "version");
}

JsonInput::Node JsonInput::find_header(std::string_view key) const {
    Node found = JsonTree::root;
    tree_.each_child(JsonTree::root, [&](Node member) {
        if (!same_word(tree_.key(member), key)) return;
        if (found != JsonTree::root) tree_.refuse(member, "the key is repeated");
        found = member;
    });
    if (found == JsonTree::root) refuse_missing(JsonTree::root, key);
    return found;
}

std::string JsonInput::names_in(Node list) const {
    blame(list, [&] { check_length(tree_.count_children(list), range::rows); });
    Names names;
    tree_.each_child(list, [&](Node element) {
        if (tree_.type(element) != JsonType::string) tree_.refuse(element, "expected a name in double quotes");
        names.emplace_back(tree_.text(element));
    });
    return joined(names, ", ");
}

void JsonInput::refuse_missing(Node object, std::string_view key) const {
    tree_.refuse(object, fmt::format("missing the key {}", quote(key)));
}

} // namespace wd
