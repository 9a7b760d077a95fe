#pragma once

#include <span>
#include <vector>

#include "games/paint/files/levels.hpp"
#include "view/frame_content.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// This looks up levels and their packs, and the stars that the player has won on them.
class Packs {
public:
    explicit Packs(const saves::GameLog& log) : log_(log) {}

    const picture::Level& first() const { return levels_.front(); }
    /// Returns the level or classic that a game comes from, or null.
    const picture::Level* find(const Origin& origin) const;
    /// Returns the next level, or null if `origin` is the last level or is not a level.
    const picture::Level* after(const Origin& origin) const;
    /// Picks any classic except the one that `origin` names.
    const picture::Level& another_classic(const Origin& origin, Random random) const;

    /// Returns the levels of the origin's pack if all of them are won, and otherwise an empty span.
    std::span<const picture::Level> completed_pack(const Origin& origin) const;
    /// Makes the card announce a completed pack. `boards` has every level's board, or is empty if
    /// they have not been read yet.
    void add_ending(ResultCard& card, std::span<const picture::Level> pack,
                    const std::vector<paint::Board>& boards) const;

private:
    const saves::GameLog& log_;
    std::vector<picture::Level> levels_ = picture::levels();
};

}  // namespace parlour::ui
