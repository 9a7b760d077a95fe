#pragma once

#include "games/colour/eye.hpp"
#include "games/daily.hpp"

namespace parlour::ui {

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
    std::map<std::string, int> picture_stars;  ///< By code.

private:
    struct GameGuesses {
        std::int64_t id = 0;
        std::vector<colour::BlindGuess> guesses;
    };
    std::vector<GameGuesses> blind_;
};

}  // namespace parlour::ui
