#pragma once

#include <array>
#include <span>
#include <string>

#include "base/tokens.hpp"
#include "games/ball/solver/liar.hpp"

/// These are the words in which a program may reply to a guess. docs/checking.md states them for
/// users.
namespace parlour::ball {

/// Holds a program's own words for each `Answer`, in that order. An empty one was not given.
using OwnWords = std::array<std::string, 3>;

struct Reply {
    enum class Type {
        None,
        Plain,
        /// It is the one word "right", which is a side only if the program does not say "too high".
        BareRight,
        /// It has a word such as "higher", which could be said of the guess or of the ball.
        Ambiguous,
    };

    Type type = Type::None;
    Answer answer = Answer::Correct;
    bool names_side = false;  ///< It says left or right, and not low or high.
    /// It does not say whether it speaks of the guess or of the ball, so the likelier was taken.
    bool vague = false;
};

inline constexpr std::string_view words_for_guesses =
    "guess guesses try tries go goes attempt attempts turn turns move moves step steps chance "
    "chances life lives pick picks";

/// This is a view of a clause's tokens that may be read past either end.
struct Clause {
    std::span<const Token> tokens;

    int size() const { return static_cast<int>(tokens.size()); }
    Token operator[](int index) const {
        return index >= 0 && index < size() ? tokens[index] : Token{};
    }
    bool has(std::string_view choices) const;
    /// Returns the part that belongs to the number at `index`, and not to another number.
    Clause words_of(int index) const;
};

Reply reply_in(const Clause& clause, const OwnWords& own);

Answer opposite(Answer answer);

}  // namespace parlour::ball
