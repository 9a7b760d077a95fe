#include "engine/deal.hpp"

#include "engine/daily.hpp"

namespace parlour {
namespace {

struct Dealer {
    const GameModule& game;

    Result<GameRecord> operator()(const DealPuzzle::Seeded& wanted) const {
        if (!wanted.seed.empty()) return seeded_puzzle(game, wanted.seed, wanted.options);
        Result<GameRecord> example = game.deal(Random::unpredictable(), wanted.options);
        if (example && example->header.name.empty()) example->header.name = "Your example";
        return example;
    }

    GameRecord operator()(const DealPuzzle::Daily& wanted) const {
        return daily_puzzle({&game, wanted.challenge}, wanted.date);
    }

    GameRecord operator()(DealPuzzle::OfStage wanted) const {
        const Stage& stage = game.ladder[wanted.index];
        GameRecord dealt = stage.deal(wanted.random);
        dealt.header = {fmt::format("Stage {} · {}", wanted.index + 1, stage.name),
                        game.origin_of(stage)};
        return dealt;
    }

    GameRecord operator()(DealPuzzle::Rated wanted) const {
        auto [dealt, difficulty] = game.practice->deal_near(wanted.random, wanted.rating);
        dealt.header = {fmt::format("Rated {}", difficulty), origin::Rated{difficulty}};
        return dealt;
    }

    GameRecord operator()(const DealPuzzle::Retry& wanted) const {
        GameRecord position = game.practice->position_before_mistake(wanted.lost);
        position.header = {"Second chance", origin::Retry{}};
        // The position reveals which of the player's moves were sound.
        return helped(position);
    }
};

}  // namespace

Result<GameRecord> DealPuzzle::run(const GameList& games) const {
    return std::visit<Reply>(Dealer{*games.find(game)}, wanted);
}

}  // namespace parlour
