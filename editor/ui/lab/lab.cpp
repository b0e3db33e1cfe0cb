#include "editor/ui/lab/lab.hpp"

#include "common/content/storage.hpp"

namespace wd {

const SharedContent& Lab::content(const Document& document) {
    if (std::pair now{document.revision(), matchup}; now != content_of_) {
        content_of_ = std::move(now);
        const Overrides changes = matchup.overrides(*document.content());
        content_ = changes.empty() ? document.content() : make_content(resolve(document.pack(), changes));
        if (has_error(document.problems())) content_.reset();
    }
    return content_;
}

bool Lab::is_stale(const Document& document) {
    Batch wanted = batch_for(document);
    wanted.fights = live.readings().batch.fights;
    return !running_.first && (live.readings().content != content(document) || live.readings().batch != wanted);
}

Batch Lab::batch_for(const Document& document) const {
    Batch sized = batch;
    if (sized.fights == 0) sized.fights = usual_fights(document.level().mode);
    return sized;
}

Experiment Lab::experiment(const Document& document) const {
    return {document.file().empty() ? "New level" : short_name(document.file()), document.pack(),
            matchup.overrides(*document.content()), batch_for(document)};
}

void Lab::update(const Document& document, bool is_on) {
    if (std::pair wanted{is_on ? content(document) : nullptr, batch_for(document)}; wanted != running_) {
        running_ = std::move(wanted);
        if (running_.first)
            live.start(running_.second, running_.first);
        else
            live.stop();
    }
    live.poll();
}

void Lab::forget() {
    batch.fights = 0;
    matchup = {};
    baseline.reset();
    sweep_axes.clear();
    tuned.clear();
    sweep.clear();
    ranking.clear();
    tuning.clear();
}

} // namespace wd
