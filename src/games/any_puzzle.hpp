#pragma once

#include <variant>

#include "games/ball/rules/rules.hpp"
#include "games/catalogue.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour {

using AnyPuzzle = std::variant<paint::Puzzle, colour::Puzzle, colour::OneShot::Puzzle, ball::Puzzle,
                               change::Puzzle, change::Question, knapsack::Puzzle>;

/// The ways to play. One game of each kind is under way at a time.
enum class Kind { Paint, Free, Colour, OneShot, Ball, Ways, Fewest, EveryWay, TopFew, Weights };

struct KindInfo {
    Kind kind;
    GameId game;
    std::string_view key;      ///< As it is stored.
    std::string_view measure;  ///< What a result counts. Empty if there is no winning.
};

/// In the order of `Kind`.
inline constexpr std::array kinds{
    KindInfo{Kind::Paint, GameId::Paint, "paint", "moves"},
    KindInfo{Kind::Free, GameId::Paint, "free", ""},
    KindInfo{Kind::Colour, GameId::Colour, "colour", "guesses"},
    KindInfo{Kind::OneShot, GameId::Colour, "one-shot", "points"},
    KindInfo{Kind::Ball, GameId::Ball, "ball", "guesses"},
    KindInfo{Kind::Ways, GameId::Change, "ways", ""},
    KindInfo{Kind::Fewest, GameId::Change, "fewest", "checks"},
    KindInfo{Kind::EveryWay, GameId::Change, "every-way", "checks"},
    KindInfo{Kind::TopFew, GameId::Knapsack, "top-few", "checks"},
    KindInfo{Kind::Weights, GameId::Knapsack, "weights", "checks"},
};

constexpr const KindInfo& info_of(Kind kind) { return kinds.at(static_cast<std::size_t>(kind)); }
Kind kind_of(const AnyPuzzle& puzzle);

struct DealOptions {
    std::optional<int> par;  ///< For Quick Colour. By default the seed picks one from 6 to 12.
    int boxes = ball::default_boxes;
    bool sly = false;
};

/// The puzzle that a seed gives, everywhere and in every version. For Quick Colour it can take a
/// few tenths of a second.
AnyPuzzle deal(GameId game, Random random, const DealOptions& options = {});

}  // namespace parlour
