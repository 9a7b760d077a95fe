#include "engine/results.hpp"

#include <algorithm>

namespace parlour {

Results::Results(std::span<const GameRecord> records, const GameList& list)
    : days_(records, list), ratings_(records) {
    for (const GameRecord& game : records) {
        if (!game.from<origin::Level>() && !game.from<origin::Picture>()) continue;
        int& most = stars_[game.header.origin];
        most = std::max(most, game.result.stars);
    }
    for (const GameModule& game : list) {
        if (!game.practice) continue;
        mistakes_[game.practice->kind] =
            find_mistakes(latest_games(records, game.practice->kind, games_searched_for_mistakes));
    }
}

int Results::stars(const Origin& origin) const {
    const auto found = stars_.find(origin);
    return found == stars_.end() ? 0 : found->second;
}

int Results::stars_in(origin::Level::Series series) const {
    int total = 0;
    for (const auto& [origin, won] : stars_) {
        const auto* level = std::get_if<origin::Level>(&origin);
        if (level && level->series == series) total += won;
    }
    return total;
}

int Results::stars_on_ladder(const GameModule& game) const {
    int total = 0;
    for (const Stage& stage : game.ladder) total += stars(game.origin_of(stage));
    return total;
}

std::span<const GameRecord* const> Results::mistakes(std::string_view kind) const {
    return mistakes_.at(kind);
}

std::vector<const GameRecord*> latest_games(std::span<const GameRecord> records,
                                            std::string_view kind, int most) {
    std::vector<const GameRecord*> games;
    for (const GameRecord& game : records) {
        if (game.kind == kind && !game.entries.empty()) games.push_back(&game);
    }
    const auto end = games.begin() + std::min<std::ptrdiff_t>(most, std::ssize(games));
    std::ranges::partial_sort(games, end, [](const GameRecord* one, const GameRecord* other) {
        return played_before(*other, *one);
    });
    return {std::make_reverse_iterator(end), games.rend()};
}

}  // namespace parlour
