#include "editor/balance/live_batch.hpp"

namespace wd {

void LiveBatch::start(const Batch& batch, const SharedContent& content) {
    Batch rest = batch;
    rest.fights = results_.batch.fights;
    if (rest == results_.batch && content == results_.content && results_.total.fights <= batch.fights) {
        results_.batch = batch;
        rest.first = results_.total.fights;
        next_.reset();
    } else {
        next_ = {content, batch, {}, Tally(*content), Heat(content->level())};
    }
    rest.fights = batch.fights - static_cast<int>(rest.first);
    finished_ = std::make_shared<Mailbox<std::vector<FightLog>>>();
    busy_ = true;
    worker_.start([rest, content, finished = finished_](Progress& progress) {
        run_batch(rest, content, progress, [&](FightLog& log) {
            finished->post([&](std::vector<FightLog>& logs) { logs.push_back(std::move(log)); });
        });
    });
}

void LiveBatch::poll() {
    if (!busy_) return;
    busy_ = worker_.is_busy();
    for (FightLog& log : finished_->take()) {
        if (next_) results_ = *std::exchange(next_, {});
        results_.total.add(log.tally);
        results_.heat.add(log.heat_samples);
        results_.fights.push_back(std::move(log.tally));
    }
}

} // namespace wd
