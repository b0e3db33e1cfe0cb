#include "common/content/json_tree.hpp"

#include "common/content/field.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>

namespace wd {
namespace {

constexpr std::size_t max_nesting = 32;

// Far more than the most objects can hold, yet few enough that no text within the size limit exhausts memory.
constexpr std::size_t max_values = std::size_t{16} * max_objects;

std::string_view explain(rapidjson::ParseErrorCode code, std::string_view rest) {
    if (code == rapidjson::kParseErrorDocumentEmpty && rest.empty()) return "the file is empty";
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
        return "saving would lose a comment, so put the text under the key \"notes\"";
    if (trimmed(rest).empty()) return "the file is cut short";
    if (rest.starts_with('\'') || rest.starts_with("“")) return "text needs plain double quotes (\")";
    switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular: return "there is more text after the closing brace";
    case rapidjson::kParseErrorObjectMissName: return "expected a key in double quotes";
    case rapidjson::kParseErrorObjectMissColon: return "missing a colon after the key";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return "missing a comma or a closing brace";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return "missing a comma or a closing bracket";
    case rapidjson::kParseErrorStringMissQuotationMark: return "missing a closing quote";
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringInvalidEncoding:
        return R"(missing a closing quote, or a backslash, tab or line break is not written as \\, \t or \n)";
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid: return "a \\u escape is not valid";
    case rapidjson::kParseErrorNumberTooBig: return "the number is too large";
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent: return "the number lacks its last digits";
    default: return "expected a value: a number, text in double quotes, true, false, a list or an object";
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): RapidJSON fixes these names.
class JsonTree::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    Builder(JsonTree& tree, const rapidjson::MemoryStream& stream) : tree_(tree), stream_(stream) {}

    bool Null() { return add(JsonType::null, ""); }
    bool Bool(bool value) { return add(JsonType::boolean, value ? "true" : "false"); }
    bool RawNumber(const char* text, unsigned size, bool /*copy*/) { return add(JsonType::number, {text, size}); }
    bool String(const char* text, unsigned size, bool /*copy*/) { return add(JsonType::string, {text, size}); }
    bool StartObject() { return open(JsonType::object); }
    bool StartArray() { return open(JsonType::list); }
    bool EndObject(unsigned /*members*/) { return close(); }
    bool EndArray(unsigned /*elements*/) { return close(); }
    bool Key(const char* text, unsigned size, bool /*copy*/) {
        tree_.pool_.append(text, size);
        return true;
    }

    bool add(JsonType type, std::string_view text) {
        if (tree_.entries_.size() > max_values)
            tree_.refuse_at(stream_.Tell(), fmt::format("more values than the limit of {} objects holds", max_objects));
        tree_.entries_.push_back({.key = key_,
                                  .text = static_cast<std::uint32_t>(tree_.pool_.size()),
                                  .offset = static_cast<std::uint32_t>(stream_.Tell()),
                                  .end = static_cast<Node>(tree_.entries_.size() + 1),
                                  .type = type});
        tree_.pool_ += text;
        key_ = static_cast<std::uint32_t>(tree_.pool_.size());
        return true;
    }

private:
    bool open(JsonType type) {
        if (open_.size() == max_nesting)
            tree_.refuse_at(stream_.Tell(), fmt::format("nesting is deeper than the limit of {}", max_nesting));
        open_.push_back(static_cast<Node>(tree_.entries_.size()));
        return add(type, "");
    }

    bool close() {
        tree_.entries_[open_.back()].end = static_cast<Node>(tree_.entries_.size());
        open_.pop_back();
        return true;
    }

    JsonTree& tree_;
    const rapidjson::MemoryStream& stream_;
    std::vector<Node> open_;
    std::uint32_t key_ = 0;
};
// NOLINTEND(readability-identifier-naming)

JsonTree::JsonTree(std::string_view source, std::string file_name)
    : source_(without_byte_order_mark(source)), file_name_(std::move(file_name)) {
    // RapidJSON takes a null byte for the end of the text.
    if (const std::optional<std::size_t> foreign = find_foreign_byte(source_))
        refuse_at(*foreign, "the text is not UTF-8; save it with that encoding");

    pool_.reserve(source_.size());
    entries_.reserve(std::min(max_values + 2, source_.size() / 6));
    rapidjson::MemoryStream stream(source_.data(), source_.size());
    Builder builder(*this, stream);
    constexpr unsigned flags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseTrailingCommasFlag;
    if (const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder); result.IsError()) {
        constexpr std::string_view marker = "\n<<<<<<<";
        const std::size_t conflict = source_.starts_with(marker.substr(1)) ? 0 : source_.find(marker);
        if (conflict != std::string_view::npos)
            refuse_at(conflict + 1, "this is a merge conflict; choose between the two sides, and remove git's markers");
        refuse_at(result.Offset(), explain(result.Code(), source_.substr(result.Offset())));
    }
    builder.Null(); // Marks where the last value's text ends.
}

std::size_t JsonTree::count_children(Node parent) const {
    std::size_t count = 0;
    each_child(parent, [&](Node) { ++count; });
    return count;
}

std::string JsonTree::path_to(Node node) const {
    std::string path;
    for (Node parent = root; parent != node;) {
        Node child = parent + 1;
        std::size_t index = 0;
        for (; entries_[child].end <= node; ++index) child = entries_[child].end;
        if (type(parent) == JsonType::list)
            path += fmt::format("[{}]", index);
        else
            path += fmt::format("{}{}", path.empty() ? "" : ".", printable(key(child)));
        parent = child;
    }
    return path;
}

void JsonTree::refuse(Node node, std::string_view reason) const {
    refuse_at(entries_[node].offset, node == root ? std::string(reason) : fmt::format("{}: {}", path_to(node), reason));
}

void JsonTree::refuse_at(std::size_t offset, std::string_view reason) const {
    fail("{}:{}: {}", file_name_, 1 + std::ranges::count(source_.substr(0, offset), '\n'), reason);
}

} // namespace wd
