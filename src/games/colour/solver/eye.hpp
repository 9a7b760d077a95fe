#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/rgb.hpp"
#include "engine/saved_game.hpp"

/// What a player's blind guesses say about their eye.
namespace parlour::colour {

/// A guess that was made with no sight of the mix and no hint.
struct BlindGuess {
    Rgb guess;
    Rgb secret;
};

/// The eye changes with practice, so only this many recent guesses count.
inline constexpr int recent_guesses = 100;

/// The latest blind guesses in these games, in the games' order.
std::vector<BlindGuess> find_blind_guesses(std::span<const SavedGame> games);

inline constexpr std::size_t guesses_needed_for_bias = 10;

struct Bias {
    double mean = 0;  ///< Of guess minus secret.
    /// Whether there are enough guesses, and they agree well enough, that chance would do this to
    /// one of three channels less than about one time in twenty.
    bool is_significant = false;
};

Bias bias_of(std::span<const BlindGuess> guesses, Channel channel);

/// "You guess blue 14 too high.", or why nothing can be said.
std::string describe_bias(std::span<const BlindGuess> guesses);

}  // namespace parlour::colour
