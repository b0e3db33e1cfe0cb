#pragma once

#include "common/core/enum.hpp"
#include "common/core/geometry.hpp"
#include "common/core/tick.hpp"

#include <type_traits>
#include <vector>

// What changes in a fight is declared in lists of fields, as content is. Snapshots, replays, validation, ordering and
// hashing all walk these lists, so a new stat is one line:
//
//     FIELD(float, rage, 0, (bound::Between{0, 100}), sent::often(0.5F, 4), team)
//
// That is its type, key, first value, range, how snapshots carry it, and who may see it. Replays store the keys, and
// give a field that they lack its first value, so a field may be added anywhere but never renamed.
namespace wd {

/// What a value from a peer or a file may be. For a list, what each item may be.
namespace bound {

/// Any value of its type. An enum, a record or a unit's id has its own bounds.
struct Any {};

/// For a vector, on each axis.
struct Between {
    double least;
    double most;
};

/// A point of the arena, which costs least to send when it is near the player.
struct Place {};

/// A tick, which costs least to send when it is near the present.
struct Moment {};

/// A moment that means nothing once it has come. It is then sent as its first value, or it would tell what a unit did
/// out of sight.
struct Deadline : Moment {};

/// An index below `size(record, content)`, or else `none` if that is given.
template <class Size> struct Index {
    Size size;
    int none = -1;
};
template <class Size> Index(Size) -> Index<Size>;
template <class Size> Index(Size, int) -> Index<Size>;

inline constexpr Between offset{-1e7, 1e7};
inline constexpr Between amount{0, 1e12};
inline constexpr Between count{0, never};

} // namespace bound

/// When a snapshot carries a field, and how precisely.
namespace sent {

struct Precision {
    float step = 0;          ///< A number is rounded to this; 0 is exact. A team's own wizards are always exact.
    unsigned usual_bits = 4; ///< What a change usually takes. A larger one costs more.
};

/// With a new item, in full.
struct First : Precision {};
/// The same, and it tells the item from the others of its list, which is sorted by it.
struct Key : First {};
/// With a new item, as one bit if it is what the receiver expects. It never changes.
struct Once : Precision {};
/// When it changes, which it does every few seconds.
struct Often : Precision {};
/// When it changes. All such fields of a record share one bit while none does.
struct Seldom : Precision {};
/// By code of its own in `common/wire/dead_reckoning.cpp`, which guesses it from the rules.
struct Predicted {};
/// For a list: its comings and goings, and how each item changes.
struct Tracked {};
/// For a list: whole, in each snapshot.
struct Afresh {};
/// Replays leave it out too.
struct Never {};

constexpr First first(float step, unsigned usual_bits) { return {{step, usual_bits}}; }
constexpr Key key(float step, unsigned usual_bits) { return {first(step, usual_bits)}; }
constexpr Once once(float step, unsigned usual_bits) { return {{step, usual_bits}}; }
constexpr Often often(float step, unsigned usual_bits) { return {{step, usual_bits}}; }
constexpr Seldom seldom(float step, unsigned usual_bits) { return {{step, usual_bits}}; }

} // namespace sent

enum class Audience : std::uint8_t {
    all,    ///< Whoever has it in sight.
    team,   ///< Its own team.
    server, ///< Only the simulation.
};

template <class Owner, class Type, class Bound, class Sent> struct StateField {
    using Value = Type;

    std::string_view key;
    Type Owner::* member;
    Bound bound;
    Sent sent;
    Audience audience;

    template <class Kind> static constexpr bool is_sent = std::is_base_of_v<Kind, Sent>;
    template <class Kind> static constexpr bool is_bound = std::is_base_of_v<Kind, Bound>;

    Type& of(Owner& record) const { return record.*member; }
    const Type& of(const Owner& record) const { return record.*member; }
    Type first_value() const { return Owner{}.*member; }
};

template <class Owner, class Type, class Bound, class Sent>
constexpr StateField<Owner, Type, Bound, Sent> state_field(std::string_view key, Type Owner::* member, Bound bound,
                                                           Sent sent, Audience audience) {
    return {key, member, bound, sent, audience};
}

template <class T>
concept StateRecord = requires { T::record_name; };

template <class T>
concept StateList = StateRecord<typename T::value_type> && std::is_same_v<T, std::vector<typename T::value_type>>;

/// Calls `visit(field)` for each field of a record, those of its bases first.
template <StateRecord T, class Visit> [[gnu::always_inline]] constexpr void each_state_field(const Visit& visit) {
    if constexpr (StateRecord<typename T::BaseRecord>) each_state_field<typename T::BaseRecord>(visit);
    T::each_own_field(visit);
}

/// Whether any field of a record is sent in that way.
template <StateRecord T, class Kind> consteval bool has_field_sent() {
    bool found = false;
    each_state_field<T>([&]<class Field>(const Field& /*field*/) { found |= Field::template is_sent<Kind>; });
    return found;
}

} // namespace wd

// WD_IF_<part>_<audience> keeps its argument if a field with that audience belongs to that part of a record.
#define WD_IF_PUBLIC_all(...) __VA_ARGS__
#define WD_IF_PUBLIC_team(...)
#define WD_IF_PUBLIC_server(...)
#define WD_IF_PRIVATE_all(...)
#define WD_IF_PRIVATE_team(...) __VA_ARGS__
#define WD_IF_PRIVATE_server(...) __VA_ARGS__

#define WD_DECLARE_WHOLE(Type, key, initial, limits, coding, audience) Type key = initial;
#define WD_DECLARE_PUBLIC(Type, key, initial, limits, coding, audience) WD_IF_PUBLIC_##audience(Type key = initial;)
#define WD_DECLARE_PRIVATE(Type, key, initial, limits, coding, audience) WD_IF_PRIVATE_##audience(Type key = initial;)

#define WD_VISIT_WHOLE(Type, key, initial, limits, coding, audience) \
    visit(state_field(#key, &Self::key, limits, coding, Audience::audience));
#define WD_VISIT_PUBLIC(Type, key, initial, limits, coding, audience) \
    WD_IF_PUBLIC_##audience(WD_VISIT_WHOLE(Type, key, initial, limits, coding, audience))
#define WD_VISIT_PRIVATE(Type, key, initial, limits, coding, audience) \
    WD_IF_PRIVATE_##audience(WD_VISIT_WHOLE(Type, key, initial, limits, coding, audience))

/// Declares the members of a record whose base is `Base`, or void. `PART` is WHOLE, or else two records share the list:
/// the PUBLIC one has what all may see, and the PRIVATE one derives from it and has the rest.
#define WD_STATE(Name, Base, LIST, PART) \
    LIST(WD_DECLARE_##PART) \
    using Self = Name; \
    using BaseRecord = Base; \
    static constexpr std::string_view record_name = #Name; \
    template <class Visit> [[gnu::always_inline]] static constexpr void each_own_field(const Visit& visit) { \
        LIST(WD_VISIT_##PART) \
    } \
    bool operator==(const Name&) const = default;
