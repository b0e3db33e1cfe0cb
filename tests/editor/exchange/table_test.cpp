#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "editor/exchange/table.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

Rules classic_rules() { return load_rules(find_rules("classic", {})); }
Rules imported(std::string_view csv) { return import_table(classic_rules(), "spells", csv, "in.csv").rules; }
std::string refusal_of(std::string_view csv) {
    return error_of([&] { imported(csv); });
}

TEST(Table, ASheetAsPeopleSaveItGivesTheSameRulesAsACleanOne) {
    const Rules clean = imported(read_file(case_file("sheets/clean.csv")));
    EXPECT_EQ(clean.spells[0].radius, 32.5F);
    EXPECT_EQ(clean.spells[0].cooldown, 0.25F);
    EXPECT_EQ(clean.spells[0].speed, classic_rules().spells[0].speed);
    EXPECT_EQ(clean.spells[1].name, "Frost, swift");
    EXPECT_EQ(imported(read_file(case_file("sheets/spreadsheet.csv"))), clean);
    for (const char* const sheet :
         {"id\tname\tradius\tcooldown\r\nred\tBlood orb\t32,5\t0,25\r\nblue\tFrost, swift\t25\t0,5\r\n",
          "sep=;\rId;Cooldown;Name;Radius;;\r\rRED\u00A0;.25;Blood orb; 32.5 ;;\rblue;5E-01;\"Frost, swift\";25.00",
          "\"Spells, by id\"\n\n,id,name,radius,cooldown,Mana cost\n,red,Blood orb,\"32,5\",\"0,25\",\n,blue,\"Frost, "
          "swift\",25,\"0,5\"\n,,,\n"})
        EXPECT_EQ(imported(sheet), clean) << sheet;
}

TEST(Table, ReadsNumbersAsSpreadsheetsShowThem) {
    const auto speed = [](const std::string& cell) {
        return imported("id;speed;cooldown\nred;" + cell + ";0,5").spells[0].speed;
    };
    EXPECT_EQ(speed("1,250"), 1.25F);
    EXPECT_EQ(speed("1.250,5"), 1250.5F);
    EXPECT_EQ(speed("1\u202F250"), 1250);
    EXPECT_EQ(imported("id,speed\nred,1.250").spells[0].speed, 1.25F);
    EXPECT_EQ(imported("id,speed\nred,\"1,250.5\"").spells[0].speed, 1250.5F);
    const Spell spell = imported("id,slow,stops_at_aim\nred,45%,TRUE").spells[0];
    EXPECT_EQ(spell.slow, 0.45F);
    EXPECT_TRUE(spell.stops_at_aim);
}

TEST(Table, RefusesByRowAndColumn) {
    EXPECT_THAT(refusal_of(read_file(case_file("sheets/bad-cell.csv"))),
                HasSubstr("in.csv: row 3, column B (radius): expected a number"));
    EXPECT_THAT(refusal_of("id,speed\r\n\r\nred,\"1,250\""),
                HasSubstr("row 3, column B (speed): \"1,250\" is ambiguous"));
    EXPECT_THAT(refusal_of("id;speed\nred;1.250"), HasSubstr("ambiguous"));
    EXPECT_THAT(refusal_of("id;raduis\nred;1"), HasSubstr("unknown column \"raduis\"; did you mean \"radius\"?"));
    EXPECT_THAT(refusal_of("id,radius,Radius"), HasSubstr("repeated"));
    EXPECT_THAT(refusal_of("id,radius\nred,1\nRed,2"), HasSubstr("the id \"Red\" is repeated"));
    EXPECT_THAT(refusal_of("id,radius\nred,32,5"), HasSubstr("row 2, column C: \"5\" is under no heading"));
    EXPECT_THAT(refusal_of("id,radius\nred,3\nTotal,3"), HasSubstr("\"Total\" looks like a note or a total"));
    EXPECT_THAT(refusal_of("id,radius\nred,3\nDraft"), HasSubstr("looks like a note"));
    EXPECT_THAT(refusal_of("id,radius\n,3"), HasSubstr("no id"));
    EXPECT_THAT(refusal_of("id,name\nred,\"open\nblue,b"), HasSubstr("row 2: a double quote"));
    EXPECT_THAT(refusal_of("id,name\nred,caf\xE9"), HasSubstr("not UTF-8"));
    EXPECT_THAT(refusal_of("name,radius\nred,1"), HasSubstr("\"id\""));
}

TEST(Table, AFormulaIsTextInTheSheetAndComesBackUnchanged) {
    for (const char* const name : {"=1+1", "+1", "-1", "@x", "'=1", "'tis", "007", " padded ", "a\"b;c\r\nd", "日本"}) {
        Rules rules = classic_rules();
        rules.spells[0].name = name;
        const std::string csv = table_to_csv(rules, "spells");
        EXPECT_THAT(csv, testing::Not(testing::ContainsRegex("red,\"?[-=+@0]")));
        EXPECT_EQ(imported(csv), rules) << name;
    }
}

TEST(Table, ABlockLandsOnTheCellThatWasChosen) {
    const Rules rules = imported(sheet_for_block("spells", "11\t1,5\n\t22\n", {"blue", "red"}, "radius"));
    EXPECT_EQ(rules.spells[1].radius, 11);
    EXPECT_EQ(rules.spells[1].speed, 1.5F);
    EXPECT_EQ(rules.spells[0].radius, classic_rules().spells[0].radius);
    EXPECT_EQ(rules.spells[0].speed, 22);
    EXPECT_THAT(error_of([] { sheet_for_block("spells", "1\n2", {"red"}, "radius"); }), HasSubstr("past the edge"));
}

TEST(Table, TheToolExportsAndImportsAndWritesNothingOnARefusal) {
    const TempFolder folder;
    const auto tool = [&](Words words) {
        words.insert(words.begin(), {"wizard-tool", "table"});
        return run_command(words, {"LC_ALL=de_DE.UTF-8"}, folder.path());
    };
    ASSERT_EQ(tool({"export", "classic", "spells", "-o", "заклинания.csv"}).status, 0);
    folder.write("new.csv", read_file(folder / "заклинания.csv") + "spark,Spark\n");
    EXPECT_THAT(tool({"import", "classic", "spells", "new.csv", "-o", "a.rules.json"}).output,
                HasSubstr("spark: a new row"));
    Rules expected = classic_rules();
    expected.spells.push_back({"spark", "Spark"});
    EXPECT_EQ(load_rules(folder / "a.rules.json"), expected);
    EXPECT_EQ(tool({"import", "classic", "spells", case_file("sheets/bad-cell.csv"), "-o", "b.rules.json"}).status, 1);
    EXPECT_FALSE(std::filesystem::exists(folder / "b.rules.json"));
    EXPECT_THAT(tool({"export", "classic", "spels"}).messages, HasSubstr("did you mean \"spells\""));
}

} // namespace
} // namespace wd
