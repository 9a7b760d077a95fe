#include "app/class_page.hpp"

#include "widgets/windows.hpp"

namespace parlour::ui {

void ClassPage::refresh() {
    desk.show_status({});
    checklist.refresh();
    builder.refresh();
    pile.refresh();
}

void ClassPage::draw(Ui& ui, Rect area, const std::vector<GameRecord>& current_puzzles) {
    const Pane pane{ui, "class", area};
    const float margin = ui.compact() ? unit : 3 * unit;
    area = area.centred(std::min(area.width, 96 * unit), area.height);
    area.cut_top(margin);
    Rect top = area.cut_top(control_height).inset(margin, 0);
    if (!ui.compact())
        ui.paint.text(top.cut_left(top.width * 0.3F), "Class",
                      {ui.theme.text, TextSize::Title, Weight::Bold});
    if (choose(ui, "tab", "Class", {"Play a set", "Make a set", "Mark", "Check"}, tab, ui.at(top)))
        desk.show_status({});

    // The status stays at the foot, where it is visible however far the page has scrolled.
    const Message status = desk.status();
    const TextStyle style{status.tone == Tone::Problem ? ui.theme.problem
                          : status.tone == Tone::Good  ? ui.theme.accent
                                                       : ui.theme.muted,
                          TextSize::Small, Weight::Bold};
    const float height = ui.paint.paragraph_height(status.text, area.width - 2 * margin, style);
    const Rect foot = area.cut_bottom(status.text.empty() ? 0 : height + 3 * unit);
    ui.paint.paragraph(foot.inset(margin, 1.5F * unit), status.text, style, Role::Status);

    const ScrollArea page{ui, {"page", static_cast<int>(tab)}, ui.at(area), margin};
    if (tab == Tab::Play) checklist.draw(ui);
    if (tab == Tab::Make) builder.draw(ui, current_puzzles);
    if (tab == Tab::Mark) pile.draw(ui);
    if (tab == Tab::Check) check.draw(ui);
}

}  // namespace parlour::ui
