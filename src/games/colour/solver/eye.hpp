#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/rgb.hpp"
#include "engine/record.hpp"

/// These functions find the bias in a player's blind guesses.
namespace parlour::colour {

/// A blind guess is made with no sight of the mix and no hint.
struct BlindGuess {
    Rgb guess;
    Rgb secret;
};

/// The eye changes with practice, so only this many recent guesses count.
inline constexpr int recent_guesses = 100;
/// Not every game has a blind guess, so more games are searched than guesses are needed.
inline constexpr int games_searched_for_blind_guesses = 2 * recent_guesses;

/// Returns the latest `recent_guesses` blind guesses in these games, in the games' order.
std::vector<BlindGuess> find_blind_guesses(std::span<const GameRecord> games);

inline constexpr std::size_t guesses_needed_for_bias = 10;

struct Bias {
    double mean = 0;  ///< This is the mean of guess minus secret.
    /// This is true if there are enough guesses, and they agree so well that chance would produce
    /// such a bias in any of three channels less than about one time in twenty.
    bool is_significant = false;
};

Bias bias_of(std::span<const BlindGuess> guesses, Channel channel);

/// Returns a sentence such as "You guess blue 14 too high.", or says why no bias can be given.
std::string describe_bias(std::span<const BlindGuess> guesses);

}  // namespace parlour::colour
