#include "games/code.hpp"

#include <algorithm>

#include "games/change/rules/count.hpp"
#include "games/code_text.hpp"

namespace parlour {
namespace {

using Decoded = std::optional<AnyPuzzle>;

void put_colour(CodeBits& bits, Rgb colour) {
    for (const Channel channel : all_channels) bits.put(colour[channel], 8);
}

Rgb take_colour(CodeBits& bits) {
    Rgb colour;
    for (const Channel channel : all_channels)
        colour[channel] = static_cast<std::uint8_t>(bits.take(8));
    return colour;
}

void put_money(CodeBits& bits, change::Cents amount, const change::CoinSet& coins) {
    bits.put_number(amount);
    bits.put_number(coins.size());
    for (const change::Cents coin : coins.values()) bits.put_number(coin);
}

std::optional<change::Question> take_money(CodeBits& bits) {
    const change::Cents amount = bits.take_number();
    const std::int64_t count = bits.take_number();
    if (!change::amount_range.contains(amount) || !Range{1, change::most_coins}.contains(count))
        return std::nullopt;
    std::vector<change::Cents> coins(count);
    for (change::Cents& coin : coins) {
        coin = bits.take_number();
        if (!change::coin_range.contains(coin)) return std::nullopt;
    }
    return change::Question{amount, change::CoinSet{coins}};
}

CodeBits bits_of(const paint::Puzzle& puzzle) {
    CodeBits bits{puzzle.target ? 'P' : 'F'};
    bits.put(puzzle.size.columns - 1, 5);
    bits.put(puzzle.size.rows - 1, 5);
    if (!puzzle.target) return bits;
    for (const paint::Cell cell : puzzle.size.cells())
        bits.put(index_of((*puzzle.target)[cell]), 3);
    return bits;
}

Decoded take_picture(CodeBits& bits) {
    paint::Puzzle puzzle{{bits.take(5) + 1, bits.take(5) + 1}};
    if (bits.letter() == 'F') return puzzle;
    paint::Board& target = puzzle.target.emplace(puzzle.size);
    for (const paint::Cell cell : puzzle.size.cells()) {
        const int paint = bits.take(3);
        if (paint >= paint::paint_count) return std::nullopt;
        target[cell] = static_cast<paint::Paint>(paint);
    }
    return puzzle;
}

CodeBits bits_of(const colour::Puzzle& puzzle) {
    CodeBits bits{'C'};
    put_colour(bits, puzzle.secret);
    bits.put(static_cast<std::uint64_t>(puzzle.level), 2);
    return bits;
}

Decoded take_secret(CodeBits& bits) {
    const colour::Puzzle puzzle{take_colour(bits), static_cast<colour::Level>(bits.take(2))};
    return puzzle.level <= colour::Level::Exact ? Decoded{puzzle} : std::nullopt;
}

CodeBits bits_of(const colour::OneShot::Puzzle& round) {
    CodeBits bits{'R'};
    bits.put(round.from_memory ? 1 : 0, 1);
    for (const Rgb secret : round.secrets) put_colour(bits, secret);
    return bits;
}

Decoded take_round(CodeBits& bits) {
    colour::OneShot::Puzzle round{.from_memory = bits.take(1) == 1};
    for (Rgb& secret : round.secrets) secret = take_colour(bits);
    return round;
}

CodeBits bits_of(const ball::Puzzle& puzzle) {
    CodeBits bits{'B'};
    bits.put(puzzle.ball, 10);
    bits.put(puzzle.boxes, 10);
    bits.put(puzzle.sly ? 1 : 0, 1);
    return bits;
}

Decoded take_boxes(CodeBits& bits) {
    const int hidden = bits.take(10);
    const ball::Puzzle puzzle{bits.take(10), hidden, bits.take(1) == 1};
    return ball::box_count_range.contains(puzzle.boxes) && Range{1, puzzle.boxes}.contains(hidden)
               ? Decoded{puzzle}
               : std::nullopt;
}

CodeBits bits_of(const change::Puzzle& puzzle) {
    CodeBits bits{puzzle.goal == change::Goal::Fewest ? 'M' : 'E'};
    put_money(bits, puzzle.amount, puzzle.coins);
    return bits;
}

Decoded take_payment(CodeBits& bits) {
    // Within these, the tray and the list of ways fit the screen.
    constexpr Range amounts{1, 200};
    constexpr std::size_t most_kinds = 9;
    constexpr int most_ways = 12;
    const std::optional<change::Question> money = take_money(bits);
    if (!money || !amounts.contains(money->amount) || money->coins.size() > most_kinds)
        return std::nullopt;
    const change::Count ways = change::count_ways(money->amount, money->coins.values()).value();
    if (ways == 0 || (bits.letter() == 'E' && ways > most_ways)) return std::nullopt;
    return change::Puzzle{money->amount, money->coins,
                          bits.letter() == 'M' ? change::Goal::Fewest : change::Goal::EveryWay};
}

CodeBits bits_of(const change::Question& question) {
    CodeBits bits{'W'};
    bits.put(question.currency ? static_cast<std::uint64_t>(*question.currency) + 1 : 0, 2);
    put_money(bits, question.amount, question.coins);
    return bits;
}

Decoded take_question(CodeBits& bits) {
    const int currency = bits.take(2);
    std::optional<change::Question> question = take_money(bits);
    if (question && currency > 0) question->currency = static_cast<change::Currency>(currency - 1);
    return question;
}

CodeBits bits_of(const knapsack::Puzzle& puzzle) {
    CodeBits bits{'K'};
    const bool whole = std::ranges::all_of(
        puzzle.balls, [](const knapsack::Ball& ball) { return ball.value.is_whole(); });
    bits.put(whole ? 1 : 0, 1);
    bits.put_number(puzzle.capacity.whole_part());
    bits.put(puzzle.balls.size(), 6);
    for (const knapsack::Ball& ball : puzzle.balls) {
        bits.put_number(whole ? ball.value.whole_part() : ball.value.millionths);
        bits.put_number(ball.weight.whole_part());
    }
    return bits;
}

Decoded take_sack(CodeBits& bits) {
    // A number past the limit is held just past it, where it cannot overflow and will be refused.
    const auto take_whole = [&] {
        return Decimal::whole(std::min(bits.take_number(), knapsack::largest_number + 1));
    };
    const bool whole = bits.take(1) == 1;
    knapsack::Puzzle puzzle{.capacity = take_whole()};
    puzzle.balls.resize(bits.take(6));
    for (knapsack::Ball& ball : puzzle.balls)
        ball = {whole ? take_whole() : Decimal{bits.take_number()}, take_whole()};
    return !puzzle.balls.empty() && within_limits(puzzle).and_then(knapsack::playable)
               ? Decoded{puzzle}
               : std::nullopt;
}

Decoded take_puzzle(CodeBits bits) {
    switch (bits.letter()) {
        case 'P':
        case 'F': return take_picture(bits);
        case 'C': return take_secret(bits);
        case 'R': return take_round(bits);
        case 'B': return take_boxes(bits);
        case 'M':
        case 'E': return take_payment(bits);
        case 'W': return take_question(bits);
        case 'K': return take_sack(bits);
        default: return std::nullopt;
    }
}

}  // namespace

std::string encode(const AnyPuzzle& puzzle) {
    return std::visit([](const auto& one) { return bits_of(one).text(); }, puzzle);
}

Result<AnyPuzzle> decode(std::string_view code) {
    const Result<CodeBits> bits = CodeBits::parse(code);
    if (!bits) return fail(bits.error());
    // Writing it again shows any bits that were missing or left over.
    const Decoded puzzle = take_puzzle(*bits);
    if (!puzzle || encode(*puzzle) != bits->text())
        return fail(
            "That code is not a puzzle that this version of Parlour knows. It may need a newer "
            "one.");
    return *puzzle;
}

}  // namespace parlour
