#pragma once

#include <array>
#include <memory>

#include "ui/keeper.hpp"
#include "ui/panel.hpp"
#include "ui/services.hpp"

namespace parlour::ui {

struct GameEntry {
    GameInfo info;
    Panel panel;
    bool skip_rules = false;
};

/// The five games' panels, with the saved games laid out on them.
class Tables {
public:
    Tables(Keeper& keeper, const Services& services);

    std::span<const GameEntry> games() const { return games_; }
    GameEntry& operator[](GameId game) { return games_.at(static_cast<std::size_t>(game)); }

    /// Makes it the game in play on its panel. False if its moves do not replay.
    bool open(const SavedGame& game);
    /// Brings the studio to the front of its panel, with the picture in it.
    void edit(const picture::Picture& picture);
    /// Likewise, Quick Colour's levels and My puzzles.
    void browse();
    /// Starts every panel afresh.
    void clear();
    /// Whether some saved game did not replay at the start.
    bool found_a_bad_save() const { return bad_save_; }

    /// Opens a past game's review on a panel of its own, so that no game in play is disturbed.
    bool review(const SavedGame& game);
    GameEntry* under_review() { return past_.get(); }
    /// Gives the game to play on from, if the player asked to retry it.
    std::optional<SavedGame> end_review();

private:
    void fill(GameEntry& entry, GameId game);

    Keeper& keeper_;
    Services services_;
    std::array<GameEntry, catalogue.size()> games_;
    std::unique_ptr<GameEntry> past_;
    bool bad_save_ = false;
};

}  // namespace parlour::ui
