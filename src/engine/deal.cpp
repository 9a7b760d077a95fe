#include "engine/deal.hpp"

#include <algorithm>

#include "engine/daily.hpp"
#include "engine/shared_game.hpp"

namespace parlour {
namespace {

struct Dealer {
    const GameList& games;
    const GameModule& game;

    Result<GameRecord> operator()(const DealPuzzle::Seeded& wanted) const {
        if (!wanted.seed.empty()) return seeded_puzzle(game, wanted.seed, wanted.options);
        Result<GameRecord> example = game.deal(Random::unpredictable(), wanted.options);
        if (example && example->header.name.empty()) example->header.name = "Your example";
        return example;
    }

    GameRecord operator()(const DealPuzzle::Daily& wanted) const {
        return daily_puzzle(game, wanted.date);
    }

    Result<GameRecord> operator()(const DealPuzzle::Shared& wanted) const {
        const GameRecord theirs = read_shared_game(wanted.code, games).value().game;
        const std::optional<GameResult> result = games.find_kind(theirs.kind)->replayed(theirs);
        if (!result || result->outcome == Outcome::Playing)
            return fail("The moves in that link do not finish its puzzle, so it was not opened.");
        if (wanted.day) {
            GameRecord daily = daily_puzzle(game, *wanted.day);
            if (daily.code == theirs.code) return daily;
        }
        return GameRecord{{"From a friend"}, theirs.kind, theirs.code};
    }

    GameRecord operator()(DealPuzzle::OfLevel wanted) const {
        const Level& level = game.levels.at(wanted.index);
        GameRecord dealt = level.deal(wanted.random);
        dealt.header = {game.level_name(wanted.index), level.origin};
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
    return std::visit<Reply>(Dealer{games, *games.find(game)}, wanted);
}

ListLevels::Reply ListLevels::run(const GameList& games) const {
    const std::vector<Level>& levels = games.find(game)->levels;
    Reply codes(levels.size());
    std::ranges::transform(levels, codes.begin(), [](const Level& level) {
        Random unused{0};
        return level.origin.series == origin::Level::Series::Dealt ? "" : level.deal(unused).code;
    });
    return codes;
}

}  // namespace parlour
