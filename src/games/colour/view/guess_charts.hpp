#pragma once

#include <optional>
#include <span>

#include "widgets/chart.hpp"

/// Several of Guess the Colour's screens share these small pictures of guesses.
namespace parlour::ui {

/// Formats a colour as in "red 12, green 200, blue 7".
std::string in_numbers(Rgb colour);
RowEnd channel_label(const Ui& ui, Channel channel);

inline constexpr float colour_row_height = 3.5F * unit;
/// Draws a numbered guess on a patch of its secret, with their distance, at Dear ImGui's cursor.
void draw_guess_row(Ui& ui, int number, Rgb guess, Rgb secret);

/// Sets the least extent of a chart's axes, so that charts side by side can share a scale.
struct ChartExtent {
    std::size_t guesses = 0;
    int miss = 8;
};

/// Charts how far each channel was from the secret, guess by guess.
void draw_convergence(Ui& ui, Rect area, std::span<const Rgb> guesses, Rgb secret,
                      ChartExtent room = {});

/// Returns a colour for the channel that is readable on the theme's surfaces.
Rgb ink_of(Channel channel, const Ui& ui);

/// Draws the secret colour with a rectangular ring of the guess on it. Margin, ring and hole are
/// each a fifth of the canvas, which is trimmed to a multiple of five pixels to make that exact.
void draw_canvas(const Painter& paint, Rect area, Rgb secret, std::optional<Rgb> ring);

}  // namespace parlour::ui
