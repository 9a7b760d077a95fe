#pragma once

#include <vector>

#include "view/frame_content.hpp"
#include "view/services.hpp"

/// These functions choose the next game from where the last came from: the day's set, a ladder, or
/// practice.
namespace parlour::ui {

void play_daily(const Services& services, DailyPlace place, Date date);
void play_stage(const Services& services, const GameModule& game, int index);
/// Resumes an unfinished rated game before dealing another, so that a loss cannot be dodged.
void play_rated(const Services& services, const GameModule& game);
/// Opens the oldest mistake. There must be at least one.
void retry_mistake(const Services& services, const GameModule& game);
int mistake_count(const Services& services, const GameModule& game);

struct NextStep {
    std::vector<Action> actions;  ///< This is empty for a game that belongs to no series.
    /// This is appended to the result card's detail, so it starts with a space.
    std::string extra_detail;
};

NextStep next_step_after(const Services& services, const GameRecord& finished);

/// Returns the notice to show as a game opens, or nullopt if there is nothing to say.
std::optional<std::string> opening_message(const Services& services, const GameRecord& game);

}  // namespace parlour::ui
