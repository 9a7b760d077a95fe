#pragma once

#include "engine/code.hpp"
#include "engine/record.hpp"
#include "engine/session.hpp"

/// These functions convert a `Session` to a `GameRecord`, and back.
namespace parlour {

template <Game G>
GameRecord unplayed(const typename G::Puzzle& puzzle, GameHeader header = {}) {
    return {std::move(header), std::string{G::kind_of(puzzle)}, encode<G>(puzzle)};
}

template <Game G>
Entry entry_of(const typename G::Move& move) {
    return {Act::Move, to_string(G::format_move(move))};
}

/// Returns nullopt unless the game is won and the rules can grade it.
template <Game G>
std::optional<Stars> stars_of(const Session<G>& game, std::span<const Entry> entries) {
    const std::optional<Grade> grade =
        game.outcome() == Outcome::Won ? G::assess(game).grade : std::nullopt;
    return grade ? std::optional{Stars{*grade, is_assisted(entries)}} : std::nullopt;
}

/// `game` must be as the entries leave it, or as it was at their end if they have one.
template <Game G>
GameResult result_of(const Session<G>& game, std::span<const Entry> entries) {
    const Assessment assessment = G::assess(game);
    const std::optional<Stars> stars = stars_of(game, entries);
    return {has_act(entries, Act::GiveUp) ? Outcome::GaveUp : game.outcome(),
            assessment.moves.value_or(game.move_count()),
            assessment.measure,
            assessment.par,
            stars ? stars->count() : 0,
            std::string{assessment.mode},
            is_assisted(entries)};
}

/// Adds an entry that has just happened in `game`, and scores the record if that ends it.
template <Game G>
void add_entry(GameRecord& record, Entry entry, const Session<G>& game) {
    record.entries.push_back(std::move(entry));
    if (record.finished()) return;
    record.result = result_of(game, record.entries);
    if (record.finished()) record.entries.push_back({Act::End});
}

/// Returns the record of a game in which the session's moves were played, and nothing else
/// happened.
template <Game G>
GameRecord record_of(const Session<G>& game, const GameHeader& header = {}) {
    GameRecord record = unplayed<G>(game.puzzle(), header);
    for (const auto& move : game.moves()) record.entries.push_back(entry_of<G>(move));
    record.result = result_of(game, record.entries);
    if (record.finished()) record.entries.push_back({Act::End});
    return record;
}

/// Plays entries through the rules, on from `game`. Returns nullopt if any is malformed or refused,
/// so that nothing unchecked is ever used.
template <Game G>
std::optional<Session<G>> replay(std::span<const Entry> entries, Session<G> game) {
    for (const Entry& entry : entries) {
        if (entry.act == Act::Move) {
            const typename G::Move move =
                G::parse_move(parse_notation(entry.move).value_or(MoveNotation{}));
            if (!entry_of<G>(move).same_as(entry) || !game.play(move)) return std::nullopt;
        } else if (entry.act == Act::Undo) {
            if (!game.can_undo()) return std::nullopt;
            game.undo();
        } else if (entry.act == Act::Redo) {
            if (!game.can_redo()) return std::nullopt;
            game.redo();
        }
    }
    return game;
}

/// Decodes the puzzle, and replays the game to its end or its latest entry. This may run a solver,
/// so do not call it while drawing a frame.
template <Game G>
std::optional<Session<G>> replay(const GameRecord& record) {
    const auto puzzle = decode<G>(record.code);
    return puzzle ? replay(until_end(record.entries), Session<G>{*puzzle}) : std::nullopt;
}

}  // namespace parlour
