#include "editor/exchange/tiled_files.hpp"

#include "common/content/field.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <algorithm>

namespace wd {
namespace {

constexpr std::size_t max_tiled_files = 2000;
/// Each tag and attribute costs memory, however short it is.
constexpr std::size_t max_marks = std::size_t{16} * max_objects;

} // namespace

pugi::xml_node TiledFiles::open(const Path& file, std::string_view root) {
    if (files_.size() == max_tiled_files)
        fail("{}: more than the limit of {} tilesets and templates", files_.front().path.string(), max_tiled_files);
    File& opened = files_.emplace_back();
    opened.path = file;
    opened.bytes = read_(file);
    bytes_ += opened.bytes.size();
    // A tag may bring a text with it.
    marks_ += 2 * std::ranges::count(opened.bytes, '<') + std::ranges::count(opened.bytes, '=');
    if (bytes_ > max_file_bytes)
        fail("{}: with the files before it, larger than the limit of {} MiB", file.string(), max_file_bytes >> 20U);
    if (marks_ > max_marks) fail("{}: more tags than the limit of {} objects holds", file.string(), max_objects);
    if (trimmed(opened.bytes).starts_with('{')) fail("{}: this is JSON; have Tiled save it as XML", file.string());

    const pugi::xml_parse_result result = opened.document.load_buffer_inplace(opened.bytes.data(), opened.bytes.size());
    if (!result)
        refuse_at(opened, result.offset,
                  fmt::format("the XML is damaged or cut short: {}", lower_case(result.description())));
    const pugi::xml_node top = opened.document.document_element();
    if (top.name() != root) refuse(top, fmt::format("expected Tiled's <{}>, not <{}>", root, printable(top.name())));
    return top;
}

const TiledFiles::File& TiledFiles::file_of(pugi::xml_node node) const {
    return *std::ranges::find(files_, node.root(), [](const File& file) { return file.document.root(); });
}

Path TiledFiles::resolve(pugi::xml_node node, const char* attribute) const {
    std::string name = node.attribute(attribute).value();
    std::ranges::replace(name, '\\', '/');
    return folder_of(file_of(node).path) / name;
}

std::optional<double> TiledFiles::number(pugi::xml_node node, const char* attribute) const {
    const pugi::xml_attribute given = node.attribute(attribute);
    if (!given) return std::nullopt;
    const std::optional<double> value = parse_number<double>(given.value());
    if (!value || std::abs(*value) > 1e12)
        refuse(node, fmt::format("{}: expected a number, not {}", attribute, quote(given.value())));
    return value;
}

void TiledFiles::refuse(pugi::xml_node node, std::string_view reason) const {
    refuse_at(file_of(node), node.offset_debug(), reason);
}

void TiledFiles::refuse_at(const File& file, std::ptrdiff_t offset, std::string_view reason) const {
    // Parsing has written over the text.
    const std::string text = read_(file.path);
    fail("{}:{}: {}", file.path.string(), 1 + std::ranges::count(std::string_view(text).substr(0, offset), '\n'),
         reason);
}

} // namespace wd
