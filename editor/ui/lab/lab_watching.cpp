#include "editor/ui/lab/lab_widgets.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

void watch(Editor& editor, std::size_t index) {
    const Readings& readings = editor.lab.live.readings();
    editor.preview.start(fight_of(readings.batch, readings.content, static_cast<int>(index)), static_cast<int>(index));
    editor.tell(fmt::format("Fight {} of the batch. Click again for another.", index + 1));
}

} // namespace

void watch_next(Editor& editor, const std::function<bool(const Tally&)>& test) {
    const std::vector<Tally>& fights = editor.lab.live.readings().fights;
    const std::size_t first = editor.preview.is_on() ? editor.preview.fight() + 1 : 0;
    for (std::size_t passed = 0; passed < fights.size(); ++passed) {
        if (const std::size_t index = (first + passed) % fights.size(); test(fights[index])) {
            watch(editor, index);
            return;
        }
    }
    editor.tell("No fight of the batch went that way.");
}

void watch_best(Editor& editor, const std::function<double(const Tally&)>& score) {
    const std::vector<Tally>& fights = editor.lab.live.readings().fights;
    std::vector<double> scores(fights.size());
    std::ranges::transform(fights, scores.begin(), score);
    std::ranges::sort(scores, std::greater{});
    // Any of the top fiftieth will do, so that a second click has another to show.
    const double enough = scores.empty() ? 0 : scores[scores.size() / 50];
    watch_next(editor, [&](const Tally& fight) { return score(fight) >= enough && score(fight) > 0; });
}

} // namespace wd
