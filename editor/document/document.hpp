#pragma once

#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "common/sim/content.hpp"
#include "editor/document/change.hpp"
#include "editor/document/merge.hpp"
#include "editor/document/objects.hpp"
#include "editor/document/tracked_file.hpp"

#include <functional>
#include <map>

namespace wd {

/// What an edit works on. It starts as the state before the gesture.
struct Draft {
    Level& level;
    Rules& rules;
    Selection& selection;
    const Setup& setup;   ///< For the sizes of things.
    Vec2 lead{};          ///< Where the gesture began; see `mirror_edit`.
    bool mirrored = true; ///< Whether the level's symmetry applies to this edit.
};

using Edit = std::function<void(Draft&)>;

/// Something on disk that saving would destroy, or that is missing there.
struct Conflict {
    enum class Kind : std::uint8_t {
        edited,     ///< Both here and on disk.
        undone,     ///< A change on disk was taken in, and then undone.
        unreadable, ///< A merge conflict, for one.
        deleted,
    };

    Kind kind;
    bool of_rules;
    Path file;
    Names details; ///< The values that differ, or why it does not open.
};

/// The versions of the two files that the work descends from. Each is null if it is not known.
struct Baseline {
    std::shared_ptr<const Pack> level; ///< Its rules are empty unless the file is a pack.
    std::shared_ptr<const Rules> rules;

    bool operator==(const Baseline&) const = default;
};

/// The open level with its rules, the selection and the history. It knows nothing of the interface.
class Document {
public:
    explicit Document(LevelFile source);

    /// Work that was left unsaved, as one step on top of its baseline. The files may have changed since.
    Document(const Pack& work, const Path& file, const Baseline& baseline);

    const Pack& pack() const { return shown_.pack; }
    const Level& level() const { return shown_.pack.level; }
    const Path& file() const { return shown_.file; }
    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// Changes whenever the level or its rules do.
    std::uint64_t revision() const { return revision_; }

    // These are worked out when first asked for after a change.
    const SharedContent& content() const;
    const Setup& setup() const { return content()->setup; }
    const std::vector<Problem>& problems() const;

    /// One frame of a gesture: shows the state before the gesture with `edit` applied. If that throws, the gesture
    /// is cancelled.
    void preview(std::string label, const Edit& edit);

    /// Ends the gesture as one step of the history, if it changed anything.
    void commit();
    void cancel();
    bool in_gesture() const { return gesture_.has_value(); }

    /// A whole gesture at once.
    void apply(std::string label, const Edit& edit);

    /// Takes a shipped rule set's name or a path. Throws, and changes nothing, if it does not load.
    void use_rules(const std::string& name);

    /// The rule set as its file has it; null if it has none.
    const Rules* saved_rules() const;

    struct Step {
        std::string label;
        Change change;
        Selection selection_before;
        Selection selection_after;

        // For a step that took in a file, the base on the far side of it. Undo and redo swap it with the present one.
        std::optional<std::shared_ptr<const Pack>> level_base;
        std::optional<std::pair<Path, std::shared_ptr<const Rules>>> rules_base;
    };

    const std::vector<Step>& history() const { return history_; }

    /// How many steps of the history are in effect.
    std::size_t position() const { return position_; }
    void go_to(std::size_t position);

    /// In the middle of a gesture, it cancels that.
    void undo();
    void redo() { go_to(std::min(position_ + 1, history_.size())); }

    // The rest is in document_files.cpp. Its one rule: nothing on disk is written over unless it was taken in, or the
    // user was asked about that very version.

    /// Whether anything here is not on disk.
    bool is_modified() const;
    Baseline baseline() const;

    struct News {
        bool reloaded = false;
        bool any = false; ///< Also for a file that broke, vanished or was mended.
    };

    /// Looks at the level's file and the rule set's, and takes in every change that costs no edit, as steps that can be
    /// undone. Unless it is `thorough`, it trusts the files' time stamps.
    News sync_with_disk(bool thorough = false);

    /// What stands in the way of saving there, as of the last look.
    std::vector<Conflict> conflicts(const Path& target) const;

    /// Keeping theirs is for the kinds that have another version to keep: `edited` and `undone`.
    void settle(const Conflict& conflict, Keep keep);

    /// Writes the level, and its rule set if that was edited. Throws an Error while there is a conflict. After a
    /// failure the work still counts as unsaved.
    void save_as(const Path& target);

    /// Writes a pack, and goes on with the present file.
    void export_pack(const Path& target) const { save_level(shown_, target); }

    /// Warnings about files that are deleted or no longer open.
    std::vector<Problem> disk_problems() const;

private:
    void touch();
    void swap_bases(Step& step);

    bool is_pack() const { return has_ending(file(), pack_ending); }
    bool is_saved_in(const Path& target) const;
    bool level_differs_from(const Pack& version) const;
    bool has_rule_edits() const;
    void find_rules_file();
    void note_disk_change();
    const TrackedFile<Rules>* rules_file() const;
    TrackedFile<Rules>* rules_file();
    TrackedFile<Rules>& track_rules(const Path& path, const std::shared_ptr<const Rules>& base = nullptr);
    Step* replace(std::string label, const Level& level, const Rules& rules);
    Step* switch_rules(std::string label, const Level& level);
    void carry_rules_over(const Path& old_path);
    void take_level();
    void take_rules(const Rules& merged);

    LevelFile shown_;
    Pack committed_;
    Selection selection_;
    Selection committed_selection_;
    std::optional<std::string> gesture_;

    std::vector<Step> history_;
    std::size_t position_ = 0;
    std::uint64_t revision_ = 0;

    TrackedFile<Pack> level_file_;
    std::map<Path, TrackedFile<Rules>> rules_files_; ///< Every rule set that the history has named.
    std::string rules_name_;                         ///< What the next two were worked out for.
    Path rules_path_;                                ///< Empty if the rules have no file of their own.
    std::string rules_name_error_;

    mutable SharedContent content_;
    mutable std::optional<bool> is_modified_;
    mutable std::optional<std::vector<Problem>> problems_;
};

} // namespace wd
