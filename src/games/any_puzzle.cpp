#include "games/any_puzzle.hpp"

#include "games/paint/rules/generator/generator.hpp"

namespace parlour {

Kind kind_of(const AnyPuzzle& puzzle) {
    if (const auto* picture = std::get_if<paint::Puzzle>(&puzzle))
        return picture->target ? Kind::Paint : Kind::Free;
    if (const auto* coins = std::get_if<change::Puzzle>(&puzzle))
        return coins->goal == change::Goal::Fewest ? Kind::Fewest : Kind::EveryWay;
    if (const auto* sack = std::get_if<knapsack::Puzzle>(&puzzle))
        return sack->weighted() ? Kind::Weights : Kind::TopFew;
    if (std::holds_alternative<colour::Puzzle>(puzzle)) return Kind::Colour;
    if (std::holds_alternative<colour::OneShot::Puzzle>(puzzle)) return Kind::OneShot;
    return std::holds_alternative<ball::Puzzle>(puzzle) ? Kind::Ball : Kind::Ways;
}

AnyPuzzle deal(GameId game, Random random, const DealOptions& options) {
    switch (game) {
        case GameId::Colour: return colour::random_puzzle(random, colour::Level::Relaxed);
        case GameId::Ball: return ball::random_puzzle(random, options.boxes, options.sly);
        case GameId::Change: return change::random_puzzle(random);
        case GameId::Knapsack: return knapsack::random_weighted_puzzle(random);
        case GameId::Paint: break;
    }
    // Drawn even when a par is given, so that a seed's picture depends on the par alone.
    const int usual_par = random.between(6, 12);
    return paint::Puzzle{paint::handout_size,
                         paint::generate(random, options.par.value_or(usual_par))};
}

}  // namespace parlour
