#pragma once

#include "engine/code.hpp"
#include "engine/practice.hpp"
#include "engine/saved_game.hpp"
#include "engine/session.hpp"

/// From a game in play to a `SavedGame`, and back.
namespace parlour {

template <Game G>
SavedGame unplayed(const typename G::Puzzle& puzzle, GameHeader header = {}) {
    return {std::move(header), std::string{G::kind_of(puzzle)}, encode<G>(puzzle)};
}

/// A new game of the same puzzle, which counts for no day and no rating.
inline SavedGame another_try_at(const SavedGame& game) {
    SavedGame again{{game.header.name, game.header.source}, game.kind, game.code};
    if (again.header.source.collection == rated_collection) again.header.source = {};
    if (game.header.daily || again.header.source != game.header.source)
        again.header.name += ", again";
    return again;
}

/// None unless it is won, and the rules can say how well.
template <Game G>
std::optional<Stars> stars_of(const Session<G>& game) {
    const std::optional<Grade> grade =
        game.outcome() == Outcome::Won ? G::assess(game).grade : std::nullopt;
    return grade ? std::optional{Stars{*grade, game.assisted()}} : std::nullopt;
}

template <Game G>
GameResult result_of(const Session<G>& game) {
    const Assessment assessment = G::assess(game);
    const std::optional<Stars> stars = stars_of(game);
    return {game.outcome(),
            assessment.moves.value_or(game.move_count()),
            assessment.measure,
            assessment.par,
            stars ? stars->count() : 0,
            std::string{assessment.mode}};
}

template <Game G>
SavedGame to_saved_game(const Session<G>& game, const GameHeader& header) {
    SavedGame saved = unplayed<G>(game.puzzle(), header);
    for (const auto& move : game.history())
        saved.moves += (saved.moves.empty() ? "" : " ") + to_string(G::format_move(move));
    saved.cursor = game.move_count();
    saved.assisted = game.assisted();
    saved.result = result_of(game);
    return saved;
}

/// Plays the stored moves through the rules, on a new game of the stored puzzle. None if any move
/// is malformed or refused, so that nothing unchecked is ever used.
template <Game G>
std::optional<Session<G>> replay(const SavedGame& saved, Session<G> game) {
    for (std::string_view rest = saved.moves; !rest.empty();) {
        const std::string_view text = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
        const typename G::Move move = G::parse_move(parse_notation(text).value_or(MoveNotation{}));
        if (to_string(G::format_move(move)) != text || !game.play(move)) return std::nullopt;
    }
    while (game.move_count() > saved.cursor && game.can_undo()) game.undo();
    if (game.move_count() != saved.cursor) return std::nullopt;
    if (saved.assisted) game.set_assisted();
    return game;
}

/// The same, from the code. It solves the puzzle if the rules need that, so it is not for a frame.
template <Game G>
std::optional<Session<G>> replay(const SavedGame& saved) {
    const auto puzzle = decode<G>(saved.code);
    return puzzle ? replay(saved, Session<G>{*puzzle}) : std::nullopt;
}

}  // namespace parlour
