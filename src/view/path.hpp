#pragma once

#include "view/services.hpp"

/// Each game has one path: its levels, and then rated puzzles. These functions open a game on it,
/// or one of the day's, and choose what follows a finished game.
namespace parlour::ui {

/// Returns the game that the player left half played, or null.
const GameRecord* game_in_progress(const Services& services, const GameModule& game);
/// Opens the game in progress, or else the next level, or else a rated puzzle.
void play_on(const Services& services, const GameModule& game);

void play_level(const Services& services, const GameModule& game, int index);
/// Opens the level after that one, or a rated puzzle after the last.
void play_level_after(const Services& services, const GameModule& game, int index);
/// Resumes an unfinished rated game before dealing another, so that a loss cannot be dodged.
/// A game with no rated puzzles opens its Free play.
void play_rated(const Services& services, const GameModule& game);
/// Opens the oldest mistake. There must be at least one.
void retry_mistake(const Services& services, const GameModule& game);
int mistake_count(const Services& services, const GameModule& game);

/// The picture of the day is slow to make, so the last one that was made is kept. This returns
/// nullopt unless that is the one that is asked for.
std::optional<GameRecord> kept_daily(const Services& services, const GameModule& game, Date date);
void keep_daily(const Services& services, const GameRecord& dealt);
void play_daily(const Services& services, const GameModule& game, Date date);
/// Returns the address of the game's puzzle for today.
std::string daily_address(const GameModule& game);

struct NextStep {
    std::vector<Action> actions;  ///< This is empty after Free play.
    /// This is appended to the result card's detail, so it starts with a space.
    std::string extra_detail;
};

NextStep next_step_after(const Services& services, const GameRecord& finished);
/// Returns the notice to show as a game opens, or nullopt if there is nothing to say.
std::optional<std::string> opening_message(const Services& services, const GameRecord& game);

}  // namespace parlour::ui
