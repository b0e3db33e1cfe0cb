#pragma once

#include "common/checks/problem.hpp"

#include <fmt/core.h>

namespace wd {

/// An object of a level, and optionally one of its keys.
struct Place {
    std::string_view list;
    std::size_t index;
    std::string_view key;
};

/// Collects the problems that the checks in this folder find.
class ProblemList {
public:
    /// Reports a problem once, though each team's rules may have it.
    void about(Severity severity, std::string where, std::string message) {
        const auto same = [&](const Problem& other) { return other.where == where && other.message == message; };
        if (std::ranges::none_of(general_, same)) general_.push_back({severity, std::move(where), std::move(message)});
    }

    void at(Severity severity, const Place& place, std::string message) {
        std::string where = fmt::format("{}[{}]{}{}", place.list, place.index, place.key.empty() ? "" : ".", place.key);
        placed_.push_back({severity, std::move(where), std::move(message), place.list, place.index});
    }

    std::vector<Problem> take() {
        std::ranges::move(placed_, std::back_inserter(general_));
        std::ranges::stable_sort(general_, std::greater{}, &Problem::severity);
        return std::move(general_);
    }

    bool within_caps = true;

private:
    std::vector<Problem> general_;
    std::vector<Problem> placed_;
};

void check_rules(const Rules& rules, ProblemList& found);
void check_keys(const Rules& rules, ProblemList& found);
void check_objects(const Setup& setup, ProblemList& found);
void check_ground(const Setup& setup, const Terrain& terrain, ProblemList& found);

} // namespace wd
