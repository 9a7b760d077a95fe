#pragma once

#include "engine/code.hpp"
#include "engine/practice.hpp"
#include "engine/record.hpp"
#include "engine/session.hpp"

/// These functions convert a `Session` to a `GameRecord`, and back.
namespace parlour {

template <Game G>
GameRecord unplayed(const typename G::Puzzle& puzzle, GameHeader header = {}) {
    return {std::move(header), std::string{G::kind_of(puzzle)}, encode<G>(puzzle)};
}

/// Returns a new game of the same puzzle, which counts towards neither a daily nor a rating.
inline GameRecord another_try_at(const GameRecord& game) {
    GameRecord again{{game.header.name, game.header.source}, game.kind, game.code};
    if (again.header.source.collection == rated_collection) again.header.source = {};
    if (game.header.daily || again.header.source != game.header.source)
        again.header.name += ", again";
    return again;
}

/// Returns nullopt unless the game is won and the rules can grade it.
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
GameRecord to_saved_game(const Session<G>& game, const GameHeader& header) {
    GameRecord saved = unplayed<G>(game.puzzle(), header);
    for (const auto& move : game.history())
        saved.moves += (saved.moves.empty() ? "" : " ") + to_string(G::format_move(move));
    saved.cursor = game.move_count();
    saved.assisted = game.assisted();
    saved.result = result_of(game);
    return saved;
}

/// Plays the stored moves through the rules. `game` must be a new game of the stored puzzle.
/// Returns nullopt if any move is malformed or refused, so that nothing unchecked is ever used.
template <Game G>
std::optional<Session<G>> replay(const GameRecord& saved, Session<G> game) {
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

/// Decodes the puzzle and replays the moves. This may run a solver, so do not call it while drawing
/// a frame.
template <Game G>
std::optional<Session<G>> replay(const GameRecord& saved) {
    const auto puzzle = decode<G>(saved.code);
    return puzzle ? replay(saved, Session<G>{*puzzle}) : std::nullopt;
}

}  // namespace parlour
