#pragma once

#include "common/content/field.hpp"
#include "common/content/team.hpp"

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace wd {

/// An enum that files spell with one of `words`.
struct Choice {
    std::uint8_t* index;
    std::span<const std::string_view> words;
};

/// One plain field of one record, whatever its type. Files, paths and the editor all read and check values through it.
struct FieldRef {
    using Target = std::variant<float*, std::optional<float>*, int*, bool*, Team*, Choice, Color*, std::string*,
                                std::vector<std::string>*>;

    const FieldInfo* info;
    Target target;

    /// Empty for an optional number that is not set.
    std::string text() const;

    /// Throws an Error that says what is wrong with the text, and then leaves the field as it was.
    void assign(std::string_view text) const;

    /// Throws if the value that is there is one that `assign` would refuse.
    void check() const;
};

template <class T>
concept WordEnum = requires(T value) { words_of(value); };

template <class T>
concept Plain = WordEnum<T> || std::is_constructible_v<FieldRef::Target, T*>;

template <Plain T> FieldRef refer_to(const FieldInfo& info, T& value) {
    if constexpr (WordEnum<T>) {
        static constexpr auto words = words_of(T{});
        static_assert(sizeof(T) == 1);
        return {&info, Choice{reinterpret_cast<std::uint8_t*>(&value), words}};
    } else {
        return {&info, &value};
    }
}

/// Throws an Error that offers the nearest word.
template <WordEnum T> T parse_word(std::string_view text) {
    static constexpr FieldInfo info{};
    T value{};
    refer_to(info, value).assign(text);
    return value;
}

template <WordEnum T> std::string_view word_for(T value) { return words_of(value)[static_cast<std::size_t>(value)]; }

template <Record T> std::vector<FieldRef> plain_fields(T& record) {
    std::vector<FieldRef> fields;
    fields.reserve(32);
    T::each_field(
        [&]<class Value>(const FieldInfo& info, Value& value) {
            if constexpr (Plain<Value>) fields.push_back(refer_to(info, value));
        },
        record);
    return fields;
}

template <Record T> std::vector<std::string> keys_of(const T& record) {
    std::vector<std::string> keys;
    T::each_field([&](const FieldInfo& info, const auto&) { keys.emplace_back(info.key); }, record);
    return keys;
}

/// Throws an Error if a list of this length is past its limit.
void check_length(std::size_t length, const Range& range);

/// Throws an Error unless the number is within its range, which NaN never is.
void check_number(float value, const Range& range);

} // namespace wd
