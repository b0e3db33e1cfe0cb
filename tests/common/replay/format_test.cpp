#include "common/bots/fight.hpp"
#include "common/replay/keyed_archive.hpp"
#include "common/replay/replay.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

// The records as a later version might have them: a wizard has one more field, ahead of all that it has today.
namespace wd::later {

#define WD_LATER_WIZARD_STATE(FIELD) \
    FIELD(float, rage, 7, (bound::Between{0, 100}), sent::often(0.5F, 4), team) \
    WD_WIZARD_STATE(FIELD)

struct Wizard : WizardBody {
    WD_STATE(Wizard, WizardBody, WD_LATER_WIZARD_STATE, PRIVATE)
};

struct View {
    WD_STATE(View, void, WD_VIEW_STATE, WHOLE)
};

} // namespace wd::later

namespace wd {
namespace {

using testing::HasSubstr;

template <class AnyView> std::vector<AnyView> read_views(std::string_view plain, const Schema& schema) {
    KeyedInput archive(plain, schema);
    std::vector<AnyView> views;
    archive.read(views);
    archive.expect_end();
    return views;
}

TEST(ReplayFormat, AVersionWithOneMoreFieldReadsTheOlderReplays) {
    for (const std::string name : {"versions/1.wdreplay", "versions/2.wdreplay"}) {
        const std::string file = read_file(case_file(name));
        std::string_view rest = replay_header.skip_in(file);
        const MatchInfo info = decode_match_info(take_chunk(rest).value(), replay_header.version_of(file));
        int wizards = 0;
        while (const std::optional<Chunk> chunk = take_chunk(rest)) {
            const std::string plain = decompress(chunk->packed, max_file_bytes);
            const auto today = read_views<View>(plain, info.schema);
            const auto tomorrow = read_views<later::View>(plain, info.schema);
            ASSERT_EQ(tomorrow.size(), today.size());
            for (std::size_t index = 0; index < today.size(); ++index, ++wizards) {
                const later::Wizard& wizard = tomorrow[index].allies.at(0);
                EXPECT_EQ(wizard.rage, 7);
                EXPECT_EQ(wizard.mana, today[index].allies[0].mana);
                EXPECT_EQ(static_cast<const WizardBody&>(wizard), today[index].allies[0]);
                EXPECT_EQ(tomorrow[index].events, today[index].events);
            }
        }
        EXPECT_GT(wizards, 100) << name;
        EXPECT_TRUE(rest.empty());
    }
}

TEST(ReplayFormat, ANewerFieldIsKeptByItsOwnVersionAndNamedByThisOne) {
    later::View view;
    view.allies.emplace_back().rage = 55;
    KeyedOutput archive;
    archive.write(std::vector{view});
    const std::string plain = archive.take();
    Schema schema;
    describe<later::View>(schema);
    EXPECT_EQ(read_views<later::View>(plain, schema).at(0), view);
    EXPECT_THAT(error_of([&] { read_views<View>(plain, schema); }), HasSubstr("rage"));
}

TEST(ReplayFormat, VersionOnesSlowsAndWardsBecomeStatuses) {
    const Schema schema{{"WizardBody", {"strongest_slow", "died_at", "warded_until"}}};
    const std::string plain = to_wire(0.25F, Tick{90}, Tick{3}, Tick{40});
    WizardBody body;
    KeyedInput(plain, schema).read(body);
    EXPECT_EQ(body.died_at, 3);
    EXPECT_EQ(body.pace(90), 0.75F);
    EXPECT_EQ(body.pace(91), 1);
    EXPECT_TRUE(body.statuses.has(StatusKind::ward, 40));
    EXPECT_FALSE(body.statuses.has(StatusKind::ward, 41));
}

TEST(ReplayFormat, EveryFieldThatClientsAreSentComesBack) {
    Fight fight(content_of(shipped("three-roads")), 5, {}, {}, Opening::at_once);
    std::vector<View> views;
    for (Tick tick = 1; tick <= 3600; ++tick) {
        fight.advance();
        if (tick % 20 == 0) observe(fight.world(), fight.content(), Team::neutral, views.emplace_back());
    }
    const std::string bytes = encode_chunk(views);
    std::string_view rest = bytes;
    for (View& view : views)
        each_view_list(view, []<class T>(std::vector<T>& items) {
            each_state_field<T>([&]<class Field>(const Field& field) {
                if constexpr (Field::template is_sent<sent::Never>)
                    for (T& item : items) field.of(item) = field.first_value();
            });
        });
    EXPECT_EQ(decode_views(take_chunk(rest).value(), replay_schema(), fight.content()), views);
}

TEST(ReplayFormat, KeysThatWouldBlowAChunkUpAreRefused) {
    const std::string million_wizards =
        to_wire(std::uint32_t{1}, std::uint32_t{1'000'000}) + std::string(1'000'000, '\1');
    const auto error_with = [&](Names keys) {
        return error_of([&] { read_views<View>(million_wizards, {{"View", {"allies"}}, {"Wizard", keys}}); });
    };
    EXPECT_THAT(error_with({"alive"}), HasSubstr("holds too much"));
    EXPECT_THAT(error_with({}), HasSubstr("missing the keys"));
    EXPECT_THAT(error_with({"alive", "alive"}), HasSubstr("repeated"));
}

} // namespace
} // namespace wd
