#pragma once

#include "view/services.hpp"

namespace parlour::ui {

struct TopBar {
    std::string_view title;
    std::string subtitle;
    /// If there is no room for the subtitle, this stands alone in place of the title.
    std::string_view brief_title;
    std::vector<Score> scores;
    /// A place has nothing to go back to. On a phone, it has the ways to Progress and Settings.
    bool is_place = false;
};

float top_bar_height(const Ui& ui);
/// Draws the bar that every screen has, with its way back, title and scores.
void draw_top_bar(Ui& ui, Rect bar, const Services& services, const TopBar& contents);

}  // namespace parlour::ui
