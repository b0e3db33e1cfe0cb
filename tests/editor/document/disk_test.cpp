#include "common/content/json.hpp"
#include "common/content/paths.hpp"
#include "editor/document/autosave.hpp"
#include "editor/document/rule_edits.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

#include <set>

namespace wd {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view conflict_markers = "{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}\n";

/// A level and its rule set in a folder that somebody else writes to as well.
struct SharedFolder {
    SharedFolder() {
        Pack pack = open_field("standard");
        pack.level.rules = "a.rules.json";
        pack.level.trees = {{100, 100}, {100, 200}, {100, 300}};
        write_file(rules_file, to_json(pack.rules));
        write_file(level_file, to_json(pack.level));
        document.emplace(open_level(level_file));
    }

    void edit(const std::string& path, const std::string& value) {
        document->apply([&](Draft& draft) { set_rule(draft, path, value, RuleScope::shared); });
    }

    void change_outside(const std::string& path, const std::string& value) const {
        if (const ScopedPath scoped(path); scoped.of_level) {
            Level level = open_level(level_file).pack.level;
            find_field(level, scoped.rest).assign(value);
            write_file(level_file, to_json(level));
        } else {
            Rules rules = load_rules(rules_file);
            find_field(rules, path).assign(value);
            write_file(rules_file, to_json(rules));
        }
    }

    std::vector<Conflict> look() {
        document->sync_with_disk(true);
        return document->conflicts(level_file);
    }

    void kill_and_recover() {
        Autosave(folder / "recovery").update(*document);
        const std::vector<Autosave::Orphan> orphans = Autosave(folder / "recovery").find_orphans();
        ASSERT_EQ(orphans.size(), 1U);
        document.emplace(Autosave::recover(orphans[0]));
        Autosave::forget(orphans[0]);
    }

    TempFolder folder;
    Path level_file = folder / "a.level.json";
    Path rules_file = folder / "a.rules.json";
    std::optional<Document> document;
};

TEST(Disk, UntouchedRulesReloadUnderAnEditedLevelAndLaterEditsKeepTheChange) {
    SharedFolder work;
    work.edit("level.trees.0.x", "7");
    work.change_outside("spells.red.radius", "44");
    EXPECT_TRUE(work.look().empty());
    work.edit("spells.blue.radius", "11");
    work.document->save_as(work.level_file);
    const Pack saved = load_pack(work.level_file);
    EXPECT_EQ(saved.level.trees[0].x, 7);
    EXPECT_EQ(saved.rules.spells[0].radius, 44);
    EXPECT_EQ(saved.rules.spells[1].radius, 11);
}

TEST(Disk, ARealClashNamesTheFileAndTheValuesAndTheRestIsMerged) {
    for (const Keep keep : {Keep::mine, Keep::theirs}) {
        SharedFolder work;
        work.edit("spells.red.radius", "30");
        work.edit("wizard.speed", "99");
        work.change_outside("spells.red.radius", "44");
        work.change_outside("wizard.mana", "77");
        const Conflict clash = work.look().at(0);
        EXPECT_EQ(clash.file, work.rules_file);
        EXPECT_THAT(clash.details, ElementsAre("spells.red.radius: 30 here, 44 on disk"));
        EXPECT_THAT(error_of([&] { work.document->save_as(work.level_file); }), HasSubstr("changed on disk"));

        work.document->resolve_conflict(clash, keep);
        work.document->save_as(work.level_file);
        const Rules saved = load_rules(work.rules_file);
        EXPECT_EQ(saved.spells[0].radius, keep == Keep::mine ? 30 : 44);
        EXPECT_EQ(saved.wizard.speed, 99);
        EXPECT_EQ(saved.wizard.mana, 77);
    }
}

TEST(Disk, RowsAreMergedByTheirIds) {
    const Rules base = open_field("standard").rules;
    Rules mine = base;
    Rules theirs = base;
    mine.spells.push_back({.id = "mine"});
    std::erase_if(mine.spells, [](const Spell& spell) { return spell.id == "ward" || spell.id == "blue"; });
    theirs.spells.insert(theirs.spells.begin(), {.id = "theirs"});
    theirs.spells[2].radius = 9;
    const MergedRules merged = merge_rules(&base, mine, theirs, Keep::theirs);
    EXPECT_THAT(ids_of(merged.rules.spells),
                ElementsAre("theirs", "red", "blue", "burn", "blink", "seeker", "meteor", "thicket", "mine"));
    EXPECT_THAT(merged.clashes, ElementsAre("spells.blue: no such row here, changed on disk"));
}

TEST(Disk, AReloadCanBeUndoneAndThenSavingAsks) {
    SharedFolder work;
    work.change_outside("level.name", "Theirs");
    EXPECT_TRUE(work.look().empty());
    EXPECT_EQ(work.document->level().name, "Theirs");
    EXPECT_FALSE(work.document->is_modified());

    work.document->undo();
    const Conflict undone = work.look().at(0);
    EXPECT_EQ(undone.kind, Conflict::Kind::undone);
    EXPECT_THAT(undone.details, ElementsAre(R"(name: from "" to "Theirs")"));
    EXPECT_TRUE(work.document->is_modified());
    work.document->redo();
    EXPECT_TRUE(work.look().empty());
    EXPECT_FALSE(work.document->is_modified());
}

TEST(Disk, RecoveryAsksAboutANewerLevelAndLeavesNewerRulesAlone) {
    SharedFolder work;
    work.edit("level.trees.0.x", "7");
    work.change_outside("level.trees.1.x", "8");
    work.change_outside("spells.red.radius", "44");
    const std::string their_rules = read_file(work.rules_file);
    work.kill_and_recover();

    const std::vector<Conflict> conflicts = work.look();
    ASSERT_EQ(conflicts.size(), 1U);
    EXPECT_THAT(conflicts[0].details, ElementsAre("trees[1].x: from 100 to 8"));
    work.document->resolve_conflict(conflicts[0], Keep::mine);
    work.document->save_as(work.level_file);
    EXPECT_EQ(load_pack(work.level_file).level.trees[0].x, 7);
    EXPECT_EQ(read_file(work.rules_file), their_rules);
}

TEST(Disk, ARecoveryCopyWithNoBaselineAsksAboutEveryDifference) {
    SharedFolder work;
    work.edit("level.trees.0.x", "7");
    work.folder.write("recovery/old.wdpack", encode_pack(work.document->pack()));
    work.folder.write("recovery/old.path", work.level_file.string());
    work.change_outside("spells.red.radius", "44");
    work.document.emplace(Autosave::recover(Autosave(work.folder / "recovery").find_orphans().at(0)));
    EXPECT_EQ(work.document->level().trees[0].x, 7);
    EXPECT_EQ(work.look().size(), 2U);
}

TEST(Disk, ADeletedRuleSetIsAProblemAndIsWrittenBack) {
    SharedFolder work;
    const std::string rules = read_file(work.rules_file);
    std::filesystem::remove(work.rules_file);
    const Conflict deleted = work.look().at(0);
    EXPECT_TRUE(work.document->is_modified());
    EXPECT_THAT(describe(work.document->problems().at(0)), HasSubstr("a.rules.json is gone"));
    work.kill_and_recover();
    work.document->resolve_conflict(deleted, Keep::mine);
    work.document->save_as(work.level_file);
    EXPECT_EQ(read_file(work.rules_file), rules);
    EXPECT_FALSE(work.document->is_modified());
}

TEST(Disk, SavingUnderAnotherNameStillWatchesTheRuleSet) {
    SharedFolder work;
    work.edit("spells.blue.radius", "11");
    make_folder(work.folder / "deeper");
    work.document->save_as(work.folder / "deeper/b.level.json");
    EXPECT_EQ(load_rules(work.rules_file).spells[1].radius, 11);
    work.change_outside("spells.red.radius", "44");
    EXPECT_TRUE(work.document->sync_with_disk(true).reloaded);
    EXPECT_EQ(work.document->pack().rules, load_rules(work.rules_file));
}

TEST(Disk, AFailedAutosaveIsTriedAgainWithNoNewEdit) {
    SharedFolder work;
    work.edit("level.trees.0.x", "7");
    Autosave autosave(work.folder.write("blocked", "a file") / "recovery");
    for (int tries = 0; tries < 2; ++tries)
        EXPECT_THAT(error_of([&] { autosave.update(*work.document); }), HasSubstr("no recovery copy"));
    std::filesystem::remove(work.folder / "blocked");
    autosave.update(*work.document);
    EXPECT_EQ(load_pack(files_in(work.folder / "blocked/recovery", pack_ending).at(0)), work.document->pack());
}

/// Plays a designer and a colleague. Each value that either writes is a number never used before, so the files alone
/// tell whose work a save has destroyed.
class Rivals : SharedFolder {
public:
    explicit Rivals(std::uint64_t seed) : random_(seed) {}

    void act() {
        const std::string& path = paths[random_.below(static_cast<int>(paths.size()))];
        switch (random_.below(13)) {
        case 0:
        case 1: type_into(path); break;
        case 2:
        case 3: meddle(path); break;
        case 4: document->undo(); break;
        case 5: document->redo(); break;
        case 6:
        case 7: save(); break;
        case 8: write([&] { error_of([&] { document->save_as(level_file); }); }); break;
        case 9: crash(); break;
        case 10: wreck(random_.chance(0.5F) ? level_file : rules_file); break;
        default: poll();
        }
    }

    int saves = 0;
    int questions = 0;
    int recoveries = 0;

private:
    static inline const Names paths{"level.trees.0.x",   "level.trees.1.x",    "level.trees.2.y",
                                    "spells.red.radius", "spells.blue.radius", "wizard.mana"};

    /// All of one length, so that a file's size tells nothing.
    std::string fresh_number() { return std::to_string(++last_number_); }

    std::string on_disk() const {
        std::string both;
        for (const Path& file : {level_file, rules_file}) both += std::filesystem::exists(file) ? read_file(file) : "";
        return both;
    }

    /// Typing over a value that is on the screen is a knowing choice.
    void type_into(const std::string& path) {
        Pack shown = document->pack();
        const ScopedPath scoped(path);
        theirs_.erase((scoped.of_level ? find_field(shown.level, scoped.rest) : find_field(shown.rules, path)).text());
        edit(path, fresh_number());
    }

    void meddle(const std::string& path) {
        const std::string number = fresh_number();
        if (error_of([&] { change_outside(path, number); }) == "no error") theirs_.insert(number);
    }

    /// Deletes it or leaves a merge conflict in it, or else puts back what it had.
    void wreck(const Path& file) {
        if (const auto kept = wrecked_.extract(file)) {
            write_file(file, kept.mapped());
        } else if (std::filesystem::exists(file) && !read_file(file).starts_with(conflict_markers)) {
            wrecked_[file] = read_file(file);
            const std::string number = fresh_number();
            theirs_.insert(number);
            write_file(file, std::string(conflict_markers) + number);
            if (random_.chance(0.5F)) std::filesystem::remove(file);
        }
    }

    /// Returns false for Cancel.
    bool answer(const Conflict& conflict) {
        ++questions;
        std::string shown = joined(conflict.details, " ");
        if (conflict.kind == Conflict::Kind::unreadable) {
            EXPECT_THAT(shown, HasSubstr("merge conflict"));
            shown = read_file(conflict.file);
        }
        // The colleague does not wait for the answer.
        if (random_.chance(0.2F)) meddle(paths[random_.below(static_cast<int>(paths.size()))]);
        const bool has_version = conflict.kind == Conflict::Kind::edited || conflict.kind == Conflict::Kind::undone;
        const Keep keep = random_.chance(0.5F) ? Keep::mine : Keep::theirs;
        if (keep == Keep::theirs && !has_version) return false;
        if (keep == Keep::mine)
            std::erase_if(theirs_, [&](const std::string& number) { return shown.find(number) != std::string::npos; });
        document->resolve_conflict(conflict, keep);
        return true;
    }

    void write(const std::function<void()>& action) {
        const std::string before = on_disk();
        action();
        const std::string after = on_disk();
        for (const std::string& number : theirs_)
            EXPECT_TRUE(before.find(number) == std::string::npos || after.find(number) != std::string::npos)
                << number << " was written over unseen";
    }

    void save() {
        for (std::vector<Conflict> found = look(); !found.empty(); found = look())
            if (!answer(found.front())) return;
        write([&] { document->save_as(level_file); });
        ++saves;
        EXPECT_FALSE(document->is_modified());
        expect_all_on_disk();
    }

    void poll() {
        for (const Conflict& conflict : look())
            if (conflict.kind == Conflict::Kind::edited) answer(conflict);
        if (look().empty() && !document->is_modified()) expect_all_on_disk();
    }

    void expect_all_on_disk() const {
        const LevelFile saved = open_level(level_file);
        EXPECT_EQ(saved.pack.level, document->level());
        if (saved.rules_error.empty())
            EXPECT_EQ(saved.pack.rules, document->pack().rules);
        else
            EXPECT_THAT(describe(document->disk_problems().at(0)), HasSubstr("merge conflict"));
    }

    void crash() {
        if (!document->is_modified()) return;
        const Pack work = document->pack();
        write([&] { kill_and_recover(); });
        ++recoveries;
        EXPECT_EQ(document->pack(), work);
    }

    Random random_;
    int last_number_ = 21'000;
    std::set<std::string> theirs_; ///< What the colleague wrote, and the designer has not chosen to replace.
    std::map<Path, std::string> wrecked_;
};

TEST(Disk, NothingIsEverWrittenOverUnseen) {
    int saves = 0;
    int questions = 0;
    int recoveries = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Rivals rivals(seed);
        for (int step = 0; step < 60; ++step) {
            rivals.act();
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
        }
        saves += rivals.saves;
        questions += rivals.questions;
        recoveries += rivals.recoveries;
    }
    EXPECT_GT(std::min({saves, questions, recoveries}), 50);
}

} // namespace
} // namespace wd
