#include "common/bots/fight.hpp"

#include "common/sim/script.hpp"

#include <utility>

namespace wd {

Fight::Fight(SharedContent content, std::uint64_t seed, BotKind team_one, BotKind team_two, Opening opening)
    : content_(std::move(content)), seed_(seed), kinds_{{BotKind{}, team_one, team_two}}, opening_(opening),
      world_(start_match(*content_, seed, opening)), bots_(world_.wizards.size()), inputs_(world_.wizards.size()) {
    for (std::size_t seat = 0; seat < bots_.size(); ++seat) set_bot(seat, kinds_[world_.wizards[seat].team]);
    Random random(seed, max_wizards + 1);
    for (const Team team : playing_teams) rhythm_[team] = random.below(think_interval);
}

Fight::Fight(SharedContent content, std::shared_ptr<const Scenario> scenario)
    : content_(std::move(content)), scenario_(std::move(scenario)), seed_(scenario_->seed),
      world_(stage_scenario(*scenario_, *content_)), bots_(world_.wizards.size()), inputs_(world_.wizards.size()) {
    for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
        if (const std::string& bot = scenario_->wizards[seat].bot; !bot.empty()) set_bot(seat, parse_bot_kind(bot));
        inputs_[seat].set_aim(world_.wizards[seat].at);
    }
    rhythm_[Team::two] = think_interval / 2;
}

void Fight::set_bot(std::size_t seat, std::optional<BotKind> kind) {
    const bool had_bot = std::exchange(bots_[seat], {}).has_value();
    if (kind) bots_[seat].emplace(*kind, seat, seed_);
    inputs_[seat] = {};
    // Whoever takes over must not go on paying for the bot's wide view.
    const Wizard& wizard = world_.wizards[seat];
    const ViewRules& view = content_->rules(wizard.team).view;
    if (const float widest = std::min(view.free_zoom, view.zoom_start); had_bot && wizard.zoom_goal < widest)
        inputs_[seat].ask_zoom(widest);
}

void Fight::set_input(std::size_t seat, const Input& input) {
    const std::int32_t asked = std::exchange(inputs_[seat], input).zoom;
    if (input.zoom == 0) inputs_[seat].zoom = asked;
}

void Fight::think(Team team) {

    observe(world_, *content_, team, view_, fog_memories_[team].fallen());
    fog_memories_[team].update(view_);
    for (const Wizard& wizard : view_.allies)
        if (std::optional<Bot>& bot = bots_[wizard.id.index])
            inputs_[wizard.id.index] = bot->decide(view_, fog_memories_[team], *content_);
}

void Fight::decide() {
    for (const Team team : playing_teams)
        if (world_.tick % think_interval == rhythm_[team]) think(team);
    if (scenario_)
        for (std::size_t seat = 0; seat < inputs_.size(); ++seat)
            follow_script(scenario_->wizards[seat], world_.tick, content_->shared(), inputs_[seat]);
}

void Fight::act() {
    step(world_, *content_, inputs_);
    for (Input& input : inputs_) input = input.held();
}

void Fight::advance() {
    decide();
    act();
}

void Fight::advance(std::vector<Input>& played) {
    decide();
    played.insert(played.end(), inputs_.begin(), inputs_.end());
    act();
}

void Fight::restart() {
    *this =
        scenario_ ? Fight(content_, scenario_) : Fight(content_, seed_, kinds_[Team::one], kinds_[Team::two], opening_);
}

void Fight::swap_content(SharedContent edited) {
    const Level& before = content_->level();
    if (edited->level().mode != before.mode || edited->level().team_size != before.team_size) {
        content_ = std::move(edited);
        restart();
        return;
    }
    wd::swap_content(world_, *content_, *edited);
    for (const Team team : playing_teams) fog_memories_[team].swap_content(*content_, *edited);
    content_ = std::move(edited);
}

} // namespace wd
