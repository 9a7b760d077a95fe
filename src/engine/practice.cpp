#include "engine/practice.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/numbers.hpp"

namespace parlour {
namespace {

constexpr Range rating_range{100, 3000};
/// A lead of this much makes a win ten times as likely as a loss.
constexpr double tenfold = 400;

double score_of(const GameRecord& game) {
    if (game.result.assisted || game.result.outcome != Outcome::Won) return 0;
    return (game.result.stars - 1) / 2.0;
}

/// Returns when a rated game was decided, or nullopt if it is still open.
std::optional<Time> decided_at(const GameRecord& game) {
    const std::span<const Entry> entries = until_end(game.entries);
    const auto help = std::ranges::find_if(entries, is_help, &Entry::act);
    if (help != entries.end()) return help->stamp.time;
    if (game.result.outcome == Outcome::GaveUp || game.result.stars > 0) return game.last_played();
    return std::nullopt;
}

bool made_par(const GameRecord& game) {
    return game.result.outcome == Outcome::Won && game.result.measure <= game.result.par;
}

}  // namespace

int difficulty_by_chance(double chance) {
    // A newcomer is taken to weigh about three hasty tries before checking one.
    constexpr double even_chance = 0.2;
    const double odds_against = (1 - std::min(chance, 0.99)) / std::max(chance, 1e-6);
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

Ratings::Ratings(std::span<const GameRecord> games) {
    std::vector<std::pair<Time, const GameRecord*>> decided;
    for (const GameRecord& game : games) {
        if (const auto time = game.from<origin::Rated>() ? decided_at(game) : std::nullopt)
            decided.emplace_back(*time, &game);
    }
    std::ranges::sort(decided, [](const auto& one, const auto& other) {
        if (one.first != other.first) return one.first < other.first;
        return played_before(*one.second, *other.second);
    });

    std::map<std::string_view, std::string_view> last_codes;
    for (const auto& [time, game] : decided) {
        const int difficulty = game->from<origin::Rated>()->difficulty;
        const auto [change, is_first_branch] = changes_.try_emplace({game->header.id, difficulty});
        // 0.2.0 stored a second go at a rated puzzle as another rated game, and did not count it.
        if (!is_first_branch || std::exchange(last_codes[game->kind], game->code) == game->code)
            continue;
        Elo& elo = kinds_[game->kind];
        const Elo before = std::exchange(elo, elo.after(difficulty, score_of(*game)));
        change->second = elo.rating - before.rating;
    }
}

Elo Ratings::of(std::string_view kind) const {
    const auto found = kinds_.find(kind);
    return found == kinds_.end() ? Elo{} : found->second;
}

std::optional<int> Ratings::change_by(const GameRecord& game) const {
    const auto* rated = game.from<origin::Rated>();
    const auto found = rated ? changes_.find({game.header.id, rated->difficulty}) : changes_.end();
    return found == changes_.end() ? std::nullopt : std::optional{found->second};
}

std::vector<const GameRecord*> find_mistakes(std::span<const GameRecord* const> games) {
    std::vector<const GameRecord*> mistakes;
    std::set<std::string_view> won_on_par;
    for (const GameRecord* played : games) {
        const GameRecord& game = *played;
        if (!game.finished() || !game.result.par) continue;
        std::erase_if(mistakes,
                      [&](const GameRecord* earlier) { return earlier->code == game.code; });
        if (made_par(game)) won_on_par.insert(game.code);
        if (!won_on_par.contains(game.code)) mistakes.push_back(&game);
    }
    return mistakes;
}

}  // namespace parlour
