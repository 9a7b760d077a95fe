// This file converts puzzles to codes and moves to notation, and assesses games and rounds.

#include "engine/session.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/solver/analysis.hpp"

namespace parlour::colour {
namespace {

void put_colour(CodeBits& bits, Rgb colour) {
    for (const Channel channel : all_channels) bits.put(colour[channel], 8);
}

Rgb take_colour(CodeBits& bits) {
    Rgb colour;
    for (const Channel channel : all_channels)
        colour[channel] = static_cast<std::uint8_t>(bits.take(8));
    return colour;
}

}  // namespace

CodeBits Rules::to_code_bits(const Puzzle& puzzle) {
    CodeBits bits{'C'};
    put_colour(bits, puzzle.secret);
    bits.put(static_cast<std::uint64_t>(puzzle.closeness), 2);
    return bits;
}

std::optional<Puzzle> Rules::from_code_bits(CodeBits bits) {
    const Puzzle puzzle{take_colour(bits), static_cast<Closeness>(bits.take(2))};
    return bits.letter() == 'C' && puzzle.closeness <= Closeness::Exact ? std::optional{puzzle}
                                                                        : std::nullopt;
}

MoveNotation Rules::format_move(const Move& move) {
    if (const auto* guess = std::get_if<Guess>(&move))
        return {guess->mode == Mode::Live ? 'L' : 'G', OneShot::format_move(guess->colour).numbers};
    if (const auto* hint = std::get_if<AskForHint>(&move))
        return {hint->style == HintStyle::Graded ? 'H' : 'P'};
    return {'X'};
}

Move Rules::parse_move(const MoveNotation& notation) {
    if (notation.letter == 'H') return AskForHint{HintStyle::Graded};
    if (notation.letter == 'P') return AskForHint{HintStyle::Plain};
    if (notation.letter == 'X') return GiveUp{};
    return Guess{OneShot::parse_move(notation),
                 notation.letter == 'L' ? Mode::Live : Mode::Classic};
}

Rules::PerfectPlay Rules::solve(const Puzzle& puzzle) { return binary_search(puzzle); }

Assessment Rules::assess(const Session<Rules>& game) {
    const State& state = game.state();
    const auto searched = static_cast<int>(game.perfect().size());
    return {state.mode == Mode::Live ? live_mode : classic_mode, state.guesses, searched,
            grade(state.guesses, searched), state.guesses};
}

CodeBits OneShot::to_code_bits(const Puzzle& round) {
    CodeBits bits{'R'};
    bits.put(round.from_memory ? 1 : 0, 1);
    for (const Rgb secret : round.secrets) put_colour(bits, secret);
    return bits;
}

std::optional<OneShot::Puzzle> OneShot::from_code_bits(CodeBits bits) {
    Puzzle round{.from_memory = bits.take(1) == 1};
    for (Rgb& secret : round.secrets) secret = take_colour(bits);
    return bits.letter() == 'R' ? std::optional{round} : std::nullopt;
}

MoveNotation OneShot::format_move(Rgb guess) { return {'G', {guess.red, guess.green, guess.blue}}; }

Rgb OneShot::parse_move(const MoveNotation& notation) {
    return {static_cast<std::uint8_t>(notation[0]), static_cast<std::uint8_t>(notation[1]),
            static_cast<std::uint8_t>(notation[2])};
}

Assessment OneShot::assess(const Session<OneShot>& round) {
    const int scored = points(round.puzzle(), round.state());
    return {round.puzzle().from_memory ? memory_mode : in_sight_mode, scored, std::nullopt,
            grade_round(scored)};
}

}  // namespace parlour::colour
