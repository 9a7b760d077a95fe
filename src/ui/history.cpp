#include "ui/history.hpp"

#include "games/replay.hpp"

namespace parlour::ui {
namespace {

std::vector<colour::BlindGuess> blind_guesses_in(const SavedGame& saved) {
    std::vector<colour::BlindGuess> guesses;
    if (const auto game = saved.kind == Kind::Colour ? replay<colour::Rules>(saved) : std::nullopt;
        game && !game->moves().empty()) {
        const auto* first = std::get_if<colour::Guess>(game->moves().data());
        if (first && first->mode == colour::Mode::Classic)
            guesses.push_back({first->colour, game->puzzle().secret});
    }
    // From memory the mix is in sight, so the guess says nothing of how the numbers look.
    if (const auto round =
            saved.kind == Kind::OneShot ? replay<colour::OneShot>(saved) : std::nullopt;
        round && !round->puzzle().from_memory) {
        for (const Rgb guess : round->state())
            guesses.push_back({guess, round->puzzle().secrets.at(guesses.size())});
    }
    // Sliders that were never moved are no guess at the colour.
    std::erase_if(guesses, [](const colour::BlindGuess& blind) { return blind.guess == black; });
    return guesses;
}

}  // namespace

void History::note(const SavedGame& game) {
    diary.note(game);
    const bool built_in =
        game.origin.name.starts_with("Level ") || game.origin.name.starts_with("Classic ");
    if (game.kind == Kind::Paint && built_in)
        picture_stars[game.code] = std::max(picture_stars[game.code], game.standing.stars);
    if (game.origin.name.starts_with(own_puzzle_prefix))
        own_stars[game.code] = std::max(own_stars[game.code], game.standing.stars);
    if (std::vector<colour::BlindGuess> guesses = blind_guesses_in(game); !guesses.empty()) {
        std::erase_if(blind_, [&](const GameGuesses& known) { return known.id == game.origin.id; });
        blind_.push_back({game.origin.id, std::move(guesses)});
        if (blind_.size() > recent_guesses) blind_.erase(blind_.begin());
    }
}

int History::stars_on(const paint::Board& target) const {
    const std::string code = code_of(target);
    const auto stars_in = [&](const auto& stars) {
        return stars.contains(code) ? stars.at(code) : 0;
    };
    return std::max(stars_in(picture_stars), stars_in(own_stars));
}

int History::level_stars() const {
    int stars = 0;
    for (const auto& picture : picture_stars) stars += picture.second;
    return stars;
}

std::vector<colour::BlindGuess> History::blind_guesses() const {
    std::vector<colour::BlindGuess> all;
    for (const GameGuesses& game : blind_)
        all.insert(all.end(), game.guesses.begin(), game.guesses.end());
    all.erase(all.begin(),
              all.end() - static_cast<std::ptrdiff_t>(std::min(all.size(), recent_guesses)));
    return all;
}

}  // namespace parlour::ui
