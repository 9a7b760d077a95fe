#pragma once

#include "games/colour/rules/eye.hpp"
#include "games/daily.hpp"

namespace parlour::ui {

/// A game's name says where its picture came from, so the player's own words come after one of
/// these.
inline constexpr std::string_view own_puzzle_prefix = "My puzzle · ";
inline constexpr std::string_view picture_prefix = "Picture · ";

/// What the screens need to know of past games, kept in memory.
class History {
public:
    /// The eye changes with practice, so only this many recent guesses count.
    static constexpr std::size_t recent_guesses = 100;

    /// Takes in a game that has been read or saved. Older games come first.
    void note(const SavedGame& game);

    int stars_on(const paint::Board& target) const;
    int level_stars() const;
    /// The oldest first.
    std::vector<colour::BlindGuess> blind_guesses() const;

    Diary diary;
    /// By code.
    std::map<std::string, int> picture_stars;
    std::map<std::string, int> own_stars;

private:
    struct GameGuesses {
        std::int64_t id = 0;
        std::vector<colour::BlindGuess> guesses;
    };
    std::vector<GameGuesses> blind_;
};

}  // namespace parlour::ui
