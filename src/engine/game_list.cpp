#include "engine/game_list.hpp"

#include "base/text.hpp"
#include "engine/code_digits.hpp"
#include "engine/shared_game.hpp"

namespace parlour {

const GameModule* GameList::find(std::string_view name) const {
    const std::string key = lower_case(name);
    for (const GameModule& game : games_) {
        if (!key.empty() && (game.key == key || game.other_spelling == key)) return &game;
    }
    return nullptr;
}

const GameModule* GameList::game_of(std::string_view kind) const {
    for (const GameModule& game : games_) {
        if (std::ranges::count(game.kinds, kind, &Kind::key) > 0) return &game;
    }
    return nullptr;
}

const Kind* GameList::find_kind(std::string_view kind) const {
    const GameModule* game = game_of(kind);
    return game ? &*std::ranges::find(game->kinds, kind, &Kind::key) : nullptr;
}

std::string_view address_of_link(std::string_view link) {
    link = trim(link);
    if (has_whole_code(link)) return link;
    // "#FF8800" is no link.
    const std::size_t hash = link.rfind('#');
    return hash == 0 || hash == std::string_view::npos ? link : link.substr(hash + 1);
}

Result<GameRecord> GameList::read_code(std::string_view code) const {
    const Result<CodeBits> bits = CodeBits::parse(address_of_link(code));
    if (!bits) return fail(bits.error());
    const std::string bare =
        bits->letter() == shared_game_letter ? CodeBits{*bits}.take_code() : bits->text();
    for (const GameModule& game : games_) {
        for (const Kind& kind : game.kinds) {
            std::optional<GameRecord> fresh = kind.read_code(bare);
            if (!fresh) continue;
            fresh->header.name = "From a code";
            return *fresh;
        }
    }
    return fail(
        "That code is not a puzzle that this version of Parlour knows. It may need a newer one.");
}

std::unique_ptr<Exercise> GameList::exercise(std::string_view code) const {
    const GameRecord puzzle = read_code(code).value();
    const GameModule& game = *game_of(puzzle.kind);
    return game.exercise ? game.exercise(puzzle.code) : nullptr;
}

Result<GameRecord> seeded_puzzle(const GameModule& game, std::string_view seed,
                                 const DealOptions& options) {
    Result<GameRecord> dealt = game.deal(Random::from_text(seed), options);
    if (dealt) dealt->header = {fmt::format("Seed {}", seed)};
    return dealt;
}

}  // namespace parlour
