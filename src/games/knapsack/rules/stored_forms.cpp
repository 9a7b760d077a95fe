// This file converts puzzles to codes and moves to notation, and assesses games.

#include "engine/session.hpp"
#include "games/knapsack/rules/rules.hpp"

namespace parlour::knapsack {

CodeBits Rules::to_code_bits(const Puzzle& puzzle) {
    CodeBits bits{'K'};
    const bool whole =
        std::ranges::all_of(puzzle.balls, [](const Ball& ball) { return ball.value.is_whole(); });
    bits.put(whole ? 1 : 0, 1);
    bits.put_number(puzzle.capacity.whole_part());
    bits.put(puzzle.balls.size(), 6);
    for (const Ball& ball : puzzle.balls) {
        bits.put_number(whole ? ball.value.whole_part() : ball.value.millionths);
        bits.put_number(ball.weight.whole_part());
    }
    return bits;
}

std::optional<Puzzle> Rules::from_code_bits(CodeBits bits) {
    if (bits.letter() != 'K') return std::nullopt;
    // A number past the limit is held just past it, where it cannot overflow and will be refused.
    const auto take_whole = [&] {
        return Decimal::whole(std::min(bits.take_number(), largest_number + 1));
    };
    const bool whole = bits.take(1) == 1;
    Puzzle puzzle{.capacity = take_whole()};
    puzzle.balls.resize(bits.take(6));
    for (Ball& ball : puzzle.balls)
        ball = {whole ? take_whole() : Decimal{bits.take_number()}, take_whole()};
    return !puzzle.balls.empty() && within_limits(puzzle).and_then(playable) ? std::optional{puzzle}
                                                                             : std::nullopt;
}

MoveNotation Rules::format_move(const Move& move) {
    if (const auto* moved = std::get_if<MoveBall>(&move)) return {'M', {moved->ball + 1}};
    if (const auto* whole = std::get_if<Arrange>(&move)) {
        MoveNotation notation{whole->undoes ? 'U' : 'S', whole->answer};
        for (int& ball : notation.numbers) ++ball;
        return notation;
    }
    return {std::holds_alternative<Check>(move) ? 'C' : 'X'};
}

Move Rules::parse_move(const MoveNotation& notation) {
    if (notation.letter == 'S' || notation.letter == 'U') {
        Arrange whole{notation.numbers, notation.letter == 'U'};
        for (int& ball : whole.answer) --ball;
        return whole;
    }
    if (notation.letter == 'C') return Check{};
    if (notation.letter == 'X') return GiveUp{};
    return MoveBall{notation[0] - 1};
}

Assessment Rules::assess(const Session<Rules>& game) {
    const int checks = game.state().checks;
    return {game.puzzle().weighted() ? weights_mode : top_few_mode, checks, 1,
            grade_by_checks(checks)};
}

}  // namespace parlour::knapsack
