#pragma once

#include <span>
#include <vector>

#include "games/paint/files/levels.hpp"
#include "view/frame_content.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// The levels in their packs, and how the player stands with them.
class Packs {
public:
    explicit Packs(const saves::GameLog& log) : log_(log) {}

    const picture::Level& first() const { return levels_.front(); }
    /// The level or the classic that a game is of, if it is one.
    const picture::Level* find(const PuzzleSource& source) const;
    const picture::Level* after(const PuzzleSource& source) const;
    /// Any but the one that this game is of.
    const picture::Level& another_classic(const PuzzleSource& source, Random random) const;

    /// The levels of that one's pack, if every one of them is won.
    std::span<const picture::Level> completed_pack(const PuzzleSource& source) const;
    /// Makes a card the ending of a pack. `boards` are those of all levels, or none as yet.
    void add_ending(ResultCard& card, std::span<const picture::Level> pack,
                    const std::vector<paint::Board>& boards) const;

private:
    const saves::GameLog& log_;
    std::vector<picture::Level> levels_ = picture::levels();
};

}  // namespace parlour::ui
