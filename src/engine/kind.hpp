#pragma once

#include <vector>

#include "engine/replay.hpp"

namespace parlour {

/// What a kind's results are compared with.
enum class Scoring {
    None,  ///< There is no winning, as in a sketch pad.
    AgainstPar,
    FirstCheck,  ///< Par is always one, and goes unsaid.
    Points,
};

struct ResultMode {
    std::string_view key;
    std::string_view name;
};

/// One way to play a game. One game of each kind is under way at a time.
struct Kind {
    std::string_view key;
    Scoring scoring = Scoring::None;
    /// What a result counts.
    std::string_view unit;
    std::string_view units;
    std::vector<ResultMode> modes;
    /// How many past games to keep at hand, for a view that draws on them.
    int remembered = 0;
    /// It has so few puzzles that a code comes again by chance, which gives no answer away.
    bool codes_recur = false;

    /// The rules, with their types hidden. `kind_with_rules` fills these in.
    std::optional<SavedGame> (*read_code)(std::string_view code) = nullptr;
    /// The game as the rules write it down after replaying it.
    std::optional<SavedGame> (*replayed)(const SavedGame& saved) = nullptr;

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
    kind.replayed = [](const SavedGame& saved) {
        const auto game = replay<G>(saved);
        return game ? std::optional{to_saved_game(*game, saved.header)} : std::nullopt;
    };
    return kind;
}

}  // namespace parlour
