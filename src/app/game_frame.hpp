#pragma once

#include "view/panel.hpp"

namespace parlour::ui {

/// The frame that every game shares: title and score, message, board, actions, side column. It
/// lasts for one frame of drawing.
class GameFrame {
public:
    GameFrame(Ui& ui, const Services& services, const GameModule& game, const Panel& panel)
        : ui_(ui), services_(services), game_(game), panel_(panel), activity_(panel.front()) {}

    void draw(Rect area, FrameSizes sizes, bool first_visit);

private:
    void draw_middle(Rect area, float margin, bool show_rules);
    void draw_header(Rect header);
    void draw_message(Rect box);
    void draw_rules_banner(Rect banner, const Help& help);
    void draw_actions(Rect bar);
    void draw_side(Rect side, const std::optional<ResultCard>& result);
    void draw_result_card(const ResultCard& result);
    void take_keys();

    Ui& ui_;
    const Services& services_;
    const GameModule& game_;
    const Panel& panel_;
    Activity& activity_;
    /// It is run last, since it may leave the activity with nothing to draw.
    std::function<void()> chosen_;
};

}  // namespace parlour::ui
