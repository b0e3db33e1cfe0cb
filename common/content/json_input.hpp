#pragma once

#include "common/content/field_ref.hpp"
#include "common/content/json_tree.hpp"
#include "common/content/level.hpp"
#include "common/content/rules.hpp"
#include "common/core/error.hpp"

#include <cereal/cereal.hpp>

#include <bitset>

namespace wd {

/// A cereal archive for JSON that people edit. It reads records by their field lists, forgives what is harmless, and
/// refuses the rest by line and path.
class JsonInput : public cereal::InputArchive<JsonInput> {
public:
    using Node = JsonTree::Node;

    explicit JsonInput(const JsonTree& tree) : InputArchive(this), tree_(tree) {}

    /// Comes first, so that a newer file is refused for its version and not for a key that we do not know.
    void read_header(std::string_view format, int newest_version);

    template <Record T> void read(T& record) {
        const Node object = expect(JsonType::object);
        std::bitset<64> given;
        tree_.each_child(object, [&](Node member) {
            if (object == JsonTree::root && is_header(member)) return;
            std::size_t index = 0;
            bool known = false;
            T::each_field(
                [&](const FieldInfo& info, auto& value) {
                    if (!known && same_word(tree_.key(member), info.key)) {
                        if (given[index]) tree_.refuse(member, "the key is repeated");
                        given[index] = known = true;
                        read_at(member, info, value);
                    }
                    ++index;
                },
                record);
            if (!known) tree_.refuse(member, "unknown key; " + suggestion(tree_.key(member), keys_of(record)));
        });
        std::size_t index = 0;
        T::each_field(
            [&](const FieldInfo& info, const auto&) {
                if (!given[index++] && info.presence == Presence::required) refuse_missing(object, info.key);
            },
            record);
    }

    template <class T> void read(std::vector<T>& items) {
        const Node list = expect(JsonType::list);
        const FieldInfo& info = *info_;
        const std::size_t count = tree_.count_children(list);
        blame(list, [&] { check_length(count, info.range); });
        items.clear();
        items.reserve(count);
        tree_.each_child(list, [&](Node element) {
            read_at(element, info, items.emplace_back());
            if constexpr (Row<T>)
                if (find_row(items, items.back().id) != items.size() - 1)
                    tree_.refuse(element, fmt::format("the id {} is repeated", quote(items.back().id)));
        });
    }

    template <class T> void read(std::optional<T>& value) {
        if (tree_.type(node_) != JsonType::null) read_at(node_, *info_, value.emplace());
    }

    void read(const FieldRef& field);
    void read(Vec2& point);
    void read(Overrides& overrides);

private:
    template <class T> void read_at(Node node, const FieldInfo& info, T& value) {
        node_ = node;
        info_ = &info;
        if constexpr (Plain<T>)
            read(refer_to(info, value));
        else if constexpr (Record<T>)
            (*this)(value);
        else
            read(value);
    }

    /// Gives any Error that `action` throws the line and path of `node`.
    template <class Action> void blame(Node node, const Action& action) const {
        try {
            action();
        } catch (const Error& error) {
            tree_.refuse(node, error.what());
        }
    }

    Node expect(JsonType type) const;
    bool is_header(Node member) const;
    Node find_header(std::string_view key) const;
    std::string names_in(Node list) const;
    [[noreturn]] void refuse_missing(Node object, std::string_view key) const;

    const JsonTree& tree_;
    Node node_ = JsonTree::root;
    const FieldInfo* info_ = nullptr;
};

template <Record T> void load(JsonInput& archive, T& record) { archive.read(record); }

} // namespace wd
