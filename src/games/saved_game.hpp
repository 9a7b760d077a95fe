#pragma once

#include <optional>
#include <string>

#include "base/date.hpp"
#include "games/any_puzzle.hpp"

namespace parlour {

/// Which game this is, and where it came from.
struct Origin {
    std::int64_t id = 0;
    std::string name;
    std::optional<Date> daily;  ///< The date whose puzzle it is.
    std::optional<Date> started;

    /// With an id that no other game has.
    static Origin fresh(std::string name = {});
    bool operator==(const Origin&) const = default;
};

/// How a game stands, in the terms that statistics need.
struct Standing {
    Outcome outcome = Outcome::Playing;
    int moves = 0;    ///< Or guesses.
    int measure = 0;  ///< In the unit of the game's kind.
    std::optional<int> par;
    int stars = 0;
    std::string mode;  ///< Results in different modes are kept apart.

    bool operator==(const Standing&) const = default;
};

/// A game as it is stored: the puzzle's code and a list of moves, from which the rest can be
/// replayed.
struct SavedGame {
    Origin origin;
    Kind kind = Kind::Paint;
    std::string code;
    std::string moves;  ///< Undone ones too.
    int cursor = 0;     ///< How many of them are played.
    bool assisted = false;
    Standing standing;

    static SavedGame unplayed(const AnyPuzzle& puzzle, Origin origin);
    bool finished() const { return standing.outcome != Outcome::Playing; }
    bool operator==(const SavedGame&) const = default;
};

/// "1 guess", "9 moves".
std::string describe_measure(const SavedGame& game);

struct ResultMode {
    Kind kind;
    std::string_view name;  ///< As it is stored and shown.
};

inline constexpr std::array result_modes{
    ResultMode{Kind::Paint, "Pictures"},
    ResultMode{Kind::Colour, "Live"},
    ResultMode{Kind::Colour, "Classic"},
    ResultMode{Kind::OneShot, "One shot"},
    ResultMode{Kind::OneShot, "From memory"},
    ResultMode{Kind::Ball, "Plain"},
    ResultMode{Kind::Ball, "Sly"},
    ResultMode{Kind::Fewest, "Fewest"},
    ResultMode{Kind::EveryWay, "Find all"},
    ResultMode{Kind::TopFew, "Level 1"},
    ResultMode{Kind::Weights, "Level 2"},
};

/// The name of a kind's first mode, or of its second.
std::string mode_of(Kind kind, bool second);

}  // namespace parlour
