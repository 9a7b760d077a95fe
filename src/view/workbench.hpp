#pragma once

#include <limits>
#include "view/services.hpp"
#include "widgets/controls.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

/// The contents of the Workbench window: controls that edit an unsaved copy of a puzzle. It never
/// changes a game in play, and never shows such a game's secret or its best answer.
class Workbench {
public:
    virtual ~Workbench() = default;

    /// Both are at Dear ImGui's cursor. A phone keeps the first in sight while the second scrolls.
    virtual void draw_outcome(Ui& /*ui*/) const {}
    virtual void draw(Ui& ui) = 0;
    /// A new game of the copy, or why there can be none. There is no reason while it is being made.
    /// Any secret that is left to chance comes from `random`.
    virtual Result<SavedGame> game(Random random) const = 0;
};

/// Labels the next of the Workbench's controls, and gives its size.
Extent bench_row(Ui& ui, std::string_view label);
bool bench_slider(Ui& ui, Id id, std::string_view label, int& value, Range range);

struct Plot {
    std::string title;
    /// A bar for each whole number from 0 up.
    std::vector<float> values;
    std::string_view x_label;  ///< What those numbers are.
    int current_bar = 0;       ///< The one that the copy has.
    float top = 0;  ///< At least this is the scale's top, so that two plots can share one.

    /// A bar that would answer a game in play, and is left out.
    int withheld = std::numeric_limits<int>::max();
};

/// Stands for such an answer in words.
inline constexpr const char* withheld_answer = "Hidden while you play it";

void bench_plot(Ui& ui, Id id, const Plot& plot);

/// A second game of a daily puzzle in play could be given up for its answer.
Result<SavedGame> unless_daily_in_play(SavedGame game, const saves::GameLog& log);

/// For a copy that is much like a daily puzzle in play, whose answer would be much the same.
inline constexpr std::string_view too_near_a_daily =
    "The answers are hidden while this is much like the daily puzzle that you are playing.";

template <Game G>
struct PuzzleInPlay {
    typename G::Puzzle puzzle;
    bool daily = false;
};

/// The unfinished games of those kinds that are at hand.
template <Game G>
std::vector<PuzzleInPlay<G>> puzzles_in_play(const saves::GameLog& log,
                                             std::initializer_list<std::string_view> kinds) {
    std::vector<PuzzleInPlay<G>> found;
    for (const std::string_view kind : kinds) {
        for (const SavedGame* game : {log.current(kind), log.previous(kind)}) {
            if (const auto puzzle =
                    game && !game->finished() ? decode<G>(game->code) : std::nullopt)
                found.push_back({*puzzle, game->header.daily.has_value()});
        }
    }
    return found;
}

}  // namespace parlour::ui
