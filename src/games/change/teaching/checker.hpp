#pragma once

#include "engine/checker.hpp"
#include "games/change/teaching/printed_ways.hpp"

namespace parlour::change {

inline constexpr std::string_view any_order_flag = "--any-order";

struct WayRules {
    bool any_order = false;
    /// This is how the same program printed other cases, which settles whether "[]" is no ways or
    /// the way with no coins.
    std::optional<Brackets> habit;
};

/// Judges a list of every way for one amount. Fails if the ways are too many to count.
Result<Verdict> judge_ways(const Excerpt& output, const Payment& asked, const WayRules& rules);

/// Returns how an output prints its ways, if it has any.
std::optional<Brackets> habit_of(const Excerpt& output, const Payment& asked);

/// Returns words such as "16 from [10, 5, 1]".
std::string name_of_case(const Payment& asked);

extern const Checker checker;

}  // namespace parlour::change
