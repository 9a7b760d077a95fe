#include "games/change/view/screens.hpp"

namespace parlour::ui {
namespace {

void draw_change_emblem(const Painter& paint, Rect square) {
    art::draw_coin(paint, square.part(0, 0.02F, 0.62F, 0.62F), 25, change::Currency::Us);
    art::draw_coin(paint, square.part(0.04F, 0.48F, 0.54F, 0.54F), 1, change::Currency::Us);
    art::draw_coin(paint, square.part(0.38F, 0.26F, 0.62F, 0.62F), 10, {});
}

ShellRequest recursion_example(const Services& services) {
    const change::Payment payment{11, change::CoinSet{{10, 5, 1}}};
    return Show{make_recursion_view(services, payment, change::trace_both_ways(payment).value()),
                services.games.game_of(change::ways_kind)};
}

ShellRequest table_example(const Services& services) {
    return Show{make_fewest_table(services, ChangeGame{{6, change::CoinSet{{4, 3, 1}}}}),
                services.games.game_of(change::ways_kind)};
}

constexpr std::array change_tools{
    Tool{Tool::Purpose::Teach, "Ways to make change", "List every way, for any amount and coins.",
         [](const Services& /*services*/) -> ShellRequest { return FreePlay{change::ways_kind}; }},
    Tool{Tool::Purpose::StepThrough, "Recursion", "Watch makeChange list every way to pay.",
         recursion_example},
    Tool{Tool::Purpose::StepThrough, "Fewest coins", "Watch a table beat the greedy way.",
         table_example}};

}  // namespace

const GameViews change_views{draw_change_emblem, make_change_workbench, change_tools};

}  // namespace parlour::ui
