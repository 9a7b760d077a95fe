#include "games/colour/rules/eye.hpp"

#include <cmath>

#include "base/text.hpp"

namespace parlour::colour {

Bias bias_of(std::span<const BlindGuess> guesses, Channel channel) {
    if (guesses.empty()) return {};
    const auto count = static_cast<double>(guesses.size());
    double sum = 0;
    double squares = 0;
    for (const auto& [guess, secret] : guesses) {
        const double error = guess[channel] - secret[channel];
        sum += error;
        squares += error * error;
    }
    const double mean = sum / count;
    if (guesses.size() < guesses_needed_for_bias) return {mean};
    const double standard_error =
        std::sqrt(std::max(0.0, squares - sum * mean) / (count - 1) / count);
    // Close to Student's two-sided t at 5% / 3: 2.93 for ten guesses, and 2.39 for very many.
    const double threshold = 2.39 + 4.9 / (count - 1);
    return {mean, std::abs(mean) >= 1 && std::abs(mean) > threshold * standard_error};
}

std::string describe_bias(std::span<const BlindGuess> guesses) {
    if (guesses.size() < guesses_needed_for_bias) {
        return fmt::format(
            "Make {} to learn your bias: play Classic, or a one-shot round.",
            count_of(static_cast<std::int64_t>(guesses_needed_for_bias - guesses.size()),
                     "more blind guess", "more blind guesses"));
    }
    std::vector<std::string> leanings;
    for (const Channel channel : all_channels) {
        const Bias bias = bias_of(guesses, channel);
        if (bias.supported)
            leanings.push_back(fmt::format("{} {:.0f} too {}", lower_case(name_of(channel)),
                                           std::abs(bias.mean), bias.mean > 0 ? "high" : "low"));
    }
    if (leanings.empty()) return "No steady bias shows so far: your misses could be chance.";
    return fmt::format("You guess {}.", list_in_words(leanings));
}

}  // namespace parlour::colour
