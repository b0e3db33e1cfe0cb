#pragma once

#include "editor/balance/batch.hpp"
#include "editor/balance/worker.hpp"

namespace wd {

/// The first fights of a batch, one by one and together.
struct LiveResults {
    SharedContent content;
    Batch batch;
    std::vector<Tally> fights;
    Tally total;
    Heat heat;
};

/// A batch that runs in the background, and can be read while it grows.
class LiveBatch {
public:
    /// Where only the number of fights has grown, it goes on from those that it has.
    void start(const Batch& batch, const SharedContent& content);
    void stop() { worker_.stop(); }

    /// Takes in the fights that have finished.
    void poll();
    bool is_busy() const { return busy_; }

    /// Those of the batch before, until the newest has its first fight.
    const LiveResults& results() const { return results_; }
    bool is_current() const { return !next_; }

private:
    Worker worker_;
    std::shared_ptr<Mailbox<std::vector<FightLog>>> finished_;
    LiveResults results_;
    std::optional<LiveResults> next_;
    bool busy_ = false;
};

} // namespace wd
