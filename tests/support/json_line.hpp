#pragma once

#include "common/content/json_tree.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

namespace wd {

/// Reads values out of a program's JSON by paths such as `wizards.0.health`.
class JsonLine {
public:
    explicit JsonLine(std::string_view source) : tree_(source, "output") {}

    /// `null` for a null.
    std::string text(std::string_view path) const {
        const JsonTree::Node node = find(path);
        return tree_.type(node) == JsonType::null ? "null" : std::string(tree_.text(node));
    }

    double number(std::string_view path) const { return parse_number<double>(text(path)).value(); }
    std::size_t size(std::string_view path) const { return tree_.count_children(find(path)); }

private:
    JsonTree::Node find(std::string_view path) const {
        JsonTree::Node node = JsonTree::root;
        for (const std::string_view part : split(path, '.')) {
            const JsonTree::Node parent = node;
            int index = 0;
            tree_.each_child(parent, [&](JsonTree::Node child) {
                if (tree_.key(child) == part || std::to_string(index++) == part) node = child;
            });
            if (node == parent) fail("the output has no {}", path);
        }
        return node;
    }

    JsonTree tree_;
};

} // namespace wd
