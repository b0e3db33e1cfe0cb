#pragma once

#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "common/sim/content.hpp"
#include "editor/document/change.hpp"
#include "editor/document/objects.hpp"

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

/// The open level with its rules, the selection and the history. It knows nothing of the interface.
class Document {
public:
    explicit Document(LevelFile source);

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
        std::uint64_t id;
    };

    const std::vector<Step>& history() const { return history_; }

    /// How many steps of the history are in effect.
    std::size_t position() const { return position_; }
    void go_to(std::size_t position);

    /// In the middle of a gesture, it cancels that.
    void undo();
    void redo() { go_to(std::min(position_ + 1, history_.size())); }

    bool is_modified() const;

    /// Writes the level, and its rule set if that was edited. After a failure the document is as it was.
    void save_as(const Path& target);

    /// Writes a pack, and goes on with the present file.
    void export_pack(const Path& target) const { save_level(shown_, target); }

    /// Whether somebody else has written the level or its rule set since they were read.
    bool has_changed_on_disk() const;

    /// Takes in what is on disk, as a step that can be undone.
    void reload();

    /// Keeps what is here, which then counts as unsaved.
    void ignore_disk();

private:
    struct RulesFile {
        Rules rules;
        std::string error;
    };
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    void touch();
    void note_saved(const LevelFile& source);
    std::uint64_t state_id() const { return position_ == 0 ? 0 : history_[position_ - 1].id; }
    std::optional<Path> rules_file() const;
    std::map<Path, Stamp> read_stamps() const;

    LevelFile shown_;
    Pack committed_;
    Selection selection_;
    Selection committed_selection_;
    std::optional<std::string> gesture_;

    std::vector<Step> history_;
    std::size_t position_ = 0;
    std::uint64_t revision_ = 0;
    std::optional<std::uint64_t> saved_id_;
    std::map<std::string, RulesFile> rules_files_; ///< Every rule set that the history has named.
    std::map<Path, Stamp> stamps_;

    mutable SharedContent content_;
    mutable std::optional<std::vector<Problem>> problems_;
};

} // namespace wd
