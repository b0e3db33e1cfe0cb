#include "editor/document/document.hpp"

#include "common/content/json.hpp"
#include "common/core/error.hpp"
#include "editor/document/symmetry.hpp"

#include <atomic>

namespace wd {
namespace {

/// Unique across documents, so that what is cached for one is never taken for another's.
std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

} // namespace

Document::Document(LevelFile source) : shown_(std::move(source)), committed_(shown_.pack) {
    if (!shown_.file.empty()) shown_.file = std::filesystem::absolute(shown_.file);
    note_saved(shown_);
    touch();
}

void Document::touch() {
    revision_ = next_revision();
    content_.reset();
    problems_.reset();
    const auto known = rules_files_.find(level().rules);
    shown_.rules_error = known != rules_files_.end() ? known->second.error : "";
}

const SharedContent& Document::content() const {
    if (!content_) content_ = make_content(resolve(pack()));
    return content_;
}

const std::vector<Problem>& Document::problems() const {
    if (!problems_)
        problems_ = shown_.rules_error.empty() ? find_problems(setup(), content()->terrain) : find_problems(shown_);
    return *problems_;
}

void Document::select(Selection selection) {
    commit();
    if (!std::ranges::is_sorted(selection)) std::ranges::sort(selection);
    selection.erase(std::ranges::unique(selection).begin(), selection.end());
    committed_selection_ = selection_ = std::move(selection);
}

void Document::preview(std::string label, const Edit& edit) {
    const SharedContent sizes = content();
    if (gesture_) {
        shown_.pack = committed_;
        selection_ = committed_selection_;
    }
    gesture_ = std::move(label);
    try {
        Draft draft{shown_.pack.level, shown_.pack.rules, selection_, sizes->setup};
        edit(draft);
        if (draft.mirrored) mirror_edit(committed_.level, draft.level, draft.lead);
        check_length(count_objects(draft.level), range::objects);
    } catch (...) {
        cancel();
        throw;
    }
    touch();
}

void Document::commit() {
    if (!gesture_) return;
    if (Change change(committed_, pack()); !change.empty()) {
        change.apply(committed_, true);
        history_.erase(history_.begin() + static_cast<std::ptrdiff_t>(position_), history_.end());
        history_.push_back({std::move(*gesture_), std::move(change), committed_selection_, selection_, revision_});
        ++position_;
    }
    committed_selection_ = selection_;
    gesture_.reset();
}

void Document::cancel() {
    if (!gesture_) return;
    gesture_.reset();
    shown_.pack = committed_;
    selection_ = committed_selection_;
    touch();
}

void Document::apply(std::string label, const Edit& edit) {
    commit();
    preview(std::move(label), edit);
    commit();
}

void Document::go_to(std::size_t position) {
    commit();
    position = std::min(position, history_.size());
    if (position == position_) return;
    while (position_ != position) {
        const bool forward = position_ < position;
        const Step& step = history_[forward ? position_++ : --position_];
        step.change.apply(committed_, forward);
        committed_selection_ = forward ? step.selection_after : step.selection_before;
    }
    shown_.pack = committed_;
    selection_ = committed_selection_;
    touch();
}

void Document::undo() {
    if (gesture_ && pack() != committed_)
        cancel();
    else if (position_ > 0)
        go_to(position_ - 1);
}

void Document::use_rules(const std::string& name) {
    const Rules rules = load_rules(find_rules(name, file().parent_path()));
    rules_files_[name] = {rules, ""};
    apply("Change the rule set", [&](Draft& draft) {
        draft.level.rules = name;
        draft.rules = rules;
    });
    touch();
    stamps_.merge(read_stamps());
}

const Rules* Document::saved_rules() const {
    const auto known = rules_files_.find(level().rules);
    return known != rules_files_.end() && known->second.error.empty() ? &known->second.rules : nullptr;
}

bool Document::is_modified() const { return saved_id_ != state_id() || (gesture_ && pack() != committed_); }

std::optional<Path> Document::rules_file() const {
    if (level().rules == unsaved_rules || has_ending(file(), pack_ending)) return std::nullopt;
    try {
        return find_rules(level().rules, file().parent_path());
    } catch (const Error&) {
        return std::nullopt;
    }
}

void Document::save_as(const Path& target) {
    commit();
    // Edits to a rule set that did not load have no file to go to, so they become the level's own.
    LevelFile source = shown_;
    if (!source.rules_error.empty() && source.pack.rules != Rules{}) {
        source.pack.level.rules = unsaved_rules;
        source.rules_error.clear();
    }
    const std::optional<Path> shared = has_ending(target, pack_ending) ? std::nullopt : rules_file();
    LevelFile saved = save_level(std::move(source), std::filesystem::absolute(target));
    if (const Rules* const on_disk = saved_rules(); shared && on_disk != nullptr && *on_disk != pack().rules) {
        stamps_ = read_stamps();
        write_file(*shared, to_json(pack().rules));
    }

    for (Step& step : history_) step.change.rename_rules(level().rules, saved.pack.level.rules);
    committed_.level.rules = saved.pack.level.rules;
    shown_ = std::move(saved);
    note_saved(shown_);
    touch();
}

void Document::note_saved(const LevelFile& source) {
    if (source.pack.level.rules != unsaved_rules)
        rules_files_[source.pack.level.rules] = {source.pack.rules, source.rules_error};
    saved_id_ = state_id();
    stamps_ = read_stamps();
}

std::map<Path, Document::Stamp> Document::read_stamps() const {
    std::map<Path, Stamp> stamps;
    for (const Path& watched : {file(), rules_file().value_or(Path{})}) {
        std::error_code gone;
        const Stamp stamp{std::filesystem::last_write_time(watched, gone), std::filesystem::file_size(watched, gone)};
        if (!gone) stamps[watched] = stamp;
    }
    return stamps;
}

bool Document::has_changed_on_disk() const {
    return std::ranges::any_of(read_stamps(), [&](const auto& now) {
        const auto then = stamps_.find(now.first);
        return then != stamps_.end() ? then->second != now.second : !shown_.rules_error.empty();
    });
}

void Document::reload() {
    LevelFile source = shown_;
    if (file().empty())
        reload_rules(source);
    else
        source = open_level(file());
    const bool unsaved = file().empty() && is_modified();
    apply("Reload from disk", [&](Draft& draft) {
        if (draft.level != source.pack.level) draft.selection.clear();
        draft.level = source.pack.level;
        draft.rules = source.pack.rules;
        draft.mirrored = false;
    });
    note_saved(source);
    if (unsaved) saved_id_.reset();
    touch();
}

void Document::ignore_disk() {
    stamps_ = read_stamps();
    saved_id_.reset();
}

} // namespace wd
