#pragma once

#include "games/saved_game.hpp"
#include "ui/kit/ui.hpp"

namespace parlour::ui {

/// Shows the puzzle's code, and takes a code or a seed to open.
class ShareDialog {
public:
    struct Seed {
        GameId game = GameId::Paint;
        std::string text;
    };
    struct Events {
        bool closed = false;
        std::optional<std::string> code;
        std::optional<Seed> seed;
    };

    Events draw(Ui& ui, Rect window, const std::optional<std::string>& code, GameId game_in_view);

    void show_error(std::string_view code, const Error& error);

private:
    std::string typed_code_;
    std::string typed_seed_;
    std::string error_;
    bool refused_ = false;  ///< Just now, so the field should take the keyboard back.
    std::string copied_;
    std::optional<GameId> seeded_game_;
};

}  // namespace parlour::ui
