#include "app/calendar.hpp"

#include "widgets/controls.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {

void Calendar::draw_header(Ui& ui, std::chrono::year_month month) {
    const float side = ui.tall_enough(3.5F * unit);
    const Columns header{ui, "header", {side, 0, side}, {0, 0}};
    ImGui::TableNextColumn();
    if (button(ui, "earlier", "←", {0, side})) ++months_back_;
    if (ItemState* state = ui.mirror_state()) state->detail = "earlier month";
    ImGui::TableNextColumn();
    text_beside_controls(ui, month_in_words(month),
                         {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre}, side);
    ImGui::TableNextColumn();
    if (button(ui, "later", "→", {0, side}, enabled_if(months_back_ > 0))) --months_back_;
    if (ItemState* state = ui.mirror_state()) state->detail = "later month";
}

std::optional<Date> Calendar::draw(Ui& ui, const Days& dailies, Date today, Date shown) {
    using namespace std::chrono;
    const year_month month =
        year_month_day{today}.year() / year_month_day{today}.month() - months{months_back_};
    draw_header(ui, month);
    const Rect initials = ui.reserve(2 * unit, 0);
    for (int index = 0; index < 7; ++index) {
        ui.paint.text(initials.column(index, 7, 0), std::string_view{"MTWTFSS"}.substr(index, 1),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
        ui.hide_from_mirror();
    }
    std::optional<Date> chosen;
    const Columns weeks{ui, "days", std::vector(7, 0.0F), {2, 2}};
    for (unsigned blank = 1; blank < weekday{month / 1}.iso_encoding(); ++blank)
        ImGui::TableNextColumn();
    for (Date date = month / 1; date <= Date{month / last}; date += days{1}) {
        ImGui::TableNextColumn();
        const Rect room = ui.room();
        const Rect cell{room.x, room.y, initials.width / 7 - 2, initials.width / 7 - 2};
        const Id id{"day", static_cast<int>(date.time_since_epoch().count())};
        if (date > today) ui.reserve(cell.height, 0);
        const Interaction state = date <= today ? ui.hit_area(id, to_string(date), cell,
                                                              Keys::SpaceOrEnter, cell.width / 2)
                                                : Interaction{};
        const auto wins = [&] {
            return fmt::format("{} of {} won", dailies.total(date).won,
                               dailies.total(date).puzzles);
        };
        if (ui.mirror_state() && date <= today) ui.mirror_state()->detail = wins();
        if (state.clicked) chosen = date;
        if (state.hovered) ui.tip(cell, wins());
        if (dailies.counts_for_streak(date) || state.hovered)
            ui.paint.disc(cell.centre(), cell.width / 2 - 1,
                          dailies.counts_for_streak(date) ? ui.theme.accent : ui.theme.control);
        if (!dailies.counts_for_streak(date) && dailies.total(date).won > 0)
            ui.paint.disc(cell.at(0.5F, 0.86F), 2.5F, ui.theme.accent);
        if (date == shown) ui.paint.circle(cell.centre(), cell.width / 2 - 1, ui.theme.text, 2);
        const Ink ink = dailies.counts_for_streak(date)
                            ? Ink{ui.theme.on_accent}
                            : Ink{ui.theme.text, date <= today ? 1 : 0.3F};
        ui.paint.text(cell, std::to_string(static_cast<unsigned>(year_month_day{date}.day())),
                      {ink, TextSize::Small, Weight::Regular, Align::Centre});
        ui.hide_from_mirror();
    }
    return chosen;
}

}  // namespace parlour::ui
