#include "editor/balance/batch.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <mutex>

namespace wd {

Fight fight_of(const Batch& batch, const SharedContent& content, int index) {
    return {content, Random(batch.seed, index).next(), batch.team_one, batch.team_two, Opening::at_once};
}

Tally run_batch(const Batch& batch, const SharedContent& content, const Progress& progress) {
    std::atomic<int> next{0};
    std::atomic<int> done{0};
    std::atomic<bool> stopped{false};
    std::mutex total_mutex;
    Tally total;

    // Fights are handed out in order, so a batch that is stopped has run exactly its first ones.
    const auto work = [&](int /*worker*/) {
        Tally own;
        for (int index = 0; !stopped && (index = next++) < batch.fights;) {
            Fight fight = fight_of(batch, content, index);
            while (!fight.world().match.is_decided()) {
                fight.advance();
                own.record(fight.world());
            }
            if (progress && !progress(++done)) stopped = true;
        }
        const std::lock_guard lock(total_mutex);
        total.add(own);
    };
    const int cores = tbb::info::default_concurrency();
    const int threads = batch.threads > 0 ? std::min(batch.threads, cores) : cores;
    tbb::task_arena(threads).execute([&] { tbb::parallel_for(0, threads, work); });
    return total;
}

} // namespace wd
