#pragma once

#include <variant>

#include "base/random.hpp"
#include "engine/checking.hpp"
#include "engine/game.hpp"
#include "engine/level.hpp"
#include "games/change/rules/coins.hpp"
#include "games/change/solver/fewest.hpp"

namespace parlour::change {

enum class Goal {
    Fewest,    ///< The player pays the amount in the fewest coins.
    EveryWay,  ///< The player pays in every way there is. Each full tray is recorded.
};

struct Puzzle {
    Cents amount = 0;
    CoinSet coins;
    Goal goal = Goal::Fewest;

    void serialize(auto& archive) { archive(amount, coins, goal); }
};

/// Coins are named by their index in the set.
struct AddCoin {
    std::size_t index = 0;
};
/// Adds a coin when the goal is every way. `AddCoin` clears the tray once it is full, which stored
/// games rely on, but this move keeps it. On a full tray, the coin replaces the smallest other
/// coins.
struct TradeCoin {
    std::size_t index = 0;
};

struct RemoveCoin {
    std::size_t index = 0;
};
/// Claims that the tray has the fewest coins, or that every way has been found.
struct Check {};
/// Ends the game and lays out the answer.
struct GiveUp {};
using Arrange = parlour::Arrange<Way>;

using Move = std::variant<AddCoin, TradeCoin, RemoveCoin, Arrange, Check, GiveUp>;

struct State {
    Way tray;
    std::vector<Way> found;  ///< The ways are in the order in which they were found.
    int checks = 0;
    Outcome outcome = Outcome::Playing;

    void serialize(auto& archive) { archive(tray, found, checks, outcome); }
};

struct PerfectPlay {
    Way fewest;
    std::optional<Way> greedy;
    std::optional<Counterexample> greedy_failure;
    /// These are in the handout's order. Only `Goal::EveryWay` fills them in.
    std::vector<Way> ways;
    /// Each amount up to the puzzle's has the fewest coins that pay it, or nullopt if it is
    /// unpayable.
    std::vector<std::optional<std::int64_t>> fewest_by_amount;

    void serialize(auto& archive) {
        archive(fewest, greedy, greedy_failure, ways, fewest_by_amount);
    }
};

/// These keys are stored in saves, so they must not change.
inline constexpr std::string_view ways_kind = "ways";
inline constexpr std::string_view fewest_kind = "fewest";
inline constexpr std::string_view every_way_kind = "every-way";
inline constexpr std::string_view fewest_mode = "fewest";
inline constexpr std::string_view find_all_mode = "find-all";

struct Rules {
    using Puzzle = change::Puzzle;
    using State = change::State;
    using Move = change::Move;
    using PerfectPlay = change::PerfectPlay;

    using Check = change::Check;
    using GiveUp = change::GiveUp;
    using Arrange = change::Arrange;

    static const Way& current_answer(const State& state) { return state.tray; }

    static constexpr std::string_view solve_key = "change.solve";
    static PerfectPlay solve(const Puzzle& puzzle);

    static State start(const Puzzle& puzzle) { return {.tray = Way(puzzle.coins.size())}; }
    static Result<State> apply(const Puzzle& puzzle, const PerfectPlay& perfect, const State& state,
                               const Move& move);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) { return state.outcome; }
    static bool can_take_back(const Move& move) {
        if (const auto* arrange = std::get_if<Arrange>(&move)) return !arrange->undoes;
        return !std::holds_alternative<Check>(move) && !std::holds_alternative<GiveUp>(move);
    }
    static Assessment assess(const Session<Rules>& game);
    static Recap recap(const Session<Rules>& game, const std::stop_token& stop);

    static std::string_view kind_of(const Puzzle& puzzle) {
        return puzzle.goal == Goal::Fewest ? fewest_kind : every_way_kind;
    }
    static CodeBits to_code_bits(const Puzzle& puzzle);
    static std::optional<Puzzle> from_code_bits(CodeBits bits);
    static MoveNotation format_move(const Move& move);
    static Move parse_move(const MoveNotation& notation);
};

/// These are the rules of the list of every way to make a payment. The list has a code and is saved
/// like a game, but takes no moves.
struct Listing {
    using Puzzle = Payment;
    using State = std::monostate;
    using Move = std::monostate;

    static State start(const Payment& /*payment*/) { return {}; }
    static Result<State> apply(const Payment& /*payment*/, State /*state*/, Move /*move*/) {
        return fail("A list takes no moves.");
    }
    static Outcome outcome(const Payment& /*payment*/, State /*state*/) { return Outcome::Playing; }
    static bool can_take_back(Move /*move*/) { return false; }
    static Assessment assess(const Session<Listing>& /*list*/) { return {}; }

    static std::string_view kind_of(const Payment& /*payment*/) { return ways_kind; }
    static CodeBits to_code_bits(const Payment& payment);
    static std::optional<Payment> from_code_bits(CodeBits bits);
    static MoveNotation format_move(Move /*move*/) { return {}; }
    static Move parse_move(const MoveNotation& /*notation*/) { return {}; }
};

/// Within these limits, the tray and the list of ways fit the screen.
inline constexpr Range playable_amounts{1, 200};
inline constexpr std::size_t most_playable_coins = 9;
inline constexpr int most_ways_to_find = 12;

/// Refuses a puzzle that is too large to play, or that cannot be paid.
Result<void> playable(const Puzzle& puzzle);
/// Refuses a puzzle with this many ways if it has no way, or too many for the player to find.
Result<void> playable_with(std::int64_t ways, Goal goal);

/// Within the limits of play the number of ways fits 64 bits, so callers need no big integers.
std::int64_t count_playable_ways(Cents amount, const CoinSet& coins);

/// Returns every way, in the handout's order. Call it only for a puzzle that has few.
std::vector<Way> all_ways(const Puzzle& puzzle);

/// Deals a puzzle. For `Goal::Fewest`, always taking the largest coin is not best. For
/// `Goal::EveryWay`, there are four to six ways.
Puzzle random_puzzle(Random& random, Goal goal = Goal::Fewest);

std::vector<Level> levels();

}  // namespace parlour::change
