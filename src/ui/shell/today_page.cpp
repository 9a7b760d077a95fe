#include "ui/shell/today_page.hpp"

#include "base/text.hpp"
#include "ui/art/icons.hpp"

namespace parlour::ui {
namespace {

bool draw_daily_card(Ui& ui, Rect card, const GameEntry& game, const SavedGame* played) {
    const Interaction state = ui.control(fmt::format("Play {}", game.info.title), card, 2 * corner);
    const float lift = ui.motion.glide(game.info.title, state.hovered ? 1 : 0);
    ui.paint.fill(card, mix(ui.theme.panel, ui.theme.control, lift), 2 * corner);

    Rect inside = card.inset(1.5F * unit);
    const Rect status = inside.cut_bottom(3 * unit, unit / 2);
    const Rect pitch = inside.cut_bottom(card.width >= 20 * unit ? 4.5F * unit : 7 * unit);
    ui.paint.text(inside.cut_bottom(3.5F * unit, unit).inset(-unit, 0), game.info.title,
                  {ui.theme.text, card.width >= 20 * unit ? TextSize::Body : TextSize::Small,
                   Weight::Bold, Align::Centre});
    ui.paint.paragraph(pitch, game.info.pitch,
                       {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    game.panel.draw_emblem(
        ui.paint, inside.square().inset(inside.shorter_side() * 0.1F).moved({0, -lift * unit / 2}));

    if (played && played->standing.outcome == Outcome::Won) {
        ui.paint.note(Scene::Kind::Area, status, fmt::format("{} won", game.info.title));
        art::draw_stars(ui.paint, status, played->standing.stars, ui.theme);
    } else {
        const std::string_view label = !played || played->moves.empty() ? "Play"
                                       : played->finished()             ? "Revealed"
                                                                        : "Continue";
        ui.paint.text(status, label,
                      {played && played->finished() ? ui.theme.muted : ui.theme.accent,
                       TextSize::Body, Weight::Bold, Align::Centre});
    }
    return state.clicked;
}

}  // namespace

std::optional<TodayPage::Pick> TodayPage::draw(Ui& ui, Rect area, std::span<const GameEntry> games,
                                               const Diary& diary, Date today, bool roomy) {
    if (chosen_ >= today) chosen_.reset();
    const Date date = chosen_.value_or(today);
    const Rect side = area.cut_right(roomy ? 35 * unit : 27 * unit);
    std::optional<Pick> pick;
    {
        const Region region{ui, "Today", area};
        Rect page = area.inset(roomy ? 3 * unit : 2 * unit, 2 * unit);
        Rect title = page.cut_top(4 * unit);
        if (chosen_ && button(ui, "Back to Today", title.cut_right(17 * unit))) *this = {};
        ui.paint.text(title, date == today ? "Today's puzzles" : "From the archive",
                      {ui.theme.text, TextSize::Title, Weight::Bold});
        ui.paint.text(page.cut_top(2.5F * unit, 2 * unit),
                      in_words(date) +
                          (date == today ? " · the same for everyone" : " · not part of a streak"),
                      {ui.theme.muted, TextSize::Small});

        constexpr int columns = 3;
        const float gap = roomy ? 2 * unit : unit;
        const auto count = static_cast<int>(games.size());
        page = page.centred(page.width, std::min(page.height, 76 * unit));
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            Rect card = page.row(row, (count + columns - 1) / columns, gap)
                            .column(index % columns, columns, gap);
            card.x += real(std::max(0, (row + 1) * columns - count)) * (card.width + gap) / 2;
            const GameId game = games[index].info.id;
            if (draw_daily_card(ui, card, games[index], diary.find(date, game)))
                pick = Pick{game, date};
        }
    }
    const Region region{ui, "Side", side};
    ui.paint.fill(side, ui.theme.panel);
    Scroller scroller{ui, "Today", side, 2 * unit};
    figure(ui, scroller.rest, "Streak", count_of(diary.streak(today), "day"));
    figure(ui, scroller.rest, "Best streak", count_of(diary.best_streak(), "day"));
    remark(ui, scroller.rest,
           diary.kept(today) ? "Today is in the bag. Come back tomorrow to keep it going."
                             : "Win any one of today's puzzles to keep a streak going.");
    draw_calendar(ui, scroller.rest, diary, today);
    draw_result(ui, scroller.rest, diary.share_lines(date, today));
    return pick;
}

void TodayPage::draw_calendar(Ui& ui, Rect& column, const Diary& diary, Date today) {
    using namespace std::chrono;
    const year_month month =
        year_month_day{today}.year() / year_month_day{today}.month() - months{months_back_};
    Rect header = column.cut_top(3.5F * unit, unit / 2);
    if (button(ui, "←", header.cut_left(3.5F * unit))) ++months_back_;
    if (button(ui, "→", header.cut_right(3.5F * unit),
               months_back_ > 0 ? Look::Plain : Look::Disabled))
        --months_back_;
    ui.paint.text(header, month_in_words(month),
                  {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});

    const Rect initials = column.cut_top(2.5F * unit);
    for (int index = 0; index < 7; ++index)
        ui.paint.text(initials.column(index, 7, 0), std::string_view{"MTWTFSS"}.substr(index, 1),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    Rect week;
    for (Date date = month / 1; date <= Date{month / last}; date += days{1}) {
        const auto place = static_cast<int>(weekday{date}.iso_encoding()) - 1;
        if (place == 0 || date == Date{month / 1}) week = column.cut_top(column.width / 7);
        const Rect cell = week.column(place, 7, 0).inset(1);
        const Interaction state =
            date <= today ? ui.control(to_string(date), cell, cell.width / 2) : Interaction{};
        if (state.clicked) chosen_ = date;
        if (state.hovered)
            ui.tip(cell, fmt::format("{} of {} won", diary.wins_on(date), catalogue.size()));
        if (diary.kept(date) || state.hovered)
            ui.paint.disc(cell.centre(), cell.width / 2 - 1,
                          diary.kept(date) ? ui.theme.accent : ui.theme.control);
        if (!diary.kept(date) && diary.wins_on(date) > 0)
            ui.paint.disc(cell.at(0.5F, 0.86F), 2.5F, ui.theme.accent);
        if (date == chosen_.value_or(today))
            ui.paint.circle(cell.centre(), cell.width / 2 - 1, ui.theme.text, 2);
        const Ink ink = diary.kept(date) ? Ink{ui.theme.on_accent}
                                         : Ink{ui.theme.text, date <= today ? 1 : 0.3F};
        ui.paint.text(cell, std::to_string(static_cast<unsigned>(year_month_day{date}.day())),
                      {ink, TextSize::Small, Weight::Regular, Align::Centre});
    }
    column.cut_top(2 * unit);
}

void TodayPage::draw_result(Ui& ui, Rect& column, const std::vector<std::string>& lines) {
    heading(ui, column, "Your result, without spoilers");
    if (lines.size() == 1)
        return remark(ui, column, "Finish a puzzle and it shows here, ready to share.");
    std::string text;
    for (const std::string& line : lines) {
        prose(ui, column, line, {ui.theme.text, TextSize::Small}, 2);
        text += line + '\n';
    }
    column.cut_top(unit);
    if (button(ui, copied_ == text ? "Copied" : "Copy Result", column.cut_top(control_height),
               Look::Main))
        platform::Gui::copy_text(copied_ = text);
}

}  // namespace parlour::ui
