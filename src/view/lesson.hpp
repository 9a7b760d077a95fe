#pragma once

#include "view/services.hpp"

/// A game's lesson is the guided levels that it starts with. A newcomer who is on the way to some
/// other puzzle can take it first, and is then brought to that puzzle.
namespace parlour::ui {

int lesson_length(const GameModule& game);
/// Returns true until the player has finished the lesson, skipped it, or won without it.
bool needs_lesson(const Services& services, const GameModule& game);
/// Opens the lesson's first level that is not yet won. `then` is the address to go to afterwards.
void start_lesson(const Services& services, const GameModule& game, std::string_view then);
/// Returns whether the level is part of a lesson that has been started and not ended.
bool is_in_lesson(const Services& services, const GameModule& game, int level);
/// Returns the action that ends the lesson, if the level is the last of one that is under way.
std::optional<Action> way_out_of_lesson(const Services& services, const GameModule& game,
                                        int level);
void end_lesson(const Services& services, const GameModule& game);

}  // namespace parlour::ui
