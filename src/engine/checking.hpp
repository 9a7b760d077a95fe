#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <string>
#include <variant>
#include "engine/session.hpp"

/// For games in which an answer is put together and then checked. Their `State` counts `checks`,
/// and their rules name the moves `Check`, `GiveUp` and `Arrange`.
namespace parlour {

/// Puts a whole answer in the place of the one at hand.
template <class Answer>
struct Arrange {
    Answer answer;
    /// It stands for an undo that has to pass a check, which still counts.
    bool undoes = false;
};

/// The state in which the player first checked, or else the last before they gave up.
template <class G>
const typename G::State& first_answer(const Session<G>& game) {
    const auto checked = std::ranges::find(game.states(), 1, &G::State::checks);
    if (checked != game.states().end()) return *checked;
    return game.states()[game.move_count() - (game.playing() ? 0 : 1)];
}

/// The move that takes back the last change to the answer. None if there is nothing to take back.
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

/// What to do next and why, and the thing that it is about.
struct ItemHint {
    std::string words;
    std::optional<int> item;
    bool take_back = false;

    void serialize(auto& archive) { archive(words, item, take_back); }
};

}  // namespace parlour
