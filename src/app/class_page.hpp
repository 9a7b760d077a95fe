#pragma once

#include "app/marking_pile.hpp"
#include "app/output_check.hpp"
#include "app/set_builder.hpp"
#include "app/set_checklist.hpp"
#include "view/screen.hpp"

namespace parlour::ui {

/// The Class page has tabs for playing a set, making a set, marking hand-ins and checking a
/// program.
struct ClassPage final : Page {
    using Page::Page;

    /// Call this as the page comes on screen.
    void open_tab(ClassTab wanted);

    std::string title() const override { return "Class"; }
    std::string address() const override { return "class"; }
    int scroll_key() const override { return static_cast<int>(tab); }
    void draw_pinned(Ui& ui) override;
    void draw(Ui& ui) override;

    ClassDesk desk{services(), *this};
    SetChecklist checklist{desk};
    SetBuilder builder{desk};
    MarkingPile pile{desk};
    OutputCheck check{desk.services()};
    ClassTab tab = ClassTab::Play;
};

}  // namespace parlour::ui
