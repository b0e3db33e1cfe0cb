#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "tests/support/process.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

// Levels as they lie in shared folders: behind links, in other people's hands, and in the middle of a merge.
namespace wd {
namespace {

namespace fs = std::filesystem;

TEST(SharedFiles, PathsInALinkedLevelStartFromTheRealFile) {
    const TempFolder folder;
    Pack pack = open_field();
    pack.level.rules = "fast.rules.json";
    folder.write("real/fast.rules.json", to_json(pack.rules));
    const Path real = folder.write("real/a.level.json", to_json(pack.level));
    fs::create_symlink("real/a.level.json", folder / "link.level.json");

    EXPECT_EQ(run_command({"wizard-tool", "check", folder / "link.level.json"}).status, 0);
    EXPECT_EQ(run_command({"wizard-tool", "convert", real, folder / "link.level.json"}).status, 0);
    EXPECT_EQ(read_file(real), to_json(pack.level));
    EXPECT_TRUE(fs::is_symlink(folder / "link.level.json"));
}

TEST(SharedFiles, ADanglingLinkStaysALink) {
    const TempFolder folder;
    fs::create_symlink("b.level.json", folder / "link.level.json");
    EXPECT_EQ(run_command({"wizard-tool", "convert", "crossing", folder / "link.level.json"}).status, 0);
    EXPECT_TRUE(fs::is_symlink(folder / "link.level.json"));
    EXPECT_EQ(load_pack(folder / "b.level.json"), shipped("crossing"));
}

TEST(SharedFiles, SavingKeepsTheOwnerAndTheGroupAsFarAsItMay) {
    if (::geteuid() != 0) GTEST_SKIP() << "only root can make files of other users";
    constexpr uid_t author = 4001;
    constexpr gid_t team = 4100;
    const TempFolder folder;
    fs::permissions(folder.path(), fs::perms::all);
    const Path file = folder.write("a.level.json", to_json(open_field().level));
    ASSERT_EQ(::chown(file.c_str(), author, team), 0);
    ASSERT_EQ(::chmod(file.c_str(), 0660), 0);
    const auto access = [&] {
        struct stat status{};
        ::stat(file.c_str(), &status);
        return std::tuple(status.st_uid, status.st_gid, status.st_mode & 0777U);
    };

    EXPECT_EQ(run_command({"wizard-tool", "convert", "crossing", file}).status, 0);
    EXPECT_EQ(access(), std::tuple(author, team, 0660U));

    // The build folder may be closed to other users.
    fs::copy_file(data_folder() / "../../bin/wizard-tool", folder / "tool");
    const Outcome member = run_command(
        {"setpriv", "--reuid=4002", "--regid=4002", "--groups=4100", folder / "tool", "convert", file, file});
    EXPECT_EQ(member.status, 0) << member.messages;
    EXPECT_EQ(access(), std::tuple(4002U, team, 0660U));
}

TEST(SharedFiles, CheckCallsAMergeConflictByItsName) {
    const Outcome checked = run_command({"wizard-tool", "check", case_file("levels/conflicted.level.json")});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.messages, testing::HasSubstr("conflicted.level.json:19: this is a merge conflict"));
}

TEST(SharedFiles, ARelativeDataFolderIsIgnored) {
    const TempFolder home;
    const TempFolder elsewhere;
    Process server({"wizard-server", "--level", "crossing", "--bind", "127.0.0.1", "--port", "0"},
                   {"HOME=" + home.path().string(), "XDG_DATA_HOME=data"}, elsewhere.path());
    EXPECT_TRUE(eventually([&] { return fs::exists(home / ".local/share/wizard-duel/server.key"); }));
    EXPECT_TRUE(fs::is_empty(elsewhere.path()));
}

} // namespace
} // namespace wd
