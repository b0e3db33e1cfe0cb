#include "editor/balance/ranking.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

namespace wd {
namespace {

constexpr std::size_t leaders = 12;
constexpr std::size_t most_single_turrets = 8;

/// The path that raises the value for one side, or nothing if it plays no part in this level's fights.
std::optional<std::string> path_in_play(const Parameter& parameter, const Content& content) {
    const std::vector<std::string_view> parts = split(parameter.path, '.');
    const Level& level = content.level();
    const std::string_view group = parts.front();
    if (parameter.value == 0 || parts.back() == "fade_time" || parts.back() == "zoom_reset") return std::nullopt;
    if (group == "minions" && parts.back() == "respawn_delay") return std::nullopt;
    if (group == "level") {
        const bool is_stat = parts[1] == "turrets" && parameter.info->range.least >= 0;
        return is_stat && level.turrets.size() <= most_single_turrets ? std::optional(parameter.path) : std::nullopt;
    }
    bool counts = group == "wizard" || group == "view" || group == "shield" ||
                  (level.mode == Mode::siege && (group == "minions" || group == "siege"));
    if (group == "spells")
        counts = std::ranges::count(content.loadout[Team::one], find_row(content.shared().spells, parts[1])) > 0;
    if (group == "turrets" && level.turrets.size() > most_single_turrets)
        counts = std::ranges::any_of(level.turrets, [&](const Turret& turret) {
            return turret.team == Team::one && same_word(turret.type, parts[1]);
        });
    return counts ? std::optional("team1." + parameter.path) : std::nullopt;
}

std::vector<Influence> candidates(const Content& content) {
    std::vector<Influence> found;
    for (const Parameter& shared : all_parameters(content.setup)) {
        const std::optional<std::string> path = path_in_play(shared, content);
        if (!path) continue;
        const Parameter parameter = find_parameter(content.setup, *path);
        const float raised = parameter.rounded(
            parameter.value + std::max(parameter.value / 4, parameter.is_whole ? 1.F : 0.F), parameter.value / 4);
        if (raised != parameter.value) found.push_back({parameter, raised});
    }
    return found;
}

std::vector<Tally> each_fight(const Batch& batch, const SharedContent& content, Progress& progress) {
    std::vector<Tally> fights;
    run_batch(batch, content, progress, [&](FightLog& log) { fights.push_back(std::move(log.tally)); });
    return fights;
}

void measure(std::vector<Influence>& influences, const Experiment& experiment, const Batch& batch, Progress& progress) {
    const std::vector<Tally> before = each_fight(batch, experiment.content(), progress);
    for (Influence& influence : influences) {
        if (progress.stopped) break;
        try {
            const std::vector<Tally> after =
                each_fight(batch, experiment.content({&influence.parameter, 1}, {&influence.raised, 1}), progress);
            if (progress.stopped) break;
            influence.wins = paired_change(before, after, Measure::team1);
            influence.length = paired_change(before, after, Measure::length);
            influence.fights = batch.fights;
        } catch (const Error&) {
            continue; // The level cannot be played with it raised, so it gets no place.
        }
    }
    std::erase_if(influences, [](const Influence& influence) { return influence.fights == 0; });
    std::ranges::stable_sort(influences, {},
                             [](const Influence& influence) { return -std::abs(influence.wins.value); });
}

} // namespace

Ranking rank_values(const Experiment& experiment, Progress& progress) {
    Ranking ranking{candidates(*experiment.content())};
    // How many values each pass takes, and what part of the batch.
    const std::array<std::pair<std::size_t, int>, 3> passes{
        {{ranking.influences.size(), 5}, {2 * leaders, 2}, {leaders, 1}}};
    const auto fights_at = [&](int part) { return std::max(experiment.batch.fights / part, 3); };
    for (const auto& [values, part] : passes) progress.total += static_cast<std::int64_t>(values + 1) * fights_at(part);

    Batch batch = experiment.batch;
    for (const auto& [values, part] : passes) {
        batch.fights = fights_at(part);
        ranking.influences.resize(std::min(ranking.influences.size(), values));
        measure(ranking.influences, experiment, batch, progress);
        ranking.screened = std::max(ranking.screened, ranking.influences.size());
        batch.first += batch.fights;
    }
    return ranking;
}

} // namespace wd
