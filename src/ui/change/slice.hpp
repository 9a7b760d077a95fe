#pragma once

#include <stop_token>

#include "games/change/rules/fewest.hpp"
#include "games/change/rules/ways.hpp"
#include "ui/art/coin.hpp"
#include "ui/kit/ui.hpp"

/// One page of the list of ways.
namespace parlour::ui {

/// Some ways in a row, as worked out in the background.
struct Slice {
    change::Cents amount = 0;
    change::CoinSet coins;
    art::Mint mint;
    change::Count total;
    change::Count first;
    std::vector<change::Way> ways;
    std::optional<change::Counterexample> greedy_failure;
};

/// More than the tallest window shows.
inline constexpr std::size_t slice_length = 48;
inline constexpr float way_row_height = 6 * unit;

/// Works out the rest of a slice from its amount, coins and first way.
Result<Slice> fill_slice(Slice slice, const std::stop_token& stop);

/// Draws as many ways as there are places, and says which they are in the footer.
void draw_slice(Ui& ui, Rect list, Rect footer, const Slice& slice, int places);

/// In full while that is readable, and otherwise to three figures.
std::string brief(const change::Count& count);

}  // namespace parlour::ui
