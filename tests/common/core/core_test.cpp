#include "common/core/random.hpp"
#include "common/core/text.hpp"
#include "common/core/tick.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace wd {
namespace {

using testing::HasSubstr;

TEST(Text, NumbersUseTheShortestDigits) {
    EXPECT_EQ(format_number(0.1F), "0.1");
    EXPECT_EQ(format_number(100000), "100000");
    EXPECT_EQ(format_number(-0.F), "0");
    EXPECT_EQ(parse_number<float>(" +2.50 "), 2.5F);
    EXPECT_EQ(parse_number<float>("0e100"), 0.F);
    for (const char* const bad : {"", "nan", "inf", "1e39", "2,5", "5 m", "+-1"})
        EXPECT_FALSE(parse_number<float>(bad)) << bad;
}

TEST(Text, ForeignTextCannotControlATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\nb"), "a\\x1b[2J\\x0ab");
    EXPECT_EQ(printable("äöü", 3), "ä...");
}

TEST(Ticks, DurationsRoundToTheNearest) {
    EXPECT_EQ(to_ticks(0.1F), 6);
    EXPECT_EQ(to_ticks(0.008F), 0);
    EXPECT_EQ(to_ticks(0.009F), 1);
    EXPECT_EQ(to_ticks(100000), 6'000'000);
}

TEST(Random, IsEvenAndItsStreamsDiffer) {
    Random random(7);
    std::array<int, 10> counts{};
    for (int draw = 0; draw < 100'000; ++draw) ++counts[random.below(10)];
    for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
    EXPECT_NE(Random(7, 1).next(), Random(7, 2).next());
}

TEST(Saving, AKillLeavesTheFileWhollyOldOrWhollyNew) {
    const TempFolder folder;
    const std::array versions{std::string(400'000, 'a'), std::string(300'000, 'b')};
    const Path file = folder.write("level", versions[0]);
    for (int trial = 0; trial < 25; ++trial) {
        const pid_t child = ::fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            for (int save = 0; save < 10'000; ++save) write_file(file, versions[save % 2]);
            ::_exit(0);
        }
        ::usleep(500 + 370 * trial);
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        const std::string bytes = read_file(file);
        EXPECT_TRUE(bytes == versions[0] || bytes == versions[1]) << bytes.size();
    }
}

TEST(Saving, AFullDiskIsReportedAndLosesNothing) {
    const TempFolder folder;
    const Path file = folder.write("level", "old");
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{1000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &full);
    const std::string error = error_of([&] { write_file(file, std::string(5000, 'x')); });
    ::setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(error, HasSubstr("level: cannot save"));
    EXPECT_EQ(read_file(file), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Saving, KeepsLinksAndPermissions) {
    namespace fs = std::filesystem;
    const TempFolder folder;
    const Path file = folder.write("real", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(file, folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(read_file(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Reading, RefusesAFileOverTheLimitByName) {
    const TempFolder folder;
    std::filesystem::resize_file(folder.write("huge", ""), max_file_bytes + 1);
    EXPECT_THAT(error_of([&] { read_file(folder / "huge"); }), HasSubstr("limit of 64 MiB"));
}

} // namespace
} // namespace wd
