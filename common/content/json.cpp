#include "common/content/json.hpp"

#include "common/content/json_input.hpp"
#include "common/content/json_output.hpp"

namespace wd {
namespace {

struct Format {
    std::string_view name;
    int version;
};

constexpr Format format_of(const Level& /*unused*/) { return {"wizard-duel-level", 1}; }
constexpr Format format_of(const Rules& /*unused*/) { return {"wizard-duel-rules", 1}; }
constexpr Format format_of(const Scenario& /*unused*/) { return {"wizard-duel-scenario", 1}; }

} // namespace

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

template Level from_json(std::string_view, const std::string&);
template Rules from_json(std::string_view, const std::string&);
template Scenario from_json(std::string_view, const std::string&);
template std::string to_json(const Level&);
template std::string to_json(const Rules&);
template std::string to_json(const Scenario&);

} // namespace wd
