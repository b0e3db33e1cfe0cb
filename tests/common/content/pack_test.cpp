#include "common/content/json.hpp"
#include "common/content/pack_archive.hpp"
#include "common/content/storage.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

TEST(Pack, AnyCutOrChangedByteIsRefused) {
    const std::string whole = encode_pack(shipped("crossing"));
    for (std::size_t index = 0; index < whole.size(); ++index) {
        std::string changed = whole;
        changed[index] = static_cast<char>(changed[index] ^ 4);
        EXPECT_THAT(error_of([&] { decode_pack(changed, "p"); }), HasSubstr("p: "));
        EXPECT_THAT(error_of([&] { decode_pack(whole.substr(0, index), "p"); }), HasSubstr("p: "));
    }
}

TEST(Pack, ValuesAreCheckedAsInJson) {
    Pack pack = open_field();
    pack.rules.spells[0].radius = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THAT(error_of([&] { decode_pack(encode_pack(pack), "p"); }), HasSubstr("spells: radius: nan is outside"));
    pack = open_field();
    pack.level.edge = static_cast<Edge>(9);
    EXPECT_THAT(error_of([&] { decode_pack(encode_pack(pack), "p"); }), HasSubstr("edge: unknown choice 9"));
}

struct BareTree {
    WD_RECORD(BareTree, WD_POSITION_FIELDS)
};

TEST(Pack, AFieldMayBeAddedWithoutBreakingOldPacks) {
    PackOutput older;
    older.write(BareTree{3, 4});
    Tree tree;
    PackInput(older.take()).read_record(tree);
    EXPECT_EQ(tree, (Tree{3, 4}));

    PackOutput newer;
    newer.write(tree);
    BareTree bare;
    EXPECT_THAT(error_of([&] { PackInput(newer.take()).read_record(bare); }), HasSubstr("from a newer version"));
}

TEST(Pack, AFalseLengthCostsNoMemory) {
    Level level;
    EXPECT_THAT(error_of([&] { PackInput(std::string("\x01\xff\xff\xff\x7f")).read_record(level); }),
                HasSubstr("cut short"));
}

TEST(Versions, FilesOfVersionOneOpenWhole) {
    const Pack pack = load_pack(case_file("versions/1.wdpack"));
    EXPECT_EQ(pack, load_pack(case_file("versions/1.level.json")));
    EXPECT_EQ(to_json(pack.level), read_file(case_file("versions/1.level.json")));
    EXPECT_EQ(pack.level.lanes.size(), 3U);
    EXPECT_EQ(pack.rules.spells.size(), 8U);
}

} // namespace
} // namespace wd
