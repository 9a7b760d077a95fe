#include "app/today_page.hpp"

#include <cmath>

#include "base/text.hpp"
#include "view/game_views.hpp"
#include "view/lesson.hpp"
#include "view/path.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

std::string time_in_words(double seconds) {
    const auto minutes = static_cast<int>(std::ceil(seconds / 60));
    return minutes < 60 ? fmt::format("{} min", minutes)
                        : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

std::string verb_for(const GameRecord* played) {
    if (!played || played->entries.empty()) return "Play";
    return played->finished() ? "Gave up" : "Continue";
}

}  // namespace

void TodayPage::show_today() {
    chosen_day_.reset();
    calendar_ = {};
    copied_text_.clear();
    clear_notice();
}

std::vector<Score> TodayPage::scores() const {
    return {{"Streak", std::to_string(days().streak(services().host.today()))}};
}

void TodayPage::prepare() {
    if (chosen_day_ >= services().host.today()) chosen_day_.reset();
    const DailyPlace first = daily_set(services().games).front();
    if (!first.challenge || days().find(day(), first) ||
        std::exchange(picture_day_, day()) == day())
        return;
    picture_.reset();
    dealing_ = services().jobs.start(
        DealPuzzle{std::string{first.game->key}, DealPuzzle::Daily{day(), true}},
        [this](const Result<GameRecord>& dealt) { picture_ = dealt.value(); });
}

void TodayPage::draw(Ui& ui) {
    const bool beside = ui.room().width >= 80 * unit;
    const Columns columns{
        ui, "halves", beside ? std::vector{0.0F, 33 * unit} : std::vector{0.0F}, {3 * unit, 0}};
    ImGui::TableNextColumn();
    heading(ui, in_words(day()));
    if (chosen_day_ && button(ui, "today", "Back to Today")) chosen_day_.reset();
    if (days().total(day()).complete()) draw_result(ui);
    for (const DailyPlace place : daily_set(services().games))
        place.challenge ? draw_picture(ui, place) : draw_row(ui, *place.game);
    if (const DayTotal total = days().total(day()); total.finished > 0 && !total.complete())
        draw_result(ui);
    ui.gap(unit);
    ImGui::TableNextColumn();
    draw_past_days(ui);
}

void TodayPage::draw_picture(Ui& ui, DailyPlace place) const {
    const GameRecord* begun = days().find(day(), place);
    const GameRecord* puzzle = picture_ && picture_day_ == day() ? &*picture_ : begun;
    const bool teaches =
        !chosen_day_ && (!begun || begun->entries.empty()) && needs_lesson(services(), *place.game);
    const Interaction card =
        tile(ui, "picture", "Play the picture of the day",
             {0, ui.compact() ? 20 * unit : 28 * unit}, {ui.theme.panel, 1.5F * corner});
    if (card.clicked && teaches) start_lesson(services(), *place.game, daily_address(place));
    if (card.clicked && !teaches)
        puzzle && !begun ? services().play(*puzzle) : play_daily(services(), place, day());

    Rect inside = card.rect.inset(1.5F * ui.margin());
    const Rect picture = inside.cut_left(inside.height * 0.82F, 1.5F * ui.margin());
    puzzle ? place.game->views->draw_puzzle(ui, picture, puzzle->code)
           : ui.paint.fill(picture, ui.theme.control, corner);
    ui.paint.text(inside.cut_top(3 * unit), place.title(),
                  {ui.theme.text, TextSize::Body, Weight::Bold});
    Rect foot = inside.cut_bottom(control_height);
    foot.width = std::min(foot.width, 22 * unit);
    std::string line = "Paint it in as few moves as you can.";
    if (puzzle && puzzle->result.par) line += fmt::format(" Par is {}.", *puzzle->result.par);
    ui.paint.paragraph(inside,
                       teaches ? "New here? Three tiny boards show you how to paint it." : line,
                       {ui.theme.muted, TextSize::Small});
    if (begun && begun->result.outcome == Outcome::Won) {
        ui.paint.add_to_scene(Role::Area, foot, fmt::format("Stars on {}", place.title()),
                              {std::to_string(begun->result.stars)});
        return art::draw_stars(ui.paint, foot.inset(0, unit / 2), begun->result.stars, ui.theme);
    }
    const bool over = begun && begun->finished();
    ui.paint.fill(foot, over ? ui.theme.control : ui.theme.accent, corner);
    ui.paint.text(
        foot, verb_for(begun),
        {over ? ui.theme.muted : ui.theme.on_accent, TextSize::Body, Weight::Bold, Align::Centre});
}

void TodayPage::draw_row(Ui& ui, const GameModule& game) const {
    const GameRecord* played = days().find(day(), {&game});
    const bool won = played && played->result.outcome == Outcome::Won;
    if (list_row(ui, game.key,
                 {.name = fmt::format("Play today's {}", game.title),
                  .title = std::string{game.title},
                  .draw_picture = [&](Rect room) { game.views->draw_emblem(ui.paint, room); },
                  .stars = won ? std::optional{played->result.stars} : std::nullopt,
                  .verb = verb_for(played)}))
        play_daily(services(), {&game}, day());
}

void TodayPage::draw_result(Ui& ui) {
    platform::Host& host = services().host;
    const DayTotal total = days().total(day());
    const Card card{
        ui,
        "result",
        {ui.theme.panel, total.complete() ? ui.theme.accent : ui.theme.panel, 2, 1.5F * corner}};
    if (total.complete())
        wrapped_text(ui, total.stars_in_words(), {ui.theme.accent, TextSize::Title, Weight::Bold});
    if (total.complete() && !chosen_day_) {
        const double left = host.seconds_left_today();
        muted_text(ui, fmt::format("New puzzles in {}.", time_in_words(left)));
        ui.motion.refresh_at(ui.motion.now() + std::fmod(left, 60) + 1);
    }
    std::string text;
    for (const std::string& line : days().share_lines(day(), host.today())) {
        wrapped_text(ui, line, {ui.theme.text, TextSize::Small}, 2);
        text += line + '\n';
    }
    ui.gap(unit);
    if (host.in_browser()) text += host.link_to("today");
    if (host.can_share() && button(ui, "share", "Share Result", {}, Look::Main)) host.share(text);
    if (button(ui, "copy", copied_text_ == text ? "Copied" : "Copy Result"))
        host.set_clipboard(copied_text_ = text);
}

void TodayPage::draw_past_days(Ui& ui) {
    const Date today = services().host.today();
    heading(ui, "Past days");
    if (const std::optional<Date> chosen = calendar_.draw(ui, days(), today, day()))
        chosen_day_ = chosen;
    stat_row(ui, "Best streak", count_of(days().best_streak(), "day"));
    muted_text(ui,
               days().counts_for_streak(today)
                   ? "Come back tomorrow to extend your streak."
                   : "Win any of today's puzzles to extend your streak. Past days do not count.");
}

}  // namespace parlour::ui
