#pragma once

#include "app/frame_parts.hpp"

namespace parlour::ui {

/// Draws the wide frame that every game shares: title and scores, message, board, actions and side
/// column.
class GameFrame : FrameParts {
public:
    using FrameParts::FrameParts;

    void draw(Rect area, FrameSizes sizes, bool first_visit);

private:
    void draw_middle(Rect area, float margin, bool show_rules);
    void draw_header(Rect header);
    void draw_rules_banner(Rect banner, const Help& help);
    void draw_actions(Rect bar);
    void draw_side(Rect side, const std::optional<ResultCard>& result);
    void draw_result_card(const ResultCard& result);
};

}  // namespace parlour::ui
