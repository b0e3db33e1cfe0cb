#include "common/content/field_ref.hpp"
#include "common/content/storage.hpp"
#include "editor/balance/batch.hpp"
#include "editor/document/generator.hpp"
#include "editor/document/symmetry.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace wd {
namespace {

constexpr std::array every_symmetry{Symmetry::left_right, Symmetry::top_bottom, Symmetry::half_turn};

/// Judges each level alone, and all of them together, which shows a lean too slight for any one.
class Scales {
public:
    void weigh(const std::string& title, const Pack& pack, int fights) {
        const Tally tally = run_batch({.fights = fights, .seed = 2029 + deviations_.size()}, content_of(pack));
        const auto one = static_cast<double>(tally.wins[Team::one]);
        const auto decided = one + static_cast<double>(tally.wins[Team::two]);
        deviations_.push_back((2 * one - decided) / std::sqrt(decided));
        fmt::print("    {:<44}{:5.1f}% of {:5}, {:+.1f} sigma\n", title, 100 * one / decided, decided,
                   deviations_.back());
        EXPECT_GT(decided, fights / 2.) << title;
        EXPECT_LT(std::abs(deviations_.back()), 3.5) << title;
    }

    void judge_all() const {
        const auto count = static_cast<double>(deviations_.size());
        double sum = 0;
        double squares = 0;
        for (const double deviation : deviations_) {
            sum += deviation;
            squares += deviation * deviation;
        }
        fmt::print("    Together {:+.1f} sigma; chi-squared {:.1f} over {} levels\n", sum / std::sqrt(count), squares,
                   count);
        EXPECT_LT(std::abs(sum) / std::sqrt(count), 3.5);
        EXPECT_LT(squares, count + 3.5 * std::sqrt(2 * count));
    }

private:
    std::vector<double> deviations_;
};

void shuffle_lists(Level& level, Random& random) {
    each_list(
        [&](ObjectKind, std::string_view, auto& list) {
            for (int left = static_cast<int>(list.size()); left > 1; --left)
                std::swap(list[left - 1], list[random.below(left)]);
        },
        level);
}

/// What the generator leaves out, and where ties lie: things on the axis, a second home, and many turrets.
void add_awkward_things(Level& level, Random& random) {
    const Vec2 centre = level.bounds().centre();
    if (level.mode == Mode::duel) level.rocks.push_back({centre.x, centre.y, 120, 120});
    if (level.mode == Mode::siege) level.camps.push_back({"wolves", centre.x, centre.y});
    level.spawn_zones.push_back({Team::one, 150, 150, 160, 160});
    for (int index = 0; index < 18; ++index) {
        const Vec2 at = random.point_in({{300, 300}, centre - 200.F});
        if (level.mode == Mode::duel)
            level.turrets.push_back({.type = "guard", .x = std::round(at.x), .y = std::round(at.y), .range = 110});
    }
    complete_symmetry(level);
}

void weigh_generated(Mode mode, int levels, int fights) {
    Scales scales;
    Random random(static_cast<std::uint64_t>(mode));
    for (const Symmetry symmetry : every_symmetry) {
        for (int index = 0; index < levels; ++index) {
            Pack pack = open_field("standard");
            GeneratorOptions recipe{
                .seed = random.below(100'000), .mode = mode, .symmetry = symmetry, .team_size = 1 + index % 3};
            if (mode == Mode::siege) recipe.width = 3000;
            if (mode == Mode::siege) recipe.height = 2000;
            if (symmetry == Symmetry::top_bottom) std::swap(recipe.width, recipe.height);
            pack.level = generate_level(recipe, pack.rules);
            if (index % 2 == 1) add_awkward_things(pack.level, random);
            shuffle_lists(pack.level, random);
            scales.weigh(fmt::format("{}, seed {}, {} a team", word_for(symmetry), recipe.seed, recipe.team_size), pack,
                         fights);
        }
    }
    scales.judge_all();
}

TEST(Mirrors, GeneratedDuelsAreEven) { weigh_generated(Mode::duel, 6, 4000); }

TEST(Mirrors, GeneratedSiegesAreEven) { weigh_generated(Mode::siege, 4, 600); }

TEST(Mirrors, LevelsWithTiesAndFullCapsAreEvenWithTheirListsEitherWayRound) {
    Scales scales;
    for (const auto& [name, fights] :
         {std::pair{"mirrored-siege", 2000}, {"half-turn-siege", 2000}, {"many-camps", 4000}, {"full-lanes", 300}}) {
        Pack pack = load_pack(case_file(fmt::format("levels/{}.level.json", name)));
        scales.weigh(name, pack, fights);
        each_list([](ObjectKind, std::string_view, auto& list) { std::ranges::reverse(list); }, pack.level);
        scales.weigh(fmt::format("{}, reversed", name), pack, fights);
    }
    scales.judge_all();
}

} // namespace
} // namespace wd
