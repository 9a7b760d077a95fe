#pragma once

#include <limits>
#include "view/services.hpp"
#include "widgets/controls.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

/// A workbench fills the Workbench window with controls that edit an unsaved copy of a puzzle. It
/// never changes a game in progress, and never shows such a game's secret or its best answer.
class Workbench {
public:
    virtual ~Workbench() = default;

    /// `draw_outcome` and `draw` both draw at Dear ImGui's cursor. A compact layout keeps the
    /// outcome visible while the controls scroll.
    virtual void draw_outcome(Ui& /*ui*/) const {}
    virtual void draw(Ui& ui) = 0;
    /// Returns a new game of the edited puzzle, or the reason why there cannot be one. The error's
    /// message is empty while the puzzle is still being made. Any secret that is left to chance
    /// comes from `random`.
    virtual Result<GameRecord> game(Random random) const = 0;
};

/// Draws the label of the next control, and returns the size that the control should have.
Extent bench_row(Ui& ui, std::string_view label);
bool bench_slider(Ui& ui, Id id, std::string_view label, int& value, Range range);

struct Plot {
    std::string title;
    /// The plot has a bar for each whole number from 0 up.
    std::vector<float> values;
    std::string_view x_label;
    int current_bar = 0;  ///< This is the index of the edited puzzle's bar.
    /// The scale reaches at least this value, so that two plots can share a scale.
    float top = 0;

    /// The bar with this index is left out, because it would give away the answer to a game in
    /// progress.
    int withheld = std::numeric_limits<int>::max();
};

/// This text replaces an answer that would give away a game in progress.
inline constexpr const char* withheld_answer = "Hidden while you play it";

void bench_plot(Ui& ui, Id id, const Plot& plot);

/// Returns `game`, or an error if its puzzle is a daily, rated or set puzzle in progress. The
/// player could otherwise give up a second game of the puzzle to see its answer.
Result<GameRecord> unless_it_counts(GameRecord game, const saves::GameLog& log);

/// This text is shown when the edited puzzle is so like a daily, rated or set puzzle in progress
/// that their answers would be much the same.
inline constexpr std::string_view too_near_one_that_counts =
    "The answers are hidden while this is much like a puzzle that you are playing for a result.";

template <Game G>
struct PuzzleInPlay {
    typename G::Puzzle puzzle;
    bool counts_once = false;
};

/// Returns the puzzles of the current and the previous game of each kind, if they are unfinished.
template <Game G>
std::vector<PuzzleInPlay<G>> puzzles_in_play(const saves::GameLog& log,
                                             std::initializer_list<std::string_view> kinds) {
    std::vector<PuzzleInPlay<G>> found;
    for (const std::string_view kind : kinds) {
        for (const GameRecord* game : {log.current(kind), log.previous(kind)}) {
            if (const auto puzzle =
                    game && !game->finished() ? decode<G>(game->code) : std::nullopt)
                found.push_back({*puzzle, game->counts_once()});
        }
    }
    return found;
}

}  // namespace parlour::ui
