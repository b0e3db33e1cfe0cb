#pragma once

#include "common/content/json.hpp"
#include "common/content/json_input.hpp"
#include "common/content/json_output.hpp"

// The definitions behind json.hpp. Include this in one source file for each record that is a file of its own, give
// that record a `format_of`, and instantiate the two functions there.
namespace wd {

struct Format {
    std::string_view name;
    int version;
};

template <Record T> T from_json(std::string_view text, const std::string& file_name) {
    const JsonTree tree(text, file_name);
    JsonInput archive(tree);
    T record;
    archive.read_header(format_of(record).name, format_of(record).version);
    archive(record);
    if constexpr (std::is_same_v<T, Level>)
        if (count_objects(record) > max_objects)
            tree.refuse(JsonTree::root, fmt::format("more than the limit of {} objects", max_objects));
    return record;
}

template <Record T> std::string to_json(const T& record) {
    return JsonOutput().write_document(format_of(record).name, format_of(record).version, record);
}

} // namespace wd
