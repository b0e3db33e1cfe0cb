#pragma once

#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "common/sim/content.hpp"
#include "editor/document/change.hpp"
#include "editor/document/merge.hpp"
#include "editor/document/scenario_edits.hpp"
#include "editor/document/tracked_file.hpp"

#include <functional>
#include <map>

namespace wd {

/// What an edit works on. It starts as the state before the gesture.
struct Draft {
    Level& level;
    Rules& rules;
    Scenario& scenario;
    Selection&
        selection;      ///< If the edit leaves it alone, it stays on the same objects wherever they go in their lists.
    const Setup& setup; ///< For the sizes of things.
    Vec2 lead{};        ///< Where the gesture began; see `mirror_edit`.

    /// The result stands as it is. Otherwise the edit is mirrored, and paths in `set` follow their objects.
    bool verbatim = false;
};

/// Whatever it adds must have no id, so a copy's `instance` must be cleared.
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

struct ScenarioFile {
    Scenario scenario = blank_scenario();
    Path file;
};

/// The open level with its rules and its scenario, the selection, and one history of them all. Every object and row has
/// a unique `InstanceId`. It knows nothing of the interface.
class Document {
public:
    explicit Document(LevelFile source, ScenarioFile scenario = {});

    /// Work that was left unsaved, as one step on top of its baseline. The files may have changed since.
    Document(const Pack& work, const Path& file, const Baseline& baseline, const Scenario& scenario);

    const Pack& pack() const { return shown_.pack; }
    const Level& level() const { return shown_.pack.level; }
    const Path& file() const { return shown_.file; }

    /// The wizards and dummies that the designer has set up. While there are any, the preview plays them.
    const Scenario& scenario() const { return scenario_; }

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// Changes whenever the level or its rules do, but not with the scenario.
    std::uint64_t revision() const { return revision_; }

    // These are worked out when first asked for after a change.
    const SharedContent& content() const;
    const Setup& setup() const { return content()->setup; }
    const std::vector<Problem>& problems() const;
    /// With the scenario's own `set`; null while that cannot be played.
    const SharedContent& scenario_content() const;

    /// One frame of a gesture: shows the state before the gesture with `edit` applied. If that throws, the gesture
    /// is cancelled. The history names the step by what has changed, after a `cause` such as "Reload" if there is one.
    void preview(const Edit& edit, std::string_view cause = {});

    /// Ends the gesture as one step of the history, if it changed anything.
    void commit();
    void cancel();
    bool in_gesture() const { return gesture_.has_value(); }

    /// The objects that the gesture has added so far, with their twins.
    Selection added_in_gesture() const;

    /// A whole gesture at once.
    void apply(const Edit& edit, std::string_view cause = {});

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
    void redo() { go_to(position_ + 1); }
    bool can_undo() const { return position_ > 0 || in_gesture(); }
    bool can_redo() const { return position_ < history_.size(); }

    /// Empty until it is opened from a file or saved.
    const Path& scenario_file() const { return saved_scenario_.file; }
    bool has_unsaved_scenario() const { return has_actors(scenario_) && scenario_ != saved_scenario_.scenario; }

    /// `level_name` is how the file refers to the level.
    void save_scenario_as(const Path& target, const std::string& level_name);

    // The rest is about the files of the level and its rules. Nothing on disk is written over unless it was taken in,
    // or the user was asked about that very version.

    /// Whether anything of the level or its rules is not on disk.
    bool is_modified() const;
    Baseline baseline() const;

    struct SyncResult {
        bool reloaded = false;
        bool any = false; ///< Also for a file that broke, vanished or was mended.
    };

    /// Looks at the level's file and the rule set's, and takes in every change that costs no edit, as steps that can be
    /// undone. Unless it is `thorough`, it trusts the files' time stamps.
    SyncResult sync_with_disk(bool thorough = false);

    /// What stands in the way of saving there, as of the last poll.
    std::vector<Conflict> conflicts(const Path& target) const;

    /// Keeping theirs is for the kinds that have another version to keep: `edited` and `undone`.
    void resolve_conflict(const Conflict& conflict, Keep keep);

    /// Writes the level, and its rule set if that was edited. Throws an Error while there is a conflict. After a
    /// failure the work still counts as unsaved.
    void save_as(const Path& target);

    /// Writes a pack, and goes on with the present file.
    void export_pack(const Path& target) const { save_level(shown_, target); }

    /// Warnings about files that are deleted or no longer open.
    std::vector<Problem> disk_problems() const;

private:
    struct Gesture {
        std::string cause;
        bool edits_pack = false; ///< As of its last frame.
        // Apart, since twins come after the objects that the edit added, whose number may grow.
        GestureIds new_objects;
        GestureIds new_twins;
    };

    void run_edit(const Edit& edit);
    bool roll_back();
    void note_pack_change();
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
    Step* replace(std::string_view cause, Pack version);
    Step* switch_rules(std::string_view cause, const Level& level);
    void carry_rules_over(const Path& old_path);
    void reload_level();
    void reload_rule_set(const Rules& merged);

    // What is shown includes the gesture under way; what is committed is the state before it.
    LevelFile shown_;
    Pack committed_;
    Scenario scenario_;
    Scenario committed_scenario_;
    ScenarioFile saved_scenario_;
    Selection selection_;
    Selection committed_selection_;
    std::optional<Gesture> gesture_;
    InstanceIds ids_;

    std::vector<Step> history_;
    std::size_t position_ = 0;
    std::uint64_t revision_ = 0;

    TrackedFile<Pack> level_file_;
    std::map<Path, TrackedFile<Rules>> rules_files_; ///< Every rule set that the history has named.
    std::string rules_name_;                         ///< What the next two were worked out for.
    Path rules_path_;                                ///< Empty if the rules have no file of their own.
    std::string rules_name_error_;

    mutable SharedContent content_;
    mutable SharedContent scenario_content_;
    mutable std::pair<std::uint64_t, Overrides> scenario_content_key_;
    mutable std::optional<bool> is_modified_;
    mutable std::optional<std::vector<Problem>> problems_;
};

} // namespace wd
