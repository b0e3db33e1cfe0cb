#include "common/wire/snapshot.hpp"

#include "common/wire/delta_coder.hpp"
#include "common/wire/view_check.hpp"
#include "common/wire/view_coder.hpp"

namespace wd {
namespace {

constexpr unsigned base_bits = 7;
static_assert(snapshot_memory < 1U << base_bits);

/// `snapshot` starts as the base.
void code(DeltaCoder& coder, Snapshot& snapshot, const Snapshot& wanted, const Content& content) {
    snapshot.base = snapshot.number;
    snapshot.number += 1 + static_cast<std::uint32_t>(coder.count(
                               std::max(wanted.number, snapshot.base + 1) - snapshot.base - 1, 0, 0xFFFF'FFFE));
    const Tick span = snapshot_interval * static_cast<Tick>(std::min(snapshot.number - snapshot.base, snapshot_memory));

    const Tick then = snapshot.view.tick;
    snapshot.view.tick += snapshot.running ? span : 0;
    snapshot.played = static_cast<std::uint16_t>(snapshot.played + span);
    snapshot.received = static_cast<std::uint16_t>(snapshot.received + span);
    coder.group([&] {
        coder.whole(snapshot.received, wanted.received, snapshot.received, 2);
        coder.whole(snapshot.played, wanted.played, snapshot.played, 1);
        coder.choose(snapshot.running, wanted.running, 2);
        if (coder.changed(snapshot.view.tick != wanted.view.tick))
            snapshot.view.tick = static_cast<Tick>(coder.count(wanted.view.tick, 12, never / 2));
    });
    code_view(coder, snapshot, wanted, bounded(snapshot.view.tick - then, 0, span), content);
}

} // namespace

std::string encode_snapshot(const Snapshot* base, const Snapshot& wanted, const Content& content, Snapshot& result) {
    WireOutput archive;
    DeltaCoder coder(archive);
    if (coder.flag(base != nullptr)) {
        coder.bits(base->number, base_bits);
        result = *base;
    } else {
        result = {.epoch = coder.bits(wanted.epoch, 8)};
    }
    code(coder, result, wanted, content);
    return archive.take();
}

std::optional<Snapshot> decode_snapshot(std::string_view bytes, const std::deque<Snapshot>& history, std::uint8_t epoch,
                                        const Content& content) {
    WireInput archive(bytes);
    DeltaCoder coder(archive);
    Snapshot snapshot{.epoch = epoch};
    if (coder.flag(false)) {
        const std::uint32_t low = coder.bits(0U, base_bits);
        const auto base =
            std::ranges::find(history, low, [](const Snapshot& old) { return old.number % (1U << base_bits); });
        if (base == history.end()) return std::nullopt;
        snapshot = *base;
    } else if (coder.bits(epoch, 8) != epoch) {
        return std::nullopt;
    }
    code(coder, snapshot, {}, content);
    archive.expect_end();
    if (!fits(snapshot.view, content) || snapshot.view.allies.empty()) fail("a snapshot does not fit the level");
    return snapshot;
}

} // namespace wd
