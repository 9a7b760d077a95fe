#pragma once

#include "app/marking_pile.hpp"
#include "app/set_builder.hpp"
#include "app/set_checklist.hpp"

namespace parlour::ui {

/// Playing a set, making one, and marking it.
struct ClassPage {
    enum class Tab { Play, Make, Mark };

    explicit ClassPage(const Services& services) : desk(services) {}

    /// Call when it is about to come on show.
    void refresh();
    void draw(Ui& ui, Rect area, const std::vector<SavedGame>& current_puzzles);

    ClassDesk desk;
    SetChecklist checklist{desk};
    SetBuilder builder{desk};
    MarkingPile pile{desk};
    Tab tab = Tab::Play;
};

}  // namespace parlour::ui
