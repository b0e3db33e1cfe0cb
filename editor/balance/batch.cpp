#include "editor/balance/batch.hpp"

#include "common/core/platform.hpp"

#include <future>
#include <mutex>

namespace wd {
namespace {

std::optional<FightLog> play(Fight fight, const std::atomic<bool>& stopped, bool with_heat) {
    FightLog log{Tally(fight.content())};
    while (!fight.world().match.is_decided()) {
        if (stopped.load(std::memory_order_relaxed)) return std::nullopt;
        fight.advance();
        log.tally.record(fight.world());
        if (with_heat) record_heat_samples(fight.world(), log.heat_samples);
    }
    return log;
}

} // namespace

Fight fight_of(const Batch& batch, const SharedContent& content, int index) {
    const std::uint64_t seed = Random(batch.seed, batch.first + std::int64_t{index} * batch.stride).next();
    return {content, seed, batch.team_one, batch.team_two, Opening::at_once};
}

Tally run_batch(const Batch& batch, const SharedContent& content, Progress& progress, const OnFight& on_fight) {
    std::atomic<int> next{0};
    std::mutex mutex;
    std::map<int, FightLog> early; // Those that finished before an earlier one.
    Tally total(*content);

    const auto work = [&] {
        for (int index = 0; (index = next++) < batch.fights;) {
            std::optional<FightLog> log = play(fight_of(batch, content, index), progress.stopped, on_fight != nullptr);
            if (!log) return;
            const std::lock_guard lock(mutex);
            early.emplace(index, std::move(*log));
            for (; !early.empty() && early.begin()->first == total.fights; early.erase(early.begin())) {
                total.add(early.begin()->second.tally);
                if (on_fight) on_fight(early.begin()->second);
                ++progress.done;
            }
        }
    };
    const int threads = batch.threads > 0 ? std::min(batch.threads, usable_cores()) : usable_cores();
    std::vector<std::future<void>> helpers(threads - 1);
    for (std::future<void>& helper : helpers) helper = std::async(std::launch::async, work);
    work();
    for (std::future<void>& helper : helpers) helper.get();
    return total;
}

Tally run_batch(const Batch& batch, const SharedContent& content) {
    Progress unwatched;
    return run_batch(batch, content, unwatched);
}

} // namespace wd
