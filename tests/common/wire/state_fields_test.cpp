#include "common/wire/snapshot.hpp"
#include "common/wire/view_check.hpp"
#include "common/wire/view_order.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

// These walk the lists of fields, so they cover a new field with no change here.
namespace wd {
namespace {

/// One of everything that a view lists.
Stage busy_stage() {
    Pack pack = open_field("standard");
    pack.level.turrets = {{pack.rules.turrets[0].id, Team::two, 560, 440}};
    Stage stage(pack);
    stage.add_wizard(Team::one, {500, 500});
    stage.add_wizard(Team::two, {540, 540});
    stage.add_dummy(Team::two, {460, 540});
    stage.run(2);
    const SpellInstance spell{.at = {520, 500}, .radius = 9, .team = Team::one, .rules_team = Team::one};
    stage.world.balls.push_back({spell});
    stage.world.areas.push_back({spell, 50, 90});
    stage.world.grown.push_back({1, Rect::around({480, 470}, 10), 99, Team::one});
    stage.world.events.push_back({.kind = EventKind::impact, .at = {500, 500}});
    return stage;
}

Snapshot snapshot_of(const Stage& stage) {
    Snapshot snapshot{.number = 1, .event_ages = {0}};
    observe(stage.world, *stage.content, Team::one, snapshot.view);
    snapshot.view.events.resize(1);
    normalise(snapshot.view);
    return snapshot;
}

/// Calls `visit(field, record)` on a fresh snapshot for each field of the first record of each list.
template <class Visit> void each_listed_field(const Snapshot& original, const Visit& visit) {
    each_state_field<View>([&]<class List>(const List& list) {
        if constexpr (StateList<typename List::Value>)
            each_state_field<typename List::Value::value_type>([&](const auto& field) {
                SCOPED_TRACE(std::string(list.key) + '.' + std::string(field.key));
                Snapshot snapshot = original;
                visit(field, snapshot, [&](Snapshot& of) -> auto& { return field.of(list.of(of.view).at(0)); });
            });
    });
}

template <class Sent>
constexpr bool is_sent_on_change = std::is_same_v<Sent, sent::Often> || std::is_same_v<Sent, sent::Seldom>;

/// Gives it another value that is within its bounds, and returns false for a type that has no obvious one.
template <class T> bool alter(T& value) {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>)
        value = static_cast<T>((static_cast<std::size_t>(value) + 1) % count_of<T>);
    else if constexpr (std::is_same_v<T, Statuses>)
        value.add({StatusKind::slow, 0.3F, 80}, 0);
    else if constexpr (std::is_same_v<T, Cooldowns>)
        value[1] = 77;
    else if constexpr (std::is_same_v<T, int>)
        value = value == never ? 60 : value + 6;
    else if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, Vec2>)
        value += 4;
    else
        return false;
    return true;
}

TEST(StateFields, EachChangeThatIsNotPredictedArrivesAsItsListSays) {
    const Stage stage = busy_stage();
    Snapshot base;
    encode_snapshot(nullptr, snapshot_of(stage), *stage.content, base);
    int tried = 0;
    each_listed_field(base, [&]<class Field>(const Field& /*field*/, Snapshot& wanted, const auto& value_in) {
        if constexpr (is_sent_on_change<decltype(Field::sent)>) {
            if (!alter(value_in(wanted))) return;
            ++wanted.number;
            Snapshot sent;
            const std::string bytes = encode_snapshot(&base, wanted, *stage.content, sent);
            Snapshot received = decode_snapshot(bytes, {base}, 0, *stage.content).value();
            EXPECT_TRUE(value_in(received) == value_in(wanted));
            EXPECT_EQ(received, sent);
            ++tried;
        }
    });
    EXPECT_GE(tried, 25);
}

TEST(StateFields, AValueOutOfItsBoundsIsRefused) {
    const Stage stage = busy_stage();
    ASSERT_TRUE(fits(snapshot_of(stage).view, *stage.content));
    int tried = 0;
    each_listed_field(snapshot_of(stage), [&]<class Field>(const Field& field, Snapshot& bad, const auto& value_in) {
        using T = typename Field::Value;
        if constexpr (Field::template is_sent<sent::Never>) return;
        if constexpr (std::is_enum_v<T>)
            value_in(bad) = static_cast<T>(count_of<T>);
        else if constexpr (std::is_same_v<T, UnitId>)
            value_in(bad) = {UnitKind::wizard, 0, max_wizards};
        else if constexpr (requires { field.bound.size; })
            value_in(bad) = 200;
        else if constexpr (std::is_constructible_v<T, int> && !Field::template is_bound<bound::Any> &&
                           !std::is_aggregate_v<T>)
            value_in(bad) = T(-100'000'000);
        else
            return;
        EXPECT_FALSE(fits(bad.view, *stage.content));
        ++tried;
    });
    EXPECT_GE(tried, 60);
}

template <class T> int count_fields(Audience audience) {
    int count = 0;
    each_state_field<T>([&](const auto& field) { count += field.audience == audience ? 1 : 0; });
    return count;
}

TEST(StateFields, OnlyATeamsOwnWizardsHaveFieldsForTheTeamAndNoneForTheServerIsSent) {
    View view;
    each_view_list(view, []<class T>(const std::vector<T>& /*items*/) {
        EXPECT_EQ(count_fields<T>(Audience::team) > 0, (std::is_same_v<T, Wizard>)) << T::record_name;
        each_state_field<T>([]<class Field>(const Field& field) {
            EXPECT_TRUE(field.audience != Audience::server || Field::template is_sent<sent::Never>) << field.key;
        });
    });
}

} // namespace
} // namespace wd
