#pragma once

#include <optional>
#include <string>
#include <vector>

namespace parlour {

/// A square stands for one move, and says no more than whether the move kept par in reach.
enum class Square {
    Sound,
    Costly,
    Unjudged,  ///< The puzzle is too hard for the solver to say.
};

constexpr Square sound_if(bool sound) { return sound ? Square::Sound : Square::Costly; }

/// This is what a game's review knows about one move.
struct RecappedMove {
    std::string words;
    /// A move has no square if it is not scored. The count of such moves could give the answer
    /// away.
    std::optional<Square> square;

    void serialize(auto& archive) { archive(words, square); }
};

/// A recap has each move that stood at the end of a game. Shared text and comparisons are made
/// from it alone.
using Recap = std::vector<RecappedMove>;

}  // namespace parlour
