#include "engine/results.hpp"

#include <algorithm>

namespace parlour {

Results::Results(std::span<const GameRecord> records, const GameList& list)
    : days_(records, list), ratings_(records) {
    for (const GameRecord& game : records) {
        if (game.result.stars == 0 ||
            (!game.from<origin::Level>() && !game.from<origin::Picture>()))
            continue;
        Best& best = best_[game.header.origin];
        best = {std::max(best.stars, game.result.stars),
                std::max(best.last_won, game.last_played()), list.game_of(game.kind)};
    }
    for (const GameModule& game : list) {
        if (!game.practice || !game.practice->position_before_mistake) continue;
        mistakes_[game.practice->kind] =
            find_mistakes(latest_games(records, game.practice->kind, games_searched_for_mistakes));
    }
}

int Results::stars(const Origin& origin) const {
    const auto found = best_.find(origin);
    return found == best_.end() ? 0 : found->second.stars;
}

int Results::stars_on_levels(const GameModule& game) const {
    int total = 0;
    for (const Level& level : game.levels) total += stars(level.origin);
    return total;
}

int Results::stars_ever_won_on_levels(const GameModule& game) const {
    int total = 0;
    for (const auto& [origin, best] : best_)
        total +=
            best.game == &game && std::holds_alternative<origin::Level>(origin) ? best.stars : 0;
    return total;
}

std::optional<int> Results::next_level(const GameModule& game) const {
    const auto last_won = [this](const Level& level) {
        const auto found = best_.find(level.origin);
        return found == best_.end() ? Time::min() : found->second.last_won;
    };
    const auto count = std::ssize(game.levels);
    const auto start = std::ranges::max_element(game.levels, {}, last_won) - game.levels.begin();
    for (std::ptrdiff_t step = 0; step < count; ++step) {
        const auto index = static_cast<int>((start + step) % count);
        if (stars(game.levels[index].origin) == 0) return index;
    }
    return std::nullopt;
}

std::span<const GameRecord* const> Results::mistakes(std::string_view kind) const {
    const auto found = mistakes_.find(kind);
    if (found == mistakes_.end()) return {};
    return found->second;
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
