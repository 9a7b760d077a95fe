#include "games/colour/solver/eye.hpp"

#include <cmath>

#include "base/text.hpp"
#include "engine/replay.hpp"
#include "engine/results.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

std::vector<BlindGuess> find_blind_guesses(std::span<const GameRecord> games) {
    std::vector<BlindGuess> guesses;
    std::vector<const GameRecord*> latest;
    for (const std::string_view kind : {guess_kind, one_shot_kind})
        std::ranges::copy(latest_games(games, kind, games_searched_for_blind_guesses),
                          std::back_inserter(latest));
    std::ranges::sort(
        latest, [](const auto* one, const auto* other) { return played_before(*one, *other); });
    for (const GameRecord* played : latest) {
        const GameRecord& saved = *played;
        if (saved.result.assisted) continue;
        if (const auto puzzle = decode<Rules>(saved.code)) {
            const auto game = replay(saved.entries, Session<Rules>{*puzzle, {}});
            const auto* first =
                game && game->move_count() > 0 ? std::get_if<Guess>(game->moves().data()) : nullptr;
            if (first && first->mode == Mode::Classic)
                guesses.push_back({first->colour, puzzle->secret});
        } else if (const auto round = replay<OneShot>(saved);
                   round && !round->puzzle().from_memory) {
            // From memory the mix is in sight, so the guess says nothing of how the numbers look.
            for (int index = 0; index < round->move_count(); ++index)
                guesses.push_back({round->state()[index], round->puzzle().secrets.at(index)});
        }
    }
    // Sliders that were never moved are no guess at the colour.
    std::erase_if(guesses, [](const BlindGuess& blind) { return blind.guess == black; });
    guesses.erase(guesses.begin(),
                  guesses.end() - std::min<std::ptrdiff_t>(std::ssize(guesses), recent_guesses));
    return guesses;
}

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
    // This approximates Student's two-sided t at 5% / 3: 2.93 for ten guesses, 2.39 for very many.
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
    std::vector<std::string> bias_phrases;
    for (const Channel channel : all_channels) {
        const Bias bias = bias_of(guesses, channel);
        if (bias.is_significant)
            bias_phrases.push_back(fmt::format("{} {:.0f} too {}", lower_case(name_of(channel)),
                                               std::abs(bias.mean),
                                               bias.mean > 0 ? "high" : "low"));
    }
    if (bias_phrases.empty()) return "No steady bias shows so far: your misses could be chance.";
    return fmt::format("You guess {}.", list_in_words(bias_phrases));
}

}  // namespace parlour::colour
