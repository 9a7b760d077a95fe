#include "games/knapsack/view/screens.hpp"

#include "games/knapsack/view/balls.hpp"
#include "games/knapsack/view/sack.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

void draw_knapsack_emblem(const Painter& paint, Rect square) {
    art::draw_sack(paint, square.part(0.02F, 0, 0.84F, 0.97F));
    art::draw_ball(paint, square.at(0.82F, 0.82F), square.width * 0.18F, ball_colour(1));
}

ShellRequest best_table_example(const Services& services) {
    const knapsack::Puzzle puzzle = knapsack::parse_puzzle("9 7 7 2", "6 5 5 1", "10").value();
    return Show{make_best_table(services, puzzle, fill_table(puzzle).value()),
                services.games.game_of(knapsack::weights_kind)};
}

constexpr std::array knapsack_tools{Tool{Tool::Purpose::StepThrough, "Dynamic programming",
                                         "Watch a table find the best sack.", best_table_example}};

}  // namespace

const GameViews knapsack_views{draw_knapsack_emblem, make_knapsack_workbench, knapsack_tools};

}  // namespace parlour::ui
