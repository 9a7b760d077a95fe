#pragma once

#include <optional>
#include <string>

#include "games/ball/rules.hpp"
#include "games/catalogue.hpp"
#include "picture/picture.hpp"
#include "platform/input.hpp"

namespace parlour::ui {

/// What the window opens on.
struct Launch {
    std::optional<GameId> game;  ///< None for the home page.
    std::optional<std::string> seed;
    std::optional<picture::Picture> picture;
    int boxes = ball::default_boxes;
    bool sly = false;
    std::optional<int> par;
    std::optional<platform::PixelSize> window;

    /// Whether a particular puzzle of this game was asked for.
    bool names_puzzle_of(GameId other) const { return game == other && (seed || picture || par); }

    Random random_for(GameId other) const {
        return game == other && seed ? Random::from_text(*seed) : Random::unpredictable();
    }
};

}  // namespace parlour::ui
