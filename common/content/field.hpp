#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

// A record is a struct made from a list of fields. Files, range checks, paths and the editor all walk that list, so a
// new stat is one line:
//
//     #define WD_THING_FIELDS(FIELD) FIELD(float, speed, 30, speed_range, always, "How fast it moves.")
//     struct Thing { WD_RECORD(Thing, WD_THING_FIELDS) };
//
// Packs store each record's keys, so a field may be added anywhere in a list, but the order of the others must stay.
// A default is part of the format too, since files leave defaults out.
namespace wd {

enum class Presence : std::uint8_t {
    required, ///< A file must give it.
    always,   ///< A file may leave it out; saving writes it.
    sparse,   ///< Saving leaves it out while it has its default.
};

/// For a number, its unit and range. For a list or a text, `most` bounds its length.
struct Range {
    std::string_view unit;
    double least = 0;
    double most = 0;
};

struct FieldInfo {
    std::string_view key;
    Range range;
    Presence presence = Presence::always;
    std::string_view help;
};

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    bool operator==(const Color&) const = default;
};

/// Tells an object or a row from every other for as long as a level is open, whatever is edited. It is never saved.
enum class InstanceId : std::uint32_t { none };

inline constexpr int max_objects = 500'000;
inline constexpr int max_table_rows = 64;

namespace range {
inline constexpr Range none{};
inline constexpr Range coordinate{"units", -100'000, 100'000};
inline constexpr Range extent{"units", 1, 32'000};
inline constexpr Range distance{"units", 0, 32'000};
inline constexpr Range speed{"units/s", 0, 30'000};
inline constexpr Range seconds{"s", 0, 100'000};
inline constexpr Range health{"health", 1, 1'000'000};
inline constexpr Range damage{"health", 0, 1'000'000};
inline constexpr Range mana{"mana", 0, 1'000'000};
inline constexpr Range mana_rate{"mana/s", 0, 1'000'000};
inline constexpr Range zoom{"x", 0.1, 300};
inline constexpr Range team{"", 0, 2};
inline constexpr Range id{"id", 1, 64};
inline constexpr Range name{"", 0, 1'000};
inline constexpr Range path{"", 1, 4'096};
inline constexpr Range prose{"", 0, 1'000'000};
inline constexpr Range objects{"objects", 0, max_objects};
inline constexpr Range rows{"rows", 0, max_table_rows};
} // namespace range

#define WD_DECLARE_FIELD(Type, key, initial, limits, presence, help) Type key = initial;
#define WD_VISIT_FIELD(Type, key, initial, limits, presence, help) \
    { \
        static constexpr FieldInfo info{#key, limits, Presence::presence, help}; \
        visit(info, records.key...); \
    }

#define WD_COMPARE_FIELD(Type, key, ...) &&this->key == other.key

/// Declares the members, and `each_field(visit, records...)`, which calls `visit(info, member of each record...)`.
/// Two records are equal if their fields are; any other member, such as an `InstanceId`, has no part in that.
#define WD_RECORD(Name, LIST) \
    LIST(WD_DECLARE_FIELD) \
    using IsRecord = void; \
    template <class Visit, class... Records> static void each_field(const Visit& visit, Records&... records) { \
        LIST(WD_VISIT_FIELD) \
    } \
    bool operator==(const Name& other) const { return true LIST(WD_COMPARE_FIELD); }

template <class T>
concept Record = requires { typename T::IsRecord; };

template <class T>
concept RecordList = Record<typename T::value_type> && std::is_same_v<T, std::vector<typename T::value_type>>;

/// A record with an id: a row of a table.
template <class T>
concept Row = Record<T> && requires(T row) { row.id; };

} // namespace wd
