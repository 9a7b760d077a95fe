#include "engine/practice.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"

namespace parlour {
namespace {

constexpr Range rating_range{100, 3000};
/// A lead of this much makes a win ten times as likely as a loss.
constexpr double tenfold = 400;

double score_of(const GameRecord& game) {
    if (game.assisted || game.result.outcome != Outcome::Won) return 0;
    return (game.result.stars - 1) / 2.0;
}

bool made_par(const GameRecord& game) {
    return game.result.outcome == Outcome::Won && game.result.measure <= game.result.par;
}

}  // namespace

int difficulty_by_chance(double chance) {
    // A newcomer is taken to weigh about three hasty tries before checking one.
    constexpr double even_chance = 0.2;
    const double odds_against = (1 - std::min(chance, 0.99)) / std::max(chance, 1e-5);
    return Elo{}.rating +
           static_cast<int>(
               std::lround(tenfold * std::log10(odds_against * even_chance / (1 - even_chance))));
}

RatedPuzzle nearest_to(int rating, const std::function<RatedPuzzle()>& deal, int most_tries) {
    constexpr int near_enough = 40;
    const auto miss = [&](const RatedPuzzle& puzzle) {
        return std::abs(puzzle.difficulty - rating);
    };
    RatedPuzzle nearest = deal();
    for (int tries = 1; tries < most_tries && miss(nearest) > near_enough; ++tries) {
        if (RatedPuzzle other = deal(); miss(other) < miss(nearest)) nearest = std::move(other);
    }
    return nearest;
}

Elo Elo::after(int difficulty, double score) const {
    // The first games move the rating most, since it starts as a guess.
    const int stake = std::max(32, 128 - 8 * games);
    const double expected = 1 / (1 + std::pow(10.0, (difficulty - rating) / tenfold));
    const std::int64_t moved = rating + std::lround(stake * (score - expected));
    return {static_cast<int>(std::clamp(moved, rating_range.low, rating_range.high)), games + 1};
}

void EloHistory::add(const GameRecord& game) {
    if (game.header.source.collection != rated_collection) return;
    const auto difficulty = parse_whole(game.header.source.item, "", {0, 2 * rating_range.high});
    // A picture can be finished before its par, and so its stars, are known.
    const bool settled =
        game.assisted || game.result.outcome == Outcome::GaveUp || game.result.stars > 0;
    if (!difficulty || !settled) return;
    OfKind& history = kinds_[game.kind];
    // A win that is undone and played differently is a second game of the same puzzle.
    if (!history.counted.insert(game.header.id).second || history.last_code == game.code) return;
    history.last_code = game.code;
    history.before = history.now;
    history.now = history.now.after(static_cast<int>(*difficulty), score_of(game));
}

Elo EloHistory::rating(std::string_view kind) const {
    const auto found = kinds_.find(kind);
    return found == kinds_.end() ? Elo{} : found->second.now;
}

std::optional<int> EloHistory::change_by(std::string_view kind, std::string_view code) const {
    const auto found = kinds_.find(kind);
    if (found == kinds_.end() || found->second.last_code != code) return std::nullopt;
    return found->second.now.rating - found->second.before.rating;
}

std::vector<const GameRecord*> find_mistakes(std::span<const GameRecord> games,
                                             std::string_view kind) {
    std::vector<const GameRecord*> mistakes;
    std::set<std::string_view> won_on_par;
    for (const GameRecord& game : games) {
        if (game.kind != kind || !game.finished() || !game.result.par) continue;
        std::erase_if(mistakes,
                      [&](const GameRecord* earlier) { return earlier->code == game.code; });
        if (made_par(game)) won_on_par.insert(game.code);
        if (!won_on_par.contains(game.code)) mistakes.push_back(&game);
    }
    return mistakes;
}

}  // namespace parlour
