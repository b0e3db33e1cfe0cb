#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

/// Declares an enum together with `words_of`, which names its values, so that nothing else has to count them. Files
/// store the numbers, so a new value goes last.
#define WD_ENUM(Name, ...) \
    enum class Name : std::uint8_t { __VA_ARGS__ }; \
    constexpr auto words_of(Name /*unused*/) { \
        constexpr std::string_view list = #__VA_ARGS__; \
        return ::wd::split_enumerators<std::ranges::count(list, ',') + 1>(list); \
    }

namespace wd {

template <std::size_t count> consteval std::array<std::string_view, count> split_enumerators(std::string_view list) {
    std::array<std::string_view, count> words;
    for (std::string_view& word : words) {
        list.remove_prefix(list.find_first_not_of(", "));
        word = list.substr(0, list.find(','));
        list.remove_prefix(word.size());
    }
    return words;
}

/// How many values an enum has.
template <class T> inline constexpr std::size_t count_of = words_of(T{}).size();
template <> inline constexpr std::size_t count_of<bool> = 2;

} // namespace wd
