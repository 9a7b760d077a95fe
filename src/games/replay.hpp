#pragma once

#include "games/code.hpp"
#include "games/notation.hpp"
#include "games/saved_game.hpp"
#include "games/session.hpp"

namespace parlour {

/// The standing counts moves, in the kind's first mode; the caller knows the rest.
template <Game G>
SavedGame write_down(const Session<G>& session, const Origin& origin) {
    SavedGame saved = SavedGame::unplayed(session.puzzle(), origin);
    for (const auto& move : session.history())
        saved.moves += (saved.moves.empty() ? "" : " ") + to_string(note_of(move));
    saved.cursor = static_cast<int>(session.moves().size());
    saved.assisted = session.assisted();
    saved.standing = {session.outcome(), saved.cursor, saved.cursor};
    saved.standing.mode = mode_of(saved.kind, false);
    return saved;
}

/// Plays the stored moves through the rules. None if it is another sort of game, or if any move is
/// malformed or refused, so that nothing unchecked is ever used.
template <Game G>
std::optional<Session<G>> replay(const SavedGame& saved) {
    const Result<AnyPuzzle> decoded = decode(saved.code);
    const auto* puzzle = decoded ? std::get_if<typename G::Puzzle>(&*decoded) : nullptr;
    if (!puzzle) return std::nullopt;
    Session<G> session{*puzzle};
    for (std::string_view rest = saved.moves; !rest.empty();) {
        const std::string_view text = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
        typename G::Move move{};
        read_note(parse_note(text).value_or(Note{}), move);
        if (to_string(note_of(move)) != text || !session.play(move)) return std::nullopt;
    }
    while (std::ssize(session.moves()) > saved.cursor && session.can_undo()) session.undo();
    if (std::ssize(session.moves()) != saved.cursor) return std::nullopt;
    if (saved.assisted) session.mark_assisted();
    return session;
}

}  // namespace parlour
