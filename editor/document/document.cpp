#include "editor/document/document.hpp"

#include "common/content/field_ref.hpp"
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

void Document::touch() {
    revision_ = next_revision();
    content_.reset();
    if (level().rules != rules_name_) find_rules_file();
    note_disk_change();
}

const SharedContent& Document::content() const {
    if (!content_) content_ = make_content(resolve(pack()));
    return content_;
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
        history_.push_back({std::move(*gesture_), std::move(change), committed_selection_, selection_});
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
        Step& step = history_[forward ? position_++ : --position_];
        step.change.apply(committed_, forward);
        swap_bases(step);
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

} // namespace wd
