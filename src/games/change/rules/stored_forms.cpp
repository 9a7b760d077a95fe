// This file converts puzzles to codes and moves to notation, and assesses games.

#include "engine/session.hpp"
#include "games/change/rules/rules.hpp"

namespace parlour::change {
namespace {

void put_payment(CodeBits& bits, Cents amount, const CoinSet& coins) {
    bits.put_number(amount);
    bits.put_number(coins.size());
    for (const Cents coin : coins.values()) bits.put_number(coin);
}

std::optional<Payment> take_payment(CodeBits& bits) {
    const Cents amount = bits.take_number();
    const std::int64_t count = bits.take_number();
    if (!amount_range.contains(amount) || !Range{0, most_coins}.contains(count))
        return std::nullopt;
    std::vector<Cents> coins(count);
    for (Cents& coin : coins) {
        coin = bits.take_number();
        if (!coin_range.contains(coin)) return std::nullopt;
    }
    return Payment{amount, CoinSet{coins}};
}

}  // namespace

CodeBits Rules::to_code_bits(const Puzzle& puzzle) {
    CodeBits bits{puzzle.goal == Goal::Fewest ? 'M' : 'E'};
    put_payment(bits, puzzle.amount, puzzle.coins);
    return bits;
}

std::optional<Puzzle> Rules::from_code_bits(CodeBits bits) {
    if (bits.letter() != 'M' && bits.letter() != 'E') return std::nullopt;
    const std::optional<Payment> money = take_payment(bits);
    if (!money) return std::nullopt;
    const Puzzle puzzle{money->amount, money->coins,
                        bits.letter() == 'M' ? Goal::Fewest : Goal::EveryWay};
    return playable(puzzle) ? std::optional{puzzle} : std::nullopt;
}

MoveNotation Rules::format_move(const Move& move) {
    if (const auto* add = std::get_if<AddCoin>(&move))
        return {'A', {static_cast<int>(add->index + 1)}};
    if (const auto* trade = std::get_if<TradeCoin>(&move))
        return {'K', {static_cast<int>(trade->index + 1)}};
    if (const auto* whole = std::get_if<Arrange>(&move))
        return {whole->undoes ? 'U' : 'S', {whole->answer.begin(), whole->answer.end()}};
    if (const auto* remove = std::get_if<RemoveCoin>(&move))
        return {'T', {static_cast<int>(remove->index + 1)}};
    return {std::holds_alternative<Check>(move) ? 'C' : 'X'};
}

Move Rules::parse_move(const MoveNotation& notation) {
    const auto index = static_cast<std::size_t>(notation[0] - 1);
    if (notation.letter == 'K') return TradeCoin{index};
    if (notation.letter == 'S' || notation.letter == 'U')
        return Arrange{{notation.numbers.begin(), notation.numbers.end()}, notation.letter == 'U'};
    if (notation.letter == 'T') return RemoveCoin{index};
    if (notation.letter == 'C') return Check{};
    if (notation.letter == 'X') return GiveUp{};
    return AddCoin{index};
}

Assessment Rules::assess(const Session<Rules>& game) {
    const int checks = game.state().checks;
    return {game.puzzle().goal == Goal::Fewest ? fewest_mode : find_all_mode, checks, 1,
            grade_by_checks(checks)};
}

CodeBits Listing::to_code_bits(const Payment& payment) {
    CodeBits bits{'W'};
    bits.put(payment.currency ? static_cast<std::uint64_t>(*payment.currency) + 1 : 0, 2);
    put_payment(bits, payment.amount, payment.coins);
    return bits;
}

std::optional<Payment> Listing::from_code_bits(CodeBits bits) {
    if (bits.letter() != 'W') return std::nullopt;
    const int currency = bits.take(2);
    std::optional<Payment> payment = take_payment(bits);
    if (payment && currency > 0) payment->currency = static_cast<Currency>(currency - 1);
    return payment;
}

}  // namespace parlour::change
