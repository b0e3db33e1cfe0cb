#include "editor/balance/live_batch.hpp"

namespace wd {

void LiveBatch::start(const Batch& batch, const SharedContent& content) {
    Batch rest = batch;
    rest.fights = readings_.batch.fights;
    if (rest == readings_.batch && content == readings_.content && readings_.total.fights <= batch.fights) {
        readings_.batch = batch;
        rest.first = readings_.total.fights;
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
        if (next_) readings_ = *std::exchange(next_, {});
        readings_.total.add(log.tally);
        readings_.heat.add(log.footprints);
        readings_.fights.push_back(std::move(log.tally));
    }
}

} // namespace wd
