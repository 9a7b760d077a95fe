#pragma once

#include <vector>

#include "engine/replay.hpp"

namespace parlour {

/// Says what a kind's results are compared with.
enum class Scoring {
    None,  ///< There is no winning, as in a sketch pad.
    AgainstPar,
    FirstCheck,  ///< Par is always one check, and is not shown.
    Points,
};

/// A mode is a variant of a kind whose statistics are kept separately.
struct ResultMode {
    std::string_view key;
    std::string_view name;
};

/// A kind is one way to play a game. Only one game of each kind is in progress at a time.
struct Kind {
    std::string_view key;
    Scoring scoring = Scoring::None;
    /// These are the singular and plural of what `GameResult::measure` counts.
    std::string_view unit;
    std::string_view units;
    std::vector<ResultMode> modes;
    /// `GameLog` keeps this many past games in memory, for a view that uses them.
    int remembered = 0;
    /// This is true if the kind has so few puzzles that a code recurs by chance. Meeting a code
    /// again then gives no answer away.
    bool codes_recur = false;

    /// `read_code` and `replayed` are the rules with their types erased. `kind_with_rules` sets
    /// them.
    std::optional<GameRecord> (*read_code)(std::string_view code) = nullptr;
    /// Replays the moves and returns the game as the rules would save it, or nullopt if it is
    /// invalid.
    std::optional<GameRecord> (*replayed)(const GameRecord& saved) = nullptr;

    std::string_view mode_name(std::string_view mode) const {
        const auto found = std::ranges::find(modes, mode, &ResultMode::key);
        return found == modes.end() ? mode : found->name;
    }
};

template <Game G>
Kind kind_with_rules(Kind kind) {
    kind.read_code = [](std::string_view code) {
        const auto puzzle = decode<G>(code);
        return puzzle ? std::optional{unplayed<G>(*puzzle)} : std::nullopt;
    };
    kind.replayed = [](const GameRecord& saved) {
        const auto game = replay<G>(saved);
        return game ? std::optional{to_saved_game(*game, saved.header)} : std::nullopt;
    };
    return kind;
}

}  // namespace parlour
