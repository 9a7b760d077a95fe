#include "app/class_page.hpp"

namespace parlour::ui {

void ClassPage::open_tab(ClassTab wanted) {
    tab = wanted;
    clear_notice();
    checklist.refresh();
    builder.refresh();
    pile.refresh();
}

void ClassPage::draw_pinned(Ui& ui) {
    if (choose(ui, "tab", "Class", {"Play a set", "Make a set", "Mark", "Check"}, tab, {}))
        clear_notice();
}

void ClassPage::draw(Ui& ui) {
    if (tab == ClassTab::Play) checklist.draw(ui);
    if (tab == ClassTab::Make) builder.draw(ui);
    if (tab == ClassTab::Mark) pile.draw(ui);
    if (tab == ClassTab::Check) check.draw(ui);
}

}  // namespace parlour::ui
