#include "editor/document/document.hpp"

#include "common/content/field_ref.hpp"
#include "common/content/json.hpp"
#include "common/core/assert.hpp"
#include "common/sim/script.hpp"
#include "editor/document/history_label.hpp"
#include "editor/document/symmetry.hpp"

#include <atomic>

namespace wd {
namespace {

/// Unique across documents, so that what is cached for one is never taken for another's.
std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

/// Keeps entries such as `level.turrets.2.damage` on their objects, and drops those whose object is gone.
void follow_objects(Overrides& set, const Level& from, const Level& to) {
    Overrides kept;
    for (Override& entry : set)
        if (std::optional<std::string> path = follow_path(entry.path, from, to))
            kept.push_back({std::move(*path), std::move(entry.value)});
    set = std::move(kept);
}

Rules parse_rules(std::string_view bytes, const Path& file) { return from_json<Rules>(bytes, file.string()); }

Path absolute_or_empty(const Path& file) { return file.empty() ? file : std::filesystem::absolute(file); }

/// What the level's own file holds.
std::shared_ptr<const Pack> version_of(const LevelFile& source) {
    return std::make_shared<const Pack>(
        Pack{source.pack.level, has_ending(source.file, pack_ending) ? source.pack.rules : Rules{}});
}

/// The state that recovered work is a step on top of.
LevelFile before_work(const Pack& work, const Path& file, const Baseline& baseline) {
    LevelFile source{baseline.level ? *baseline.level : Pack{settings_of(work.level), work.rules}, file};
    if (has_ending(file, pack_ending)) return source;
    source.pack.level.rules = work.level.rules;
    source.pack.rules = baseline.rules ? *baseline.rules : work.rules;
    return source;
}

template <class T> bool has_unseen_change(const TrackedFile<T>& file) {
    return file.state() == DiskState::changed && !file.is_undone;
}

template <class T> bool is_undone(const TrackedFile<T>& file) {
    return file.state() == DiskState::changed && file.is_undone;
}

template <class T> Conflict::Kind kind_of_change(const TrackedFile<T>& file) {
    return file.is_undone ? Conflict::Kind::undone : Conflict::Kind::edited;
}

} // namespace

Document::Document(LevelFile source, ScenarioFile scenario)
    : shown_(std::move(source)), scenario_(scenario.scenario), committed_scenario_(scenario_),
      saved_scenario_(std::move(scenario)), level_file_(absolute_or_empty(shown_.file), parse_level, version_of(shown_),
                                                        shown_.fingerprint.has_value(), shown_.fingerprint) {
    // Any ids that it has are another document's.
    clear_ids(shown_.pack);
    ids_.assign(shown_.pack);
    committed_ = shown_.pack;
    shown_.file = level_file_.file();
    find_rules_file();
    if (!rules_path_.empty() && shown_.rules_error.empty())
        track_rules(rules_path_, std::make_shared<const Rules>(pack().rules));
    note_pack_change();
}

Document::Document(const Pack& work, const Path& file, const Baseline& baseline, const Scenario& scenario)
    : Document(before_work(work, file, baseline)) {
    Pack recovered = work;
    inherit_ids(pack(), recovered);
    apply(
        [&](Draft& draft) {
            draft.level = recovered.level;
            draft.rules = recovered.rules;
            draft.scenario = scenario;
            draft.verbatim = true;
        },
        "Recover");
    level_file_ = {shown_.file, parse_level, baseline.level, !file.empty()};
    level_file_.poll(true);
    if (TrackedFile<Rules>* const rules = rules_file()) {
        rules->rebase(baseline.rules);
        rules->poll(true);
    }
    note_disk_change();
}

void Document::note_pack_change() {
    revision_ = next_revision();
    content_.reset();
    if (level().rules != rules_name_) find_rules_file();
    note_disk_change();
}

const SharedContent& Document::content() const {
    if (!content_) content_ = make_content(resolve(pack()));
    return content_;
}

const SharedContent& Document::scenario_content() const {
    if (std::pair key{revision_, scenario_.set}; key != scenario_content_key_) {
        scenario_content_key_ = std::move(key);
        try {
            scenario_content_ = wd::scenario_content(pack(), scenario_, "");
        } catch (const Error&) {
            scenario_content_.reset();
        }
    }
    return scenario_content_;
}

const std::vector<Problem>& Document::problems() const {
    if (!problems_) {
        problems_ = shown_.rules_error.empty() ? find_problems(setup(), content()->terrain) : find_problems(shown_);
        const std::vector<Problem> on_disk = disk_problems();
        problems_->insert(std::ranges::find(*problems_, Severity::warning, &Problem::severity), on_disk.begin(),
                          on_disk.end());
    }
    return *problems_;
}

void Document::select(Selection selection) {
    commit();
    if (!std::ranges::is_sorted(selection)) std::ranges::sort(selection);
    selection.erase(std::ranges::unique(selection).begin(), selection.end());
    committed_selection_ = selection_ = std::move(selection);
}

/// Takes back the gesture's last frame, and returns whether that had changed the level or the rules.
bool Document::roll_back() {
    scenario_ = committed_scenario_;
    selection_ = committed_selection_;
    if (gesture_->edits_pack) shown_.pack = committed_;
    return std::exchange(gesture_->edits_pack, false);
}

void Document::run_edit(const Edit& edit) {
    const SharedContent sizes = content();
    const bool had_edits = roll_back();
    gesture_->edits_pack = true; // In case it throws.
    Draft draft{shown_.pack.level, shown_.pack.rules, scenario_, selection_, sizes->setup};
    edit(draft);
    gesture_->new_objects.assign(shown_.pack, ids_);
    const std::vector<ObjectId> selected =
        identify(selection_ == committed_selection_ ? committed_.level : level(), selection_);
    if (!draft.verbatim) {
        if (level().symmetry != Symmetry::none) {
            mirror_edit(committed_.level, draft.level, draft.lead);
            gesture_->new_twins.assign(shown_.pack, ids_);
        }
        follow_objects(draft.level.set, committed_.level, level());
        follow_objects(scenario_.set, committed_.level, level());
    }
    check_length(count_objects(level()), range::objects);

    gesture_->edits_pack = pack() != committed_;
    // Equal objects with new ids would make a step that shows nothing.
    if (!gesture_->edits_pack) shown_.pack = committed_;
    selection_ = locate(level(), selected);
    if (had_edits || gesture_->edits_pack) note_pack_change();
}

void Document::preview(const Edit& edit, std::string_view cause) {
    if (!gesture_) gesture_ = Gesture{};
    gesture_->cause = cause;
    try {
        run_edit(edit);
    } catch (...) {
        cancel();
        throw;
    }
}

void Document::commit() {
    if (!gesture_) return;
    if (Change change(committed_, pack(), committed_scenario_, scenario_); !change.empty()) {
        WD_ASSERT(!change.may_add_items() || has_unique_ids(pack()));
        std::string label = history_label(change, pack().rules, setup());
        if (!gesture_->cause.empty()) label = fmt::format("{}: {}", gesture_->cause, label);
        change.apply(committed_, committed_scenario_, Direction::redo);
        history_.erase(history_.begin() + static_cast<std::ptrdiff_t>(position_), history_.end());
        history_.push_back({std::move(label), std::move(change), committed_selection_, selection_});
        ++position_;
    }
    committed_selection_ = selection_;
    gesture_.reset();
}

void Document::cancel() {
    if (!gesture_) return;
    if (roll_back()) note_pack_change();
    gesture_.reset();
}

Selection Document::added_in_gesture() const {
    Selection added;
    each_list(
        [&](ObjectKind kind, std::string_view, const auto& old, const auto& list) {
            IdentityIndex before(old);
            // New objects go to the end of their list.
            auto first = static_cast<std::uint32_t>(list.size());
            while (first > 0 && !before.find(list[first - 1].instance, first - 1)) --first;
            for (; first < list.size(); ++first) added.push_back({kind, first});
        },
        committed_.level, level());
    return added;
}

void Document::apply(const Edit& edit, std::string_view cause) {
    commit();
    preview(edit, cause);
    commit();
}

void Document::go_to(std::size_t position) {
    commit();
    position = std::min(position, history_.size());
    bool affects_pack = false;
    while (position_ != position) {
        const Direction direction = position_ < position ? Direction::redo : Direction::undo;
        Step& step = history_[direction == Direction::redo ? position_++ : --position_];
        step.change.apply(committed_, committed_scenario_, direction);
        affects_pack |= step.change.affects_pack();
        swap_bases(step);
        committed_selection_ = direction == Direction::redo ? step.selection_after : step.selection_before;
    }
    scenario_ = committed_scenario_;
    selection_ = committed_selection_;
    if (!affects_pack) return;
    shown_.pack = committed_;
    note_pack_change();
}

void Document::undo() {
    if (gesture_ && (gesture_->edits_pack || scenario_ != committed_scenario_))
        cancel();
    else if (position_ > 0)
        go_to(position_ - 1);
}

void Document::save_scenario_as(const Path& target, const std::string& level_name) {
    commit();
    Scenario written = scenario_;
    written.level = level_name;
    write_file(target, to_json(written));
    saved_scenario_ = {scenario_, target};
}

void Document::find_rules_file() {
    rules_name_ = level().rules;
    rules_path_.clear();
    rules_name_error_.clear();
    if (rules_name_ == unsaved_rules || is_pack()) return;
    try {
        rules_path_ = std::filesystem::absolute(find_rules(rules_name_, folder_of(file())));
    } catch (const Error& error) {
        rules_name_error_ = error.what();
    }
}

/// A file that is new to it and has no base is read at once.
TrackedFile<Rules>& Document::track_rules(const Path& path, const std::shared_ptr<const Rules>& base) {
    const bool is_known = base != nullptr;
    const auto [entry, is_new] = rules_files_.try_emplace(path, path, parse_rules, base, is_known);
    if (is_new && !is_known) entry->second.poll(true);
    return entry->second;
}

TrackedFile<Rules>* Document::rules_file() { return rules_path_.empty() ? nullptr : &track_rules(rules_path_); }

const TrackedFile<Rules>* Document::rules_file() const {
    return rules_path_.empty() ? nullptr : &rules_files_.at(rules_path_);
}

void Document::note_disk_change() {
    problems_.reset();
    is_modified_.reset();
    const TrackedFile<Rules>* const rules = rules_file();
    shown_.rules_error = rules != nullptr && !rules->base() ? rules->error() : rules_name_error_;
}

const Rules* Document::saved_rules() const {
    const TrackedFile<Rules>* const rules = rules_file();
    return rules != nullptr ? rules->base().get() : nullptr;
}

Baseline Document::baseline() const {
    const TrackedFile<Rules>* const rules = rules_file();
    return {level_file_.base(), rules != nullptr ? rules->base() : nullptr};
}

bool Document::level_differs_from(const Pack& version) const {
    return level() != version.level || (is_pack() && pack().rules != version.rules);
}

/// Rules that never loaded are empty until they are edited.
bool Document::has_rule_edits() const {
    const Rules* const saved = saved_rules();
    return !is_pack() && pack().rules != (saved != nullptr ? *saved : Rules{});
}

bool Document::is_modified() const {
    if (!is_modified_) {
        const TrackedFile<Rules>* const rules = rules_file();
        const DiskState state = level_file_.state();
        is_modified_ =
            !level_file_.base() || level_differs_from(*level_file_.base()) || is_undone(level_file_) ||
            state == DiskState::deleted || state == DiskState::unreadable || has_rule_edits() ||
            (rules != nullptr && rules->base() && (is_undone(*rules) || rules->state() == DiskState::deleted));
    }
    return *is_modified_;
}

/// Puts another version of the level and the rules in place. Returns the step, or null if nothing has changed.
Document::Step* Document::replace(std::string_view cause, Pack version) {
    commit();
    const std::size_t before = position_;
    inherit_ids(pack(), version);
    apply(
        [&](Draft& draft) {
            draft.level = std::move(version.level);
            draft.rules = std::move(version.rules);
            draft.verbatim = true;
        },
        cause);
    note_disk_change(); // The caller has changed a base, even if nothing else has changed.
    return position_ > before ? &history_.back() : nullptr;
}

/// Takes the level with the rule set that it names, as that is on disk now.
Document::Step* Document::switch_rules(std::string_view cause, const Level& level) {
    TrackedFile<Rules>* named = nullptr;
    try {
        named = &track_rules(std::filesystem::absolute(find_rules(level.rules, folder_of(file()))));
    } catch (const Error&) {
        return replace(cause, {level, {}}); // The problems then say that the name is unknown.
    }
    named->poll(true);
    auto old_base = named->rebase(named->on_disk());
    Step* const step = replace(cause, {level, named->on_disk() ? *named->on_disk() : Rules{}});
    if (step != nullptr) step->rules_base = {named->file(), std::move(old_base)};
    return step;
}

void Document::use_rules(const std::string& name) {
    load_rules(find_rules(name, folder_of(file())));
    Level named = level();
    named.rules = name;
    switch_rules("", named);
}

void Document::reload_level() {
    const std::shared_ptr<const Pack> theirs = level_file_.on_disk();
    auto old_base = level_file_.rebase(theirs);
    Step* const step = !is_pack() && theirs->level.rules != level().rules
                           ? switch_rules("Reload", theirs->level)
                           : replace("Reload", {theirs->level, is_pack() ? theirs->rules : pack().rules});
    if (step != nullptr) step->level_base = std::move(old_base);
}

void Document::reload_rule_set(const Rules& merged) {
    TrackedFile<Rules>& rules = *rules_file();
    auto old_base = rules.rebase(rules.on_disk());
    if (Step* const step = replace("Reload", {level(), merged})) step->rules_base = {rules.file(), std::move(old_base)};
}

void Document::swap_bases(Step& step) {
    if (step.level_base) {
        step.level_base = level_file_.rebase(*step.level_base);
        level_file_.is_undone = true;
    }
    if (step.rules_base) {
        TrackedFile<Rules>& rules = track_rules(step.rules_base->first);
        step.rules_base->second = rules.rebase(step.rules_base->second);
        rules.is_undone = true;
    }
}

Document::SyncResult Document::sync_with_disk(bool thorough) {
    const std::uint64_t before = revision_;
    bool any = level_file_.poll(thorough);
    if (has_unseen_change(level_file_)) {
        const Pack& theirs = *level_file_.on_disk();
        const bool is_untouched = level_file_.base() && !level_differs_from(*level_file_.base()) &&
                                  (theirs.level.rules == level().rules || !has_rule_edits());
        if (is_untouched || !level_differs_from(theirs)) reload_level();
    }
    if (TrackedFile<Rules>* const rules = rules_file()) {
        any |= rules->poll(thorough);
        if (has_unseen_change(*rules) && !has_rule_edits()) {
            reload_rule_set(*rules->on_disk());
        } else if (has_unseen_change(*rules)) {
            const MergedRules merged = merge_rules(saved_rules(), pack().rules, *rules->on_disk(), Keep::mine);
            if (merged.clashes.empty()) reload_rule_set(merged.rules);
        }
    }
    if (any) note_disk_change();
    return {revision_ != before, any || revision_ != before};
}

bool Document::is_saved_in(const Path& target) const {
    std::error_code missing;
    return !file().empty() &&
           (std::filesystem::absolute(target) == file() || std::filesystem::equivalent(target, file(), missing));
}

std::vector<Conflict> Document::conflicts(const Path& target) const {
    std::vector<Conflict> found;
    if (const DiskState state = level_file_.state(); state == DiskState::changed && is_saved_in(target)) {
        const Pack& old = level_file_.base() ? *level_file_.base() : pack();
        const Pack& theirs = *level_file_.on_disk();
        Names details = describe_changes(old.level, theirs.level);
        if (is_pack() && old.rules != theirs.rules)
            std::ranges::move(merge_rules(nullptr, pack().rules, theirs.rules, Keep::mine).clashes,
                              std::back_inserter(details));
        found.push_back({kind_of_change(level_file_), false, file(), std::move(details)});
    } else if (state == DiskState::unreadable && !level_file_.may_replace && is_saved_in(target)) {
        found.push_back({Conflict::Kind::unreadable, false, file(), {level_file_.error()}});
    }

    // A pack gets the rules itself, and so does a level whose rule set never loaded.
    const TrackedFile<Rules>* const rules = rules_file();
    if (rules == nullptr || has_ending(target, pack_ending) || !shown_.rules_error.empty()) return found;
    if (rules->state() == DiskState::changed)
        found.push_back(
            {kind_of_change(*rules), true, rules->file(),
             merge_rules(rules->is_undone ? nullptr : saved_rules(), pack().rules, *rules->on_disk(), Keep::mine)
                 .clashes});
    else if (rules->state() == DiskState::deleted && !rules->may_replace)
        found.push_back({Conflict::Kind::deleted, true, rules->file(), {}});
    else if (rules->state() == DiskState::unreadable && !rules->may_replace && has_rule_edits())
        found.push_back({Conflict::Kind::unreadable, true, rules->file(), {rules->error()}});
    return found;
}

void Document::resolve_conflict(const Conflict& conflict, Keep keep) {
    if (conflict.kind == Conflict::Kind::unreadable || conflict.kind == Conflict::Kind::deleted) {
        (conflict.of_rules ? rules_file()->may_replace : level_file_.may_replace) = keep == Keep::mine;
    } else if (!conflict.of_rules && keep == Keep::theirs) {
        reload_level();
    } else if (!conflict.of_rules) {
        level_file_.rebase(level_file_.on_disk());
    } else if (conflict.kind == Conflict::Kind::undone && keep == Keep::mine) {
        reload_rule_set(pack().rules);
    } else {
        reload_rule_set(merge_rules(saved_rules(), pack().rules, *rules_file()->on_disk(), keep).rules);
    }
    note_disk_change();
}

std::vector<Problem> Document::disk_problems() const {
    std::vector<Problem> found;
    const auto check = [&](const auto& tracked, const char* where) {
        if (tracked.state() == DiskState::unreadable)
            found.push_back({Severity::warning, where, "it no longer opens: " + tracked.error()});
        if (tracked.state() == DiskState::deleted)
            found.push_back({Severity::warning, where,
                             fmt::format("{} is gone from the disk; saving writes it back",
                                         printable(tracked.file().string(), 400))});
    };
    check(level_file_, "file");
    if (const TrackedFile<Rules>* const rules = rules_file(); rules != nullptr && rules->base()) check(*rules, "rules");
    return found;
}

void Document::save_as(const Path& target) {
    commit();
    level_file_.poll(true);
    TrackedFile<Rules>* rules = rules_file();
    if (rules != nullptr) rules->poll(true);
    note_disk_change();
    if (const std::vector<Conflict> found = conflicts(target); !found.empty())
        fail("{}: it has changed on disk since it was read, so nothing is saved", found.front().file.string());

    // Edits to a rule set that did not load have no file to go to, so they become the level's own.
    LevelFile source = shown_;
    if (!source.rules_error.empty() && has_rule_edits()) {
        source.pack.level.rules = unsaved_rules;
        source.rules_error.clear();
        rules = nullptr;
    }
    const bool rules_are_due = rules != nullptr && !has_ending(target, pack_ending) && source.rules_error.empty() &&
                               (has_rule_edits() || rules->state() == DiskState::deleted);
    const bool is_same_file = is_saved_in(target);
    LevelFile saved = save_level(std::move(source), std::filesystem::absolute(target));

    const Path old_rules_path = rules != nullptr ? rules_path_ : Path{};
    const bool is_renamed = saved.pack.level.rules != level().rules;
    level_file_.note_written(saved.file, version_of(saved), saved.fingerprint);
    for (Step& step : history_) {
        step.change.rename_rules(level().rules, saved.pack.level.rules);
        if (!is_same_file) step.level_base.reset();
    }
    committed_.level.rules = saved.pack.level.rules;
    shown_ = std::move(saved);
    if (is_renamed || !is_same_file) {
        find_rules_file();
        carry_rules_over(old_rules_path);
    }
    if (is_renamed) note_pack_change();
    note_disk_change();

    if (!rules_are_due) return;
    rules = rules_file();
    make_folder(folder_of(rules->file()));
    write_file(rules->file(), to_json(pack().rules));
    rules->note_written(rules->file(), std::make_shared<const Rules>(pack().rules));
    note_disk_change();
}

/// After saving, the rules may be in a new file, or in the old one by another path.
void Document::carry_rules_over(const Path& old_path) {
    if (rules_path_.empty() || rules_path_ == old_path) return;
    rules_files_.erase(rules_path_);
    if (old_path.empty()) {
        track_rules(rules_path_, std::make_shared<const Rules>(pack().rules));
        return;
    }
    rules_files_.emplace(rules_path_, rules_files_.at(old_path)).first->second.move_to(rules_path_);
    for (Step& step : history_)
        if (step.rules_base && step.rules_base->first == old_path) step.rules_base->first = rules_path_;
}

} // namespace wd
