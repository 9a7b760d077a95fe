#pragma once

#include <SQLiteCpp/Statement.h>

#include "engine/record.hpp"

/// These functions turn a record into a row of the table `games`, and back.
namespace parlour::saves {

/// `read_game` takes a row with these columns.
inline constexpr std::string_view game_columns =
    "game, kind, code, name, origin, place, student, started, opened, entries, stamps, made, "
    "outcome, mode, measure, par, stars, assisted";

GameRecord read_game(const SQLite::Statement& row);
/// Reads the last six of `game_columns`, which the table `results` has too, from the column
/// `first`.
GameResult read_result(const SQLite::Statement& row, int first);

/// `bind_game` fills in this statement.
std::string insert_game_sql();
void bind_game(SQLite::Statement& insert, const GameRecord& game);

}  // namespace parlour::saves
