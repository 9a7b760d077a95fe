#include "app/page_frame.hpp"

#include "app/top_bar.hpp"

namespace parlour::ui {

void draw_page_frame(Ui& ui, Rect area, const Services& services, Page& page, bool is_place) {
    const Pane pane{ui, "page", area};
    area = area.centred(std::min(area.width, 120 * unit), area.height);
    area.cut_top(ui.compact() ? unit / 2 : 2 * unit);
    const Rect bar = area.cut_top(top_bar_height(ui)).inset(ui.margin(), 0);
    ui.scene.section = Section::Board;
    {
        const Columns pinned{
            ui, "pinned", {0}, {0, 0}, ui.at(area.inset(ui.margin(), unit / 2)).width};
        ImGui::TableNextColumn();
        page.draw_pinned(ui);
    }
    area.cut_top(ImGui::GetItemRectSize().y > 0 ? ui.room().y - area.y - unit / 2 : 0);

    // The message stays at the foot, where it is visible however far the page has scrolled.
    const Message message = page.message();
    const TextStyle style{ink_of(message.tone, ui.theme), TextSize::Small, Weight::Bold};
    const float height =
        ui.paint.paragraph_height(message.text, area.width - 2 * ui.margin(), style);
    const Rect foot = area.cut_bottom(message.text.empty() ? 0 : height + 3 * unit);
    ui.paint.paragraph(foot.inset(ui.margin(), 1.5F * unit), message.text, style, Role::Status);

    const std::string title = page.title();
    {
        const ScrollArea list{ui, {title, page.scroll_key()}, ui.at(area), ui.margin()};
        page.draw(ui);
    }
    draw_top_bar(ui, bar, services,
                 {.title = title, .scores = page.scores(), .is_place = is_place});
}

}  // namespace parlour::ui
