#pragma once

#include "common/content/team.hpp"
#include "common/core/geometry.hpp"

#include <bit>
#include <cstdint>
#include <vector>

namespace wd {

/// Which teams a query is about, one bit to a team.
using TeamMask = unsigned;

constexpr TeamMask only(Team team) { return 1U << static_cast<unsigned>(team); }
constexpr TeamMask all_but(Team team) { return 7U & ~only(team); }
inline constexpr TeamMask every_team = 7;

/// Finds a few hundred moving points by rectangle. For each of 64 lines across each axis it keeps the set of points
/// before that line, so a query of any size is four bit sets combined, and rebuilding is cheap.
class CrowdIndex {
public:
    /// Starts again, for points numbered below `count`. Follow with `insert` for each, then `finish`.
    void reset(const Rect& bounds, std::size_t count) {
        words_ = (count + 63) / 64;
        scale_ = Vec2{lines, lines} / upper(bounds.size(), {lines, lines});
        bits_.assign(words_ * rows, 0);
    }

    void insert(std::size_t index, Vec2 at, Team team) {
        std::uint64_t* const word = &bits_[index / 64 * rows];
        const std::uint64_t bit = std::uint64_t{1} << (index % 64);
        const Bands band = bands_of(at);
        word[band.x + 1] |= bit;
        word[band.y + 1] |= bit;
        word[team_rows + only(team)] |= bit;
    }

    void finish() {
        for (std::size_t first = 0; first < bits_.size(); first += rows) {
            std::uint64_t* const word = &bits_[first];
            std::uint64_t left = 0;
            std::uint64_t above = 0;
            for (std::size_t line = 1; line <= lines; ++line) {
                word[line] = left |= word[line];
                word[y_rows + line] = above |= word[y_rows + line];
            }
            for (const TeamMask teams : {3U, 5U, 6U, 7U})
                word[team_rows + teams] = word[team_rows + (teams & (teams - 1))] | word[team_rows + (teams & -teams)];
        }
    }

    /// Calls `visit(index)` in rising order for each point of those teams in `area`, and for some that are near it.
    template <class Visit> void each_near(const Rect& area, TeamMask teams, const Visit& visit) const {
        if (words_ == 0) return;
        const Bands low = bands_of(area.low);
        const Bands high = bands_of(area.high);
        for (std::size_t index = 0; index < words_; ++index) {
            const std::uint64_t* const word = &bits_[index * rows];
            std::uint64_t found =
                word[high.x + 1] & ~word[low.x] & word[high.y + 1] & ~word[low.y] & word[team_rows + teams];
            for (; found != 0; found &= found - 1) visit(index * 64 + std::countr_zero(found));
        }
    }

    bool operator==(const CrowdIndex&) const = default;

private:
    static constexpr std::size_t lines = 64;
    static constexpr std::size_t y_rows = lines + 1;
    static constexpr std::size_t team_rows = 2 * y_rows;
    static constexpr std::size_t rows = team_rows + every_team + 1;

    struct Bands {
        std::size_t x;
        std::size_t y;
    };

    Bands bands_of(Vec2 at) const {
        const auto band = [](float scaled) {
            return static_cast<std::size_t>(bounded(static_cast<int>(scaled), 0, int{lines} - 1));
        };
        return {band(at.x * scale_.x), y_rows + band(at.y * scale_.y)};
    }

    std::vector<std::uint64_t> bits_;
    std::size_t words_ = 0;
    Vec2 scale_{};
};

} // namespace wd
