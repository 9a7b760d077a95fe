#pragma once

#include <memory>
#include <vector>

#include "base/text.hpp"
#include "engine/replay.hpp"

namespace parlour {

namespace ui {
class PlayView;
struct Services;
}  // namespace ui

/// Says what a kind's results are compared with.
enum class Scoring {
    None,  ///< There is no winning, as in a sketch pad.
    AgainstPar,
    FirstCheck,  ///< Par is always one check, and is not shown.
    Points,
};

/// A mode is a variant of a kind whose statistics are kept separately.
struct ResultMode {
    std::string_view key;
    std::string_view name;
};

/// A kind is one way to play a game. Only one game of each kind is in progress at a time.
struct Kind {
    std::string_view key;
    std::string_view name;  ///< Free play's switch calls it this.
    std::unique_ptr<ui::PlayView> (*make_view)(const ui::Services& services) = nullptr;
    Scoring scoring = Scoring::None;
    /// These are the singular and plural of what `GameResult::measure` counts.
    std::string_view unit;
    std::string_view units;
    std::vector<ResultMode> modes;
    /// `GameLog` keeps this many past games in memory, for a view that uses them.
    int remembered = 0;
    /// This is true if the kind has so few puzzles that a code recurs by chance. Meeting a code
    /// again then gives no answer away.
    bool codes_recur = false;
    /// This is true if only a win on par shows the answer, so that a worse win leaves it to be
    /// found.
    bool hides_par = false;
    /// This is true if the measure is money.
    bool in_dollars = false;
    /// The window shows the three-star target as par. This is set if results store another figure.
    int (*shown_par)(int stored) = nullptr;

    /// The next three are the rules with their types erased. `kind_with_rules` sets them.
    std::optional<GameRecord> (*read_code)(std::string_view code) = nullptr;
    /// Returns the result that the record's entries give, or nullopt if the rules refuse any.
    std::optional<GameResult> (*replayed)(const GameRecord& record) = nullptr;
    /// The record must replay.
    Recap (*recap)(const GameRecord& record, const std::stop_token& stop) = nullptr;

    /// Returns a measure as in "9" or "$9".
    std::string figure(int measure) const {
        return fmt::format("{}{}", in_dollars ? "$" : "", measure);
    }
    /// Returns a measure as in "9 moves" or "$9".
    std::string in_words(int measure) const {
        return in_dollars ? figure(measure) : count_of(measure, unit, units);
    }

    /// Returns whether a game that came to this result has shown its answer.
    bool shows_answer(const GameResult& result) const {
        if (result.outcome != Outcome::Won) return result.outcome == Outcome::GaveUp;
        return !hides_par || result.measure <= result.par;
    }

    std::string_view mode_name(std::string_view mode) const {
        const auto found = std::ranges::find(modes, mode, &ResultMode::key);
        return found == modes.end() ? mode : found->name;
    }
};

template <Game G>
Kind kind_with_rules(Kind kind) {
    kind.read_code = [](std::string_view code) {
        const auto puzzle = decode<G>(code);
        return puzzle ? std::optional{unplayed<G>(*puzzle)} : std::nullopt;
    };
    kind.replayed = [](const GameRecord& record) -> std::optional<GameResult> {
        const std::optional<Session<G>> game = replay<G>(record);
        const auto later = std::span{record.entries}.subspan(until_end(record.entries).size());
        if (!game || !replay(later, *game)) return std::nullopt;
        return result_of(*game, record.entries);
    };
    kind.recap = [](const GameRecord& record, const std::stop_token& stop) {
        const Session<G> game = replay<G>(record).value();
        if constexpr (requires { G::recap(game, stop); }) {
            return G::recap(game, stop);
        } else {
            Recap moves;
            moves.reserve(game.moves().size());
            for (const typename G::Move& move : game.moves())
                moves.push_back({entry_of<G>(move).move, Square::Unjudged});
            return moves;
        }
    };
    return kind;
}

}  // namespace parlour
