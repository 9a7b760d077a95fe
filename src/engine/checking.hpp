#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <string>
#include <variant>
#include "engine/session.hpp"

/// These helpers serve games in which the player builds an answer and then checks it. Such a game's
/// `State` counts `checks`, and its rules name the moves `Check`, `GiveUp` and `Arrange`.
namespace parlour {

/// This move replaces the player's whole answer.
template <class Answer>
struct Arrange {
    Answer answer;
    /// This is true if the move acts as an undo. A real undo cannot go back past a check, because
    /// the check must still count.
    bool undoes = false;
};

/// Returns the state at the player's first check. If they never checked, it returns the last state
/// that was still in play.
template <class G>
const typename G::State& first_answer(const Session<G>& game) {
    const auto checked = std::ranges::find(game.states(), 1, &G::State::checks);
    if (checked != game.states().end()) return *checked;
    return game.states()[game.move_count() - (game.playing() ? 0 : 1)];
}

/// Returns the move that reverts the last change to the answer, or nullopt if nothing is left to
/// revert.
template <class G>
std::optional<typename G::Arrange> undo_past_check(const Session<G>& game) {
    for (int index = game.move_count(), undone = 0; game.playing() && index-- > 0;) {
        const typename G::Move& move = game.moves()[index];
        if (std::holds_alternative<typename G::Check>(move)) continue;
        const auto* arranged = std::get_if<typename G::Arrange>(&move);
        undone += arranged && arranged->undoes ? 1 : -1;
        if (undone < 0) return typename G::Arrange{G::current_answer(game.states()[index]), true};
    }
    return std::nullopt;
}

/// Recaps a game, in which only checks are scored. `describe(move, after)` puts any other change
/// to the answer into words.
template <class G>
Recap recap_of_checks(const Session<G>& game, const auto& describe) {
    Recap recap(game.moves().size());
    for (std::size_t index = 0; index < recap.size(); ++index) {
        const typename G::Move& move = game.moves()[index];
        const typename G::State& after = game.states()[index + 1];
        const bool won = after.outcome == Outcome::Won;
        if (std::holds_alternative<typename G::Check>(move)) {
            recap[index] = {won ? "a check, which won" : "a check, which failed", sound_if(won)};
        } else if (std::holds_alternative<typename G::GiveUp>(move)) {
            recap[index] = {"gave up"};
        } else if (const auto* whole = std::get_if<typename G::Arrange>(&move)) {
            recap[index] = {whole->undoes ? "undo" : "clear"};
        } else {
            recap[index] = {describe(move, after)};
        }
    }
    return recap;
}

/// A hint says what to do next and why. `item` is the index of the thing to add or, with
/// `take_back`, to remove.
struct ItemHint {
    std::string words;
    std::optional<int> item;
    bool take_back = false;

    void serialize(auto& archive) { archive(words, item, take_back); }
};

}  // namespace parlour
