#include "common/content/field_ref.hpp"
#include "common/content/json.hpp"
#include "common/content/pack.hpp"
#include "common/core/error.hpp"
#include "editor/exchange/table.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace wd {
namespace {

template <class T> T pick(T low, T high) { return *rc::gen::resize(100, rc::gen::inRange<T>(low, high + 1)); }

std::string any_text(const Range& limits) {
    const Names pieces = limits.unit == range::id.unit
                             ? Names{"a", "Z", "_", "7", "é"}
                             : Names{"a", " ", "\"", "\\", "\n", "\t", "\x01", "é", "木", "🧙", "{}", "%s"};
    std::string text;
    for (int count = pick(static_cast<int>(limits.least), 8); count > 0; --count) text += *rc::gen::elementOf(pieces);
    return text;
}

float any_number(const Range& limits) {
    const auto share = static_cast<double>(pick(0, 1 << 24)) / (1 << 24);
    return static_cast<float>(limits.least + (limits.most - limits.least) * std::pow(share, pick(1, 6)));
}

/// Walks the field list, so a new field is covered with no change here.
template <class T> void randomise(T& value, const Range& limits) {
    if constexpr (Record<T>) {
        T::each_field(
            [](const FieldInfo& info, auto& member) {
                if (info.presence == Presence::required || pick(0, 3) > 0) randomise(member, info.range);
            },
            value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = any_text(limits);
    } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, std::optional<float>>) {
        value = any_number(limits);
    } else if constexpr (std::is_same_v<T, Vec2>) {
        value = {any_number(range::coordinate), any_number(range::coordinate)};
    } else if constexpr (std::is_same_v<T, Color>) {
        value = {*rc::gen::arbitrary<std::uint8_t>(), *rc::gen::arbitrary<std::uint8_t>(),
                 *rc::gen::arbitrary<std::uint8_t>()};
    } else if constexpr (std::is_same_v<T, Override>) {
        value.value = pick(0, 1) == 0 ? format_number(any_number(range::speed)) : any_text(range::name);
    } else if constexpr (WordEnum<T>) {
        value = static_cast<T>(pick<std::size_t>(0, words_of(value).size() - 1));
    } else if constexpr (std::is_scalar_v<T>) {
        value = static_cast<T>(pick(static_cast<int>(limits.least), std::max(1, static_cast<int>(limits.most))));
    } else {
        value.resize(pick(0, 4));
        int number = 0;
        for (auto& item : value) {
            randomise(item, range::id);
            if constexpr (Row<typename T::value_type>) item.id += "-" + std::to_string(++number);
            if constexpr (std::is_same_v<T, Overrides>)
                item.path = any_text(range::path) + "-" + std::to_string(++number);
        }
    }
}

void holds_for_any_pack(const std::function<void(const Pack&)>& property) {
    rc::detail::TestParams seeded;
    seeded.seed = 20270102;
    seeded.maxSuccess = 300;
    const auto result = rc::detail::checkTestable(
        [&] {
            Pack pack;
            randomise(pack.level, {});
            randomise(pack.rules, {});
            property(pack);
        },
        rc::detail::TestMetadata{}, seeded);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

TEST(RoundTrip, LevelsAndRulesSurviveJson) {
    holds_for_any_pack([](const Pack& pack) {
        RC_ASSERT(from_json<Level>(to_json(pack.level), "level") == pack.level);
        RC_ASSERT(from_json<Rules>(to_json(pack.rules), "rules") == pack.rules);
    });
}

TEST(RoundTrip, TablesSurviveCsv) {
    holds_for_any_pack([](const Pack& pack) {
        Rules rules = pack.rules;
        for (const std::string& table : table_names()) {
            with_table(rules, table, [](auto& rows) { rows.clear(); });
            rules = import_table(rules, table, table_to_csv(pack.rules, table), "sheet").rules;
        }
        RC_ASSERT(rules == pack.rules);
    });
}

TEST(RoundTrip, WhatIsCutShortOrChangedIsRefused) {
    holds_for_any_pack([](const Pack& pack) {
        const auto cut = [](const std::string& whole, std::size_t spare) {
            return whole.substr(0, pick<std::size_t>(0, whole.size() - 1 - spare));
        };
        RC_ASSERT_THROWS_AS(from_json<Level>(cut(to_json(pack.level), 1), "level"), Error);
        RC_ASSERT_THROWS_AS(from_json<Rules>(cut(to_json(pack.rules), 1), "rules"), Error);
        std::string bytes = encode_pack(pack);
        RC_ASSERT_THROWS_AS(decode_pack(cut(bytes, 0), "pack"), Error);
        char& changed = bytes[pick<std::size_t>(0, bytes.size() - 1)];
        changed = static_cast<char>(changed ^ pick(1, 255));
        RC_ASSERT_THROWS_AS(decode_pack(bytes, "pack"), Error);
    });
}

TEST(RoundTrip, LevelsAndRulesSurviveAPack) {
    holds_for_any_pack([](const Pack& pack) { RC_ASSERT(decode_pack(encode_pack(pack), "pack") == pack); });
}

} // namespace
} // namespace wd
