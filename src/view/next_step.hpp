#pragma once

#include <vector>

#include "view/frame_content.hpp"
#include "view/services.hpp"

/// Where a game leads on to, by where it came from: the day's set, a ladder, or practice.
namespace parlour::ui {

void play_daily(const Services& services, DailyEntry entry, Date date);
void play_stage(const Services& services, const GameModule& game, int index);
/// Goes on with an unfinished one first, so that a loss cannot be dodged.
void play_rated(const Services& services, const GameModule& game);
/// The one that has waited longest. There must be one.
void retry_mistake(const Services& services, const GameModule& game);
int mistake_count(const Services& services, const GameModule& game);

struct NextStep {
    std::vector<Action> actions;  ///< None for a game that is part of nothing.
    std::string extra_detail;     ///< A sentence or two for its card, after a space.
};

NextStep next_step_after(const Services& services, const SavedGame& finished);

/// What to say as a game opens, if anything.
std::optional<std::string> opening_message(const Services& services, const SavedGame& game);

}  // namespace parlour::ui
