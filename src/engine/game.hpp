#pragma once

#include <concepts>
#include <optional>
#include <stop_token>
#include <string_view>

#include "base/result.hpp"
#include "engine/code_bits.hpp"
#include "engine/notation.hpp"
#include "engine/recap.hpp"
#include "engine/stars.hpp"

namespace parlour {

enum class Outcome { Playing, Won, GaveUp };

/// An assessment is what the rules make of a game so far. Stars and statistics come from it alone.
struct Assessment {
    std::string_view mode;  ///< This is a key from `Kind::modes`.
    int measure = 0;        ///< This is counted in `Kind::unit`.
    std::optional<int> par;
    std::optional<Grade> grade;  ///< The game would earn this grade if it were won now.
    std::optional<int> moves;  ///< This overrides the move count, if not every move counts as one.
};

template <class G>
class Session;

/// A game's rules are plain types, and pure functions over them.
///
/// Rules that need a solver's answer also have a type `PerfectPlay` and a function `solve(puzzle)`,
/// which is run as a job before play begins. Their `apply` may take that answer after the puzzle.
///
/// Rules that can judge moves also have `recap(game, stop)`, which may be slow.
template <class G>
concept Game = requires(const typename G::Puzzle& puzzle, const typename G::State& state,
                        const typename G::Move& move, const Session<G>& game, CodeBits bits,
                        const MoveNotation& notation) {
    { G::start(puzzle) } -> std::same_as<typename G::State>;
    /// `G::apply(puzzle, state, move)` returns the next state, or the reason for refusing the move.
    { G::outcome(puzzle, state) } -> std::same_as<Outcome>;
    /// Returns false for a move that reveals something, such as a guess.
    { G::can_take_back(move) } -> std::same_as<bool>;
    { G::assess(game) } -> std::same_as<Assessment>;

    /// Returns the key of the puzzle's `Kind`.
    { G::kind_of(puzzle) } -> std::same_as<std::string_view>;
    /// A code's layout never changes: a new layout takes a new letter.
    { G::to_code_bits(puzzle) } -> std::same_as<CodeBits>;
    /// Returns nullopt for another game's letter, and for a puzzle that is not safe to play.
    { G::from_code_bits(bits) } -> std::same_as<std::optional<typename G::Puzzle>>;
    { G::format_move(move) } -> std::same_as<MoveNotation>;
    /// Returns some move even for malformed notation. `replay` detects that case by formatting the
    /// move again and comparing.
    { G::parse_move(notation) } -> std::same_as<typename G::Move>;
};

template <class G>
concept SolvedBeforePlay = requires(const typename G::Puzzle& puzzle) {
    { G::solve(puzzle) } -> std::same_as<typename G::PerfectPlay>;
};

}  // namespace parlour
