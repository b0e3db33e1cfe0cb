#include "editor/balance/study.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <chrono>

namespace wd {

Shard parse_shard(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    const double index = parse_number<double>(parts.front()).value_or(0);
    const double count = parse_number<double>(parts.back()).value_or(0);
    if (parts.size() != 2 || index < 1 || index > count || count > 100'000 || index != std::floor(index) ||
        count != std::floor(count))
        fail("expected I/N with I from 1 to N, as in 2/8, not {}", quote(text));
    return {static_cast<int>(index), static_cast<int>(count)};
}

Study::Study(Experiment from, std::vector<ParameterBounds> varied)
    : experiment(std::move(from)), content(experiment.content()), axes(std::move(varied)),
      parameters(parameters_for(content->setup, axes)), remarks(remarks_on(content->setup, parameters)),
      points{{{}, Tally(*content)}}, heat(axes.empty() ? Heat(content->level()) : Heat()) {
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const ParameterBounds& bounds = axes[axis];
        const double step = (double{bounds.to} - bounds.from) / (bounds.steps - 1);
        std::vector<float>& along = values.emplace_back();
        for (int index = 0; index < bounds.steps; ++index)
            along.push_back(parameters[axis].rounded(bounds.from + step * index, step / 10));
        along.erase(std::ranges::unique(along).begin(), along.end());

        if (points.size() * along.size() > max_study_points) fail("a sweep has at most {} points", max_study_points);
        for (const Point& point : std::exchange(points, {}))
            for (const float value : along) points.emplace_back(point).values.push_back(value);
    }
}

SharedContent Study::content_at(Point& point) const {
    try {
        return axes.empty() ? content : experiment.content(parameters, point.values);
    } catch (const Error& error) {
        point.refusal = std::string(error.what()).substr(experiment.title.size() + 2);
        point.refusal.erase(std::min(point.refusal.find('\n'), point.refusal.size()));
        return nullptr;
    }
}

void Study::run(int fights, Shard shard, Progress& progress, const std::function<void(std::size_t)>& on_point) {
    const auto start = std::chrono::steady_clock::now();
    progress.total = std::ssize(points) * shard.fights_of(experiment.batch.fights);
    const OnFight add_heat = [&](const FightLog& log) { heat.add(log.heat_samples); };
    for (std::size_t index = 0; index < points.size() && !progress.stopped; ++index) {
        Point& point = points[index];
        Batch rest = experiment.batch;
        rest.stride = shard.count;
        rest.first = shard.index - 1 + point.tally.fights * shard.count;
        rest.fights = shard.fights_of(fights) - static_cast<int>(point.tally.fights);
        if (const SharedContent varied = content_at(point))
            point.tally.add(run_batch(rest, varied, progress, axes.empty() ? add_heat : nullptr));
        if (on_point) on_point(index);
    }
    seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (std::ranges::none_of(points, [](const Point& point) { return point.refusal.empty(); }))
        fail("{}: no point of the sweep can be played: {}", experiment.title, points.front().refusal);
}

bool Study::is_complete(Shard shard) const {
    return std::ranges::all_of(points, [&](const Point& point) {
        return !point.refusal.empty() || point.tally.fights == shard.fights_of(experiment.batch.fights);
    });
}

} // namespace wd
