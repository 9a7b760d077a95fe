#pragma once

#include <span>

#include "ui/kit/ui.hpp"

/// Small pictures of guesses, which several of Guess the Colour's screens share.
namespace parlour::ui {

/// "red 12, green 200, blue 7".
std::string in_numbers(Rgb colour);

/// A numbered guess on a patch of its secret, with their distance, cut from the top of a column.
void draw_guess_row(Ui& ui, Rect& column, int number, Rgb guess, Rgb secret);

/// Gives charts that stand side by side the same axes.
struct ChartRoom {
    std::size_t guesses = 0;
    int miss = 8;
};

/// How far each channel was from the secret, guess by guess.
void draw_convergence(Ui& ui, Rect area, std::span<const Rgb> guesses, Rgb secret,
                      ChartRoom room = {});

/// A channel's colour as it reads on the theme's surfaces.
Rgb ink_of(Channel channel, const Ui& ui);

}  // namespace parlour::ui
