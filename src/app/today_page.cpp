#include "app/today_page.hpp"

#include "app/home_list.hpp"
#include "base/text.hpp"
#include "view/panel.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

void draw_standing(Ui& ui, Rect place, const GameModule& game, const SavedGame* played) {
    if (played && played->result.outcome == Outcome::Won) {
        ui.paint.note(Role::Area, place, fmt::format("{} won", game.title));
        if (ItemState* state = ui.mirrored()) state->value = count_of(played->result.stars, "star");
        art::draw_stars(ui.paint, place, played->result.stars, ui.theme);
        return;
    }
    const std::string_view label = !played || played->moves.empty() ? "Play"
                                   : played->finished()             ? "Revealed"
                                                                    : "Continue";
    ui.paint.text(place, label,
                  {played && played->finished() ? ui.theme.muted : ui.theme.accent, TextSize::Body,
                   Weight::Bold, Align::Centre});
}

std::string date_line(Date date, Date today) {
    return in_words(date) +
           (date == today ? " · the same for everyone" : " · not part of a streak");
}

bool draw_daily_card(Ui& ui, Rect card, const GameModule& game, const SavedGame* played) {
    const Interaction state = tile(ui, game.key, fmt::format("Play {}", game.title), ui.at(card),
                                   {ui.theme.panel, 2 * corner});
    const float lift = ui.glide(game.key, state.hovered ? 1.0F : 0.0F);

    Rect inside = card.inset(1.5F * unit);
    const Rect status = inside.cut_bottom(3 * unit, unit / 2);
    const Rect pitch = inside.cut_bottom(card.width >= 20 * unit ? 4.5F * unit : 7 * unit);
    ui.paint.text(inside.cut_bottom(3.5F * unit, unit).inset(-unit, 0), game.title,
                  {ui.theme.text, card.width >= 20 * unit ? TextSize::Body : TextSize::Small,
                   Weight::Bold, Align::Centre});
    ui.paint.paragraph(pitch, game.pitch,
                       {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    game.views->draw_emblem(
        ui.paint, inside.square().inset(inside.shorter_side() * 0.1F).moved({0, -lift * unit / 2}));

    draw_standing(ui, status, game, played);
    return state.clicked;
}

}  // namespace

std::optional<TodayPage::Pick> TodayPage::draw(Ui& ui, Rect area, FrameSizes sizes,
                                               const GameList& games, const Services& services) {
    const DailyLog& dailies = services.log.dailies();
    const Date today = services.host.today();
    if (chosen_ >= today) chosen_.reset();
    const Date date = chosen_.value_or(today);
    const Rect side = area.cut_right(sizes.side_width);
    std::optional<Pick> pick;
    {
        const Pane pane{ui, "today", area};
        Rect page = area.inset(sizes.margin, 2 * unit);
        Rect title = page.cut_top(4 * unit);
        if (chosen_ && button(ui, "back", "Back to Today", ui.at(title.cut_right(17 * unit))))
            *this = {};
        ui.paint.text(title, date == today ? "Today's puzzles" : "From the archive",
                      {ui.theme.text, TextSize::Title, Weight::Bold});
        ui.paint.text(page.cut_top(2.5F * unit, 2 * unit), date_line(date, today),
                      {ui.theme.muted, TextSize::Small});

        constexpr int columns = 3;
        const float gap = sizes.margin - unit;
        const auto count = games.size();
        page = page.centred(page.width, std::min(page.height, 76 * unit));
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            Rect card = page.row(row, (count + columns - 1) / columns, gap)
                            .column(index % columns, columns, gap);
            card.x += real(std::max(0, (row + 1) * columns - count)) * (card.width + gap) / 2;
            const GameModule& game = games[index];
            if (draw_daily_card(ui, card, game, dailies.find(date, game))) pick = Pick{&game, date};
        }
    }
    ui.scene.section = Section::Side;
    const SidePane column{ui, "calendar", side};
    draw_streak(ui, games, services);
    return pick;
}

std::optional<TodayPage::Pick> TodayPage::draw_list(Ui& ui, Rect area, const GameList& games,
                                                    const Services& services, Navigation& wanted) {
    const Date today = services.host.today();
    if (chosen_ >= today) chosen_.reset();
    const Date date = chosen_.value_or(today);
    const Pane pane{ui, "today", area};
    // A day that is chosen in the calendar, at the foot of the list, shows from the top.
    const ScrollArea page{ui,
                          {"list", static_cast<int>(date.time_since_epoch().count())},
                          ui.at(area.centred(std::min(area.width, 104 * unit), area.height)),
                          unit};
    if (!chosen_) draw_continue(ui, games, services, wanted);
    heading(ui, chosen_ ? "From the archive" : "Today's puzzles");
    prose(ui, date_line(date, today), {ui.theme.muted, TextSize::Small});
    std::optional<Pick> pick;
    draw_each_game(ui, games, [&](const GameModule& game) {
        const GameRow row =
            draw_game_row(ui, game, fmt::format("Play {}", game.title), "", 9 * unit);
        draw_standing(ui, row.end.centred(row.end.width, 2.75F * unit), game,
                      services.log.dailies().find(date, game));
        if (row.button.clicked) pick = Pick{&game, date};
    });
    if (chosen_ && button(ui, "back", "Back to Today")) *this = {};
    ui.gap(unit);
    draw_all_games(ui, games, wanted);
    draw_other_places(ui, games, wanted);
    ui.gap(2 * unit);
    draw_streak(ui, games, services);
    return pick;
}

void TodayPage::draw_streak(Ui& ui, const GameList& games, const Services& services) {
    const DailyLog& dailies = services.log.dailies();
    const Date today = services.host.today();
    figure(ui, "Streak", count_of(dailies.streak(today), "day"));
    figure(ui, "Best streak", count_of(dailies.best_streak(), "day"));
    remark(ui, dailies.kept(today) ? "Today is in the bag. Come back tomorrow to keep it going."
                                   : "Win any one of today's puzzles to keep a streak going.");
    draw_calendar(ui, dailies, today, games.size());
    draw_result(ui, dailies.share_lines(chosen_.value_or(today), today), services.host);
}

void TodayPage::draw_calendar(Ui& ui, const DailyLog& dailies, Date today, int game_count) {
    using namespace std::chrono;
    const year_month month =
        year_month_day{today}.year() / year_month_day{today}.month() - months{months_back_};
    Rect header = ui.room().cut_top(ui.tall_enough(3.5F * unit));
    if (button(ui, "earlier", "←", ui.at(header.cut_left(header.height)))) ++months_back_;
    if (ItemState* state = ui.mirrored()) state->detail = "earlier month";
    ImGui::SameLine(0, ui.paint.pixels(header.width - header.height));
    if (button(ui, "later", "→", {0, header.height}, enabled_if(months_back_ > 0))) --months_back_;
    if (ItemState* state = ui.mirrored()) state->detail = "later month";
    header.cut_right(header.height);
    ui.paint.text(header, month_in_words(month),
                  {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});

    const Rect initials = ui.reserve(2 * unit, 0);
    for (int index = 0; index < 7; ++index) {
        ui.paint.text(initials.column(index, 7, 0), std::string_view{"MTWTFSS"}.substr(index, 1),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
        ui.leave_unspoken();
    }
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
            return fmt::format("{} of {} won", dailies.wins_on(date), game_count);
        };
        if (ui.mirrored() && date <= today) ui.mirrored()->detail = wins();
        if (state.clicked) chosen_ = date;
        if (state.hovered) ui.tip(cell, wins());
        if (dailies.kept(date) || state.hovered)
            ui.paint.disc(cell.centre(), cell.width / 2 - 1,
                          dailies.kept(date) ? ui.theme.accent : ui.theme.control);
        if (!dailies.kept(date) && dailies.wins_on(date) > 0)
            ui.paint.disc(cell.at(0.5F, 0.86F), 2.5F, ui.theme.accent);
        if (date == chosen_.value_or(today))
            ui.paint.circle(cell.centre(), cell.width / 2 - 1, ui.theme.text, 2);
        const Ink ink = dailies.kept(date) ? Ink{ui.theme.on_accent}
                                           : Ink{ui.theme.text, date <= today ? 1 : 0.3F};
        ui.paint.text(cell, std::to_string(static_cast<unsigned>(year_month_day{date}.day())),
                      {ink, TextSize::Small, Weight::Regular, Align::Centre});
        ui.leave_unspoken();
    }
}

void TodayPage::draw_result(Ui& ui, const std::vector<std::string>& lines, platform::Host& host) {
    ui.gap(unit);
    heading(ui, "Your result, without spoilers");
    if (lines.size() == 1) return remark(ui, "Finish a puzzle and it shows here, ready to share.");
    std::string text;
    for (const std::string& line : lines) {
        prose(ui, line, {ui.theme.text, TextSize::Small}, 2);
        text += line + '\n';
    }
    ui.gap(unit);
    if (host.in_browser()) text += host.link_to("today");
    if (host.can_share() && button(ui, "share", "Share Result", {}, Look::Main)) host.share(text);
    if (button(ui, "copy", copied_ == text ? "Copied" : "Copy Result", {},
               host.can_share() ? Look::Plain : Look::Main))
        host.set_clipboard(copied_ = text);
}

}  // namespace parlour::ui
