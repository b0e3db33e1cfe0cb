#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

std::string clean() { return read_file(case_file("levels/clean.level.json")); }
Level read(const std::string& text) { return from_json<Level>(text, "f"); }

TEST(Json, ShippedAndCleanFilesSaveAsTheSameBytes) {
    EXPECT_EQ(to_json(read(clean())), clean());
    for (const Path& file : files_in(shipped_levels_folder(), level_ending))
        EXPECT_EQ(to_json(open_level(file).pack.level), read_file(file));
    for (const std::string& name : shipped_rule_sets())
        EXPECT_EQ(to_json(load_rules(find_rules(name, {}))), read_file(find_rules(name, {})));
}

TEST(Json, ForgivesWhatIsHarmless) {
    EXPECT_EQ(to_json(read(read_file(case_file("levels/typed.level.json")))), clean());
    EXPECT_EQ(read(replaced(clean(), R"({"x": 1000, "y": 900.5})", R"({"Y": "900.50", "X": 1e3,})")), read(clean()));
    EXPECT_EQ(read(replaced(clean(), R"("version": 1)", R"("VERSION": "1.0")")), read(clean()));
}

TEST(Json, RefusalsGiveTheLineAndTheKey) {
    struct Fault {
        const char* from;
        const char* to;
        const char* message;
    };
    for (const Fault& fault : std::initializer_list<Fault>{
             {R"("height": 40)", R"("hieght": 40)", R"(f:18: rocks[0].hieght: unknown key; did you mean "height"?)"},
             {R"(, "height": 40)", "", R"(f:18: rocks[0]: missing the key "height")"},
             {R"("x": 600)", R"("x": 600, "X": 1)", "f:21: turrets[0].X: the key is repeated"},
             {R"("x": 600)", R"("x": true)", "f:21: turrets[0].x: expected a number, not true or false"},
             {R"("x": 600)", R"("x": "far")", R"(f:21: turrets[0].x: expected a number from)"},
             {R"("x": 600)", R"("x": 1e39)", "f:21: turrets[0].x: expected a number from"},
             {R"("x": 600)", R"("x": 9e999)", "f:21: the number is too large"},
             {R"("team": 2)", R"("team": 300)", "f:11: spawn_zones[1].team: 300 is outside the range 0 to 2"},
             {R"("team": 2)", R"("team": 1.5)", "f:11: spawn_zones[1].team: expected a whole number"},
             {R"("width": 2000)", R"("width": 32001)", "f:6: width: 32001 is outside the range 1 to 32000 units"},
             {R"("wall")", R"("wal")", R"(f:8: edge: unknown word "wal"; did you mean "wall"?)"},
             {R"("trees": [)", "// woods\n\"trees\": [",
              "f:13: saving would lose a comment, so put the text under the key \"notes\""},
             {"Two towers", "Two t\xF6wers", "f:4: the text is not UTF-8"},
             {"900.5},", "900.5}", "f:15: missing a comma"},
             {R"("version": 1)", R"("weather": 1, "version": 99)", "f:3: version: version 99 is newer"},
             {"wizard-duel-level", "wizard-duel-rules", R"(f:2: format: expected "wizard-duel-level")"},
         })
        EXPECT_THAT(error_of([&] { read(replaced(clean(), fault.from, fault.to)); }), HasSubstr(fault.message));
}

TEST(Json, RefusesWhatIsPastALimit) {
    EXPECT_THAT(error_of([] { read(std::string(100'000, '[')); }), HasSubstr("limit of 32"));
    Level crowded;
    crowded.trees.resize(max_objects);
    crowded.rocks.resize(1);
    EXPECT_THAT(error_of([&] { read(to_json(crowded)); }), HasSubstr("limit of 500000 objects"));
    Rules rules;
    for (int row = 0; row <= max_table_rows; ++row) rules.spells.push_back({.id = std::to_string(row)});
    EXPECT_THAT(error_of([&] { from_json<Rules>(to_json(rules), "f"); }),
                HasSubstr("spells: more than the limit of 64 rows"));
}

TEST(Json, RefusesARepeatedId) {
    const Rules rules{.spells = {{.id = "red"}, {.id = "Red"}}};
    EXPECT_THAT(error_of([&] { from_json<Rules>(to_json(rules), "f"); }),
                HasSubstr(R"(spells[1]: the id "Red" is repeated)"));
}

TEST(Json, RefusesAFileThatIsCutShortAnywhere) {
    const std::string whole = clean();
    for (std::size_t size = 0; size + 1 < whole.size(); ++size)
        EXPECT_THAT(error_of([&] { read(whole.substr(0, size)); }), HasSubstr("f:"));
}

} // namespace
} // namespace wd
