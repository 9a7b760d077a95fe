#pragma once

#include "app/marking_pile.hpp"
#include "app/output_check.hpp"
#include "app/set_builder.hpp"
#include "app/set_checklist.hpp"

namespace parlour::ui {

/// The Class page has tabs for playing a set, making a set, marking hand-ins and checking a
/// program.
struct ClassPage {
    enum class Tab { Play, Make, Mark, Check };

    explicit ClassPage(const Services& services) : desk(services) {}

    /// Call this before the page comes on screen.
    void refresh();
    void draw(Ui& ui, Rect area, const std::vector<GameRecord>& current_puzzles);

    ClassDesk desk;
    SetChecklist checklist{desk};
    SetBuilder builder{desk};
    MarkingPile pile{desk};
    OutputCheck check{desk.services()};
    Tab tab = Tab::Play;
};

}  // namespace parlour::ui
