#include "common/wire/view_coder.hpp"

#include "common/wire/dead_reckoning.hpp"

namespace wd {

namespace {

/// More of one kind than a datagram can tell apart.
constexpr std::size_t most_in_list = 8192;

/// Calls `visit(field)` for each field of a view that is sent in that way.
template <class Kind, class Visit> void each_view_field(const Visit& visit) {
    each_state_field<View>([&]<class Field>(const Field& field) {
        if constexpr (Field::template is_sent<Kind>) visit(field);
    });
}

class ViewCoder {
public:
    ViewCoder(DeltaCoder& coder, Snapshot& snapshot, Tick ticks, const Content& content)
        : coder_(coder), snapshot_(snapshot), view_(snapshot.view), ticks_(ticks), fields_(coder, snapshot, content),
          items_(coder, fields_, view_, content) {}

    void code(const Snapshot& wanted_snapshot) {
        const View& wanted = wanted_snapshot.view;
        fields_.code_changes(view_, wanted);

        // Each list's comings and goings, then each item's changes.
        std::array<std::size_t, 32> added{};
        std::size_t list = 0;
        coder_.group([&] {
            each_view_field<sent::Tracked>(
                [&](const auto& field) { added.at(list++) = code_members(field.of(view_), field.of(wanted)); });
        });
        list = 0;
        each_view_field<sent::Tracked>(
            [&](const auto& field) { update_all(field.of(view_), field.of(wanted), added.at(list++)); });

        each_view_field<sent::Afresh>([&](const auto& field) { field.of(view_).clear(); });
        coder_.group(
            [&] { each_view_field<sent::Afresh>([&](const auto& field) { code_afresh(field, field.of(wanted)); }); });

        snapshot_.event_ages.clear();
        for (std::size_t index = 0; index < view_.events.size(); ++index) {
            const std::uint8_t age = index < wanted.events.size() ? wanted_snapshot.event_ages[index] : 0;
            snapshot_.event_ages.push_back(static_cast<std::uint8_t>(coder_.count(age, 0, event_memory)));
        }
    }

private:
    /// Returns how many it has added at the end.
    template <class T> std::size_t code_members(std::vector<T>& items, const std::vector<T>& wanted) {
        WD_ASSERT(std::ranges::is_sorted(wanted, by_key));
        std::size_t kept = items.size();
        coder_.group([&] {
            coder_.group([&] {
                kept = 0;
                for (const T& item : items)
                    if (!coder_.changed(find_like<T>(wanted, item) == nullptr)) items[kept++] = item;
                items.resize(kept);
            });
            for (auto next = wanted.begin();;) {
                while (next != wanted.end() && find_like<T>(std::span(items).first(kept), *next)) ++next;
                if (!coder_.changed(next != wanted.end())) break;
                if (items.size() == most_in_list) fail("a snapshot holds too much");
                items_.introduce(items.emplace_back(), next != wanted.end() ? *next++ : T{});
            }
        });
        return items.size() - kept;
    }

    template <class T> void update_all(std::vector<T>& items, const std::vector<T>& wanted, std::size_t added) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            static const T unknown;
            const T* const goal = find_like<T>(wanted, items[index]);
            items_.update(items[index], goal != nullptr ? *goal : unknown, index + added < items.size() ? ticks_ : 0);
        }
        if (added > 0) std::ranges::stable_sort(items, by_key);
    }

    template <class Field, class T> void code_afresh(const Field& field, const std::vector<T>& wanted) {
        std::vector<T>& items = field.of(view_);
        while (coder_.changed(items.size() < wanted.size())) {
            if (items.size() == most_in_list) fail("a snapshot holds too much");
            const T goal = items.size() < wanted.size() ? wanted[items.size()] : T{};
            if constexpr (StateRecord<T>)
                items_.introduce(items.emplace_back(), goal);
            else
                items.push_back(fields_.code_in_full(goal, field, view_));
        }
    }

    DeltaCoder& coder_;
    Snapshot& snapshot_;
    View& view_;
    Tick ticks_;
    FieldCoder fields_;
    DeadReckoning items_;
};

} // namespace

void code_view(DeltaCoder& coder, Snapshot& snapshot, const Snapshot& wanted, Tick ticks, const Content& content) {
    ViewCoder(coder, snapshot, ticks, content).code(wanted);
}

} // namespace wd
