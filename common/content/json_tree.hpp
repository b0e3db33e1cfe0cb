#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wd {

enum class JsonType : std::uint8_t { null, boolean, number, string, list, object };

/// A parsed JSON text that remembers where each value stood, so that a refusal can give its line and path.
class JsonTree {
public:
    /// Values are numbered in the order of the text, from the root.
    using Node = std::uint32_t;
    static constexpr Node root = 0;

    /// `source` must outlive the tree. Throws an Error of the form `FILE:LINE: what is wrong`.
    JsonTree(std::string_view source, std::string file_name);

    JsonType type(Node node) const { return entries_[node].type; }

    /// Empty unless the node is a member of an object.
    std::string_view key(Node node) const { return pooled(entries_[node].key, entries_[node].text); }

    /// A number's digits, a string's content, `true` or `false`.
    std::string_view text(Node node) const { return pooled(entries_[node].text, entries_[node + 1].key); }

    template <class Visit> void each_child(Node parent, const Visit& visit) const {
        for (Node child = parent + 1; child < entries_[parent].end; child = entries_[child].end) visit(child);
    }

    std::size_t count_children(Node parent) const;

    /// Throws an Error of the form `FILE:LINE: turrets[3].type: reason`.
    [[noreturn]] void refuse(Node node, std::string_view reason) const;

private:
    class Builder;

    struct Entry {
        std::uint32_t key;    ///< Offset in the pool. The text follows the key, and the next entry's key the text.
        std::uint32_t text;   ///< Offset in the pool.
        std::uint32_t offset; ///< In the source.
        Node end;             ///< One past the last descendant.
        JsonType type;
    };

    std::string_view pooled(std::uint32_t from, std::uint32_t to) const { return {pool_.data() + from, to - from}; }
    std::string path_to(Node node) const;
    [[noreturn]] void refuse_at(std::size_t offset, std::string_view reason) const;

    std::string_view source_;
    std::string file_name_;
    std::string pool_;
    std::vector<Entry> entries_;
};

} // namespace wd
