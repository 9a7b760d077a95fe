#include "games/colour/solver/analysis.hpp"

namespace parlour::colour {
namespace {

constexpr OpenRanges all_open{{{0, 255}, {0, 255}, {0, 255}}};

void narrow(OpenRanges& ranges, Rgb guess, Rgb secret, HintStyle style) {
    for (const Channel channel : all_channels) {
        const Advice advice = advise(guess, secret, channel, style);
        Range gap{advice.distance == Distance::ALot ? a_little_limit + 1 : 1,
                  advice.distance == Distance::ALittle ? a_little_limit : 255};
        if (advice.direction == Direction::Keep) gap = {0, 0};
        if (advice.direction == Direction::Smaller) gap = {-gap.high, -gap.low};
        Range& range = ranges.at(static_cast<std::size_t>(channel));
        range = {std::max(range.low, guess[channel] + gap.low),
                 std::min(range.high, guess[channel] + gap.high)};
    }
}

}  // namespace

OpenRanges open_ranges(const Puzzle& puzzle, std::span<const Move> moves) {
    OpenRanges ranges = all_open;
    Rgb last_guess;
    for (const Move& move : moves) {
        if (const auto* guess = std::get_if<Guess>(&move)) last_guess = guess->colour;
        if (const auto* hint = std::get_if<AskForHint>(&move))
            narrow(ranges, last_guess, puzzle.secret, hint->style);
    }
    return ranges;
}

std::vector<Move> with_every_answer(std::span<const Move> moves) {
    std::vector<Move> answered;
    for (const Move& move : moves) {
        if (std::holds_alternative<Guess>(move))
            answered.insert(answered.end(), {move, AskForHint{}});
    }
    return answered;
}

std::vector<Rgb> guessed_colours(std::span<const Move> moves) {
    std::vector<Rgb> guesses;
    for (const Move& move : moves) {
        if (const auto* guess = std::get_if<Guess>(&move)) guesses.push_back(guess->colour);
    }
    return guesses;
}

std::vector<Rgb> binary_search(const Puzzle& puzzle) {
    OpenRanges ranges = all_open;
    std::vector<Rgb> guesses;
    while (guesses.empty() || !wins(puzzle, guesses.back())) {
        const auto middle = [&](std::size_t channel) {
            return static_cast<std::uint8_t>((ranges.at(channel).low + ranges.at(channel).high) /
                                             2);
        };
        guesses.push_back({middle(0), middle(1), middle(2)});
        narrow(ranges, guesses.back(), puzzle.secret, HintStyle::Plain);
    }
    return guesses;
}

Grade grade(int guesses, int searched) {
    if (guesses <= par_against(searched)) return Grade::Perfect;
    return guesses == searched ? Grade::Close : Grade::Won;
}

}  // namespace parlour::colour
