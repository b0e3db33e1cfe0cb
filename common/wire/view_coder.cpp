#include "common/wire/view_coder.hpp"

#include "common/wire/item_coder.hpp"
#include "common/wire/view_order.hpp"

namespace wd {
namespace {

/// More of one kind than a datagram can tell apart.
constexpr std::size_t most_in_list = 8192;

class ViewCoder {
public:
    ViewCoder(DeltaCoder& coder, Snapshot& snapshot, Tick ticks, const Content& content)
        : coder_(coder), snapshot_(snapshot), view_(snapshot.view), ticks_(ticks), items_(coder, snapshot, content) {}

    void code(const Snapshot& wanted_snapshot) {
        const View& wanted = wanted_snapshot.view;
        coder_.group([&] { code(view_.match, wanted); });
        // Each list's comings and goings, then each item's changes.
        const auto each_list = [&](const auto& visit) {
            visit(view_.allies, wanted.allies);
            visit(view_.enemies, wanted.enemies);
            visit(view_.minions, wanted.minions);
            visit(view_.buildings, wanted.buildings);
            visit(view_.balls, wanted.balls);
            visit(view_.areas, wanted.areas);
            visit(view_.grown, wanted.grown);
        };

        std::array<std::size_t, 7> added{};
        std::size_t list = 0;
        coder_.group(
            [&] { each_list([&](auto& items, const auto& goal) { added[list++] = code_members(items, goal); }); });
        list = 0;
        each_list([&](auto& items, const auto& goal) { update_all(items, goal, added[list++]); });

        view_.shots.clear();
        view_.fallen.clear();
        view_.events.clear();
        snapshot_.event_ages.clear();
        coder_.group([&] {
            code_afresh(view_.shots, wanted.shots);
            code_afresh(view_.fallen, wanted.fallen);
            code_afresh(view_.events, wanted.events);
        });
        for (std::size_t index = 0; index < view_.events.size(); ++index) {
            const std::uint8_t age = index < wanted.events.size() ? wanted_snapshot.event_ages[index] : 0;
            snapshot_.event_ages.push_back(static_cast<std::uint8_t>(coder_.count(age, 0, event_memory)));
        }
    }

private:
    /// Returns how many it has added at the end.
    template <class T> std::size_t code_members(std::vector<T>& items, const std::vector<T>& wanted) {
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
        if (added > 0) std::ranges::stable_sort(items, {}, by_key);
    }

    template <class T> void code_afresh(std::vector<T>& items, const std::vector<T>& wanted) {
        while (coder_.changed(items.size() < wanted.size())) {
            if (items.size() == most_in_list) fail("a snapshot holds too much");
            const T goal = items.size() < wanted.size() ? wanted[items.size()] : T{};
            items_.introduce(items.emplace_back(), goal);
        }
    }

    void code(Match& match, const View& wanted) {
        coder_.choose(view_.team, wanted.team, all_teams.size());
        coder_.choose(match.phase, wanted.match.phase, static_cast<std::size_t>(Phase::scripted) + 1);
        coder_.choose(match.winner, wanted.match.winner, all_teams.size());
        coder_.whole(match.round, wanted.match.round, match.round, 1);
        for (const Team team : all_teams) coder_.whole(match.wins[team], wanted.match.wins[team], 0, 2);
        items_.code_time(match.started_at, wanted.match.started_at);
        items_.code_time(match.ended_at, wanted.match.ended_at);
    }

    DeltaCoder& coder_;
    Snapshot& snapshot_;
    View& view_;
    Tick ticks_;
    ItemCoder items_;
};

} // namespace

void code_view(DeltaCoder& coder, Snapshot& snapshot, const Snapshot& wanted, Tick ticks, const Content& content) {
    ViewCoder(coder, snapshot, ticks, content).code(wanted);
}

} // namespace wd
