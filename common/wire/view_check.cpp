#include "common/wire/view_check.hpp"

#include <utility>

namespace wd {

namespace {

/// Holds each value to the bounds in its record's list of fields.
class BoundsCheck {
public:
    explicit BoundsCheck(const Content& content) : content_(content) {}

    template <StateRecord T> bool fits(const T& record) const {
        bool sound = true;
        each_state_field<T>([&]<class Field>(const Field& field) {
            if constexpr (!Field::template is_sent<sent::Never>) sound = sound && fits(field.of(record), field, record);
        });
        if constexpr (requires { T::unit_kind; }) return sound && record.id.kind == T::unit_kind;
        // A client predicts its flight in short legs.
        if constexpr (std::is_same_v<T, Ball>)
            return sound && (record.travel_left > 1e4F || within(record.at, record.stop, 2e4F));
        return sound;
    }

private:
    bool fits(UnitId id) const {
        switch (id.kind) {
        case UnitKind::none: return true;
        case UnitKind::wizard: return id.index < max_wizards;
        case UnitKind::minion: return id.index < max_minions;
        case UnitKind::building: return id.index < content_.buildings.size();
        }
        return false;
    }

    template <class T, class Field, class Owner>
    bool fits(const T& value, const Field& field, const Owner& owner) const {
        const auto part_fits = [&](const auto& part) { return this->fits(part, field, owner); };
        if constexpr (StateRecord<T> || std::is_same_v<T, UnitId>)
            return fits(value);
        else if constexpr (std::is_enum_v<T>)
            return static_cast<std::size_t>(value) < count_of<T>;
        else if constexpr (std::is_same_v<T, Vec2>)
            return part_fits(value.x) && part_fits(value.y);
        else if constexpr (std::is_same_v<T, Rect>)
            return part_fits(value.low) && part_fits(value.high);
        else if constexpr (std::is_same_v<T, Statuses>)
            return std::ranges::all_of(value.slots, part_fits);
        else if constexpr (requires { value.values; })
            return std::ranges::all_of(value.values, part_fits);
        else if constexpr (std::ranges::range<T>)
            return std::ranges::all_of(value, part_fits);
        else if constexpr (requires { field.bound.size; })
            return value < field.bound.size(owner, content_) || std::cmp_equal(value, field.bound.none);
        else
            return is_within(static_cast<double>(value), field.bound);
    }

    static bool is_within(double value, bound::Between bounds) { return value >= bounds.least && value <= bounds.most; }
    static bool is_within(double value, bound::Place /*unused*/) { return is_within(value, bound::offset); }
    static bool is_within(double value, bound::Moment /*unused*/) { return value >= -1 && value <= never; }
    static bool is_within(double value, bound::Any /*unused*/) { return std::isfinite(value); }

    const Content& content_;
};

} // namespace

bool fits(const View& view, const Content& content) {
    return view.allies.size() + view.enemies.size() <= max_wizards && BoundsCheck(content).fits(view);
}

} // namespace wd
