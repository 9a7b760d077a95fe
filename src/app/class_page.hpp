#pragma once

#include "app/marking_pile.hpp"
#include "app/set_builder.hpp"
#include "app/set_checklist.hpp"

namespace parlour::ui {

/// The Class page has tabs for playing a set, making a set and marking hand-ins.
struct ClassPage {
    enum class Tab { Play, Make, Mark };

    explicit ClassPage(const Services& services) : desk(services) {}

    /// Call this before the page comes on screen.
    void refresh();
    void draw(Ui& ui, Rect area, const std::vector<GameRecord>& current_puzzles);

    ClassDesk desk;
    SetChecklist checklist{desk};
    SetBuilder builder{desk};
    MarkingPile pile{desk};
    Tab tab = Tab::Play;
};

}  // namespace parlour::ui
