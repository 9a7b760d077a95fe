#include "app/today_page.hpp"

#include <cmath>

#include "base/text.hpp"
#include "engine/share_text.hpp"
#include "view/game_views.hpp"
#include "view/lesson.hpp"
#include "view/path.hpp"
#include "view/sharing.hpp"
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

std::string line_for(const GameRecord& won, const GameList& games) {
    return score_in_words(won.result, *games.find_kind(won.kind));
}

}  // namespace

void TodayPage::show_today() {
    chosen_day_.reset();
    calendar_ = {};

    clear_notice();
}

std::vector<Score> TodayPage::scores() const {
    return {{"Streak", std::to_string(days().streak(services().host.today()))}};
}

void TodayPage::prepare() {
    if (chosen_day_ >= services().host.today()) chosen_day_.reset();
    if (std::exchange(day_shown_, day()) != day()) ++day_changes_;
    storage_advice_.prepare(services());
    const GameModule& first = services().games[0];
    if (!first.views->draw_puzzle || days().find(day(), first) ||
        std::exchange(picture_day_, day()) == day())
        return;
    picture_ = kept_daily(services(), first, day());
    dealing_.cancel();
    if (picture_) return;
    dealing_ = services().jobs.start(DealPuzzle{std::string{first.key}, DealPuzzle::Daily{day()}},
                                     [this](const Result<GameRecord>& dealt) {
                                         picture_ = dealt.value();
                                         keep_daily(services(), *picture_);
                                     });
}

void TodayPage::draw(Ui& ui) {
    const bool beside = ui.room().width >= 80 * unit;
    const Columns columns{
        ui, "halves", beside ? std::vector{0.0F, 33 * unit} : std::vector{0.0F}, {3 * unit, 0}};
    ImGui::TableNextColumn();
    storage_advice_.draw(ui, services());
    heading(ui, in_words(day()));
    if (chosen_day_ && button(ui, "today", "Back to Today")) chosen_day_.reset();
    if (!finished_on(day(), days(), services().games).empty()) draw_result(ui);
    for (const GameModule& game : services().games)
        game.views->draw_puzzle ? draw_picture(ui, game) : draw_row(ui, game);
    if (const GameRecord* extra = days().extra(day())) draw_extra(ui, *extra);
    ui.gap(unit);
    ImGui::TableNextColumn();
    draw_past_days(ui);
}

void TodayPage::draw_picture(Ui& ui, const GameModule& game) const {
    const GameRecord* begun = days().find(day(), game);
    const GameRecord* puzzle = picture_ && picture_day_ == day() ? &*picture_ : begun;
    const bool teaches =
        !chosen_day_ && (!begun || begun->entries.empty()) && needs_lesson(services(), game);
    const Interaction card =
        tile(ui, "picture", "Play the picture of the day",
             {0, ui.compact() ? 20 * unit : 28 * unit}, {ui.theme.panel, 1.5F * corner});
    if (card.clicked && teaches) start_lesson(services(), game, daily_address(game));
    if (card.clicked && !teaches) play_daily(services(), game, day());

    Rect inside = card.rect.inset(1.5F * ui.margin());
    const Rect picture = inside.cut_left(inside.height * 0.82F, 1.5F * ui.margin());
    puzzle ? game.views->draw_puzzle(ui, picture, puzzle->code)
           : ui.paint.fill(picture, ui.theme.control, corner);
    ui.paint.text(inside.cut_top(3 * unit), game.title,
                  {ui.theme.text, TextSize::Body, Weight::Bold});
    Rect foot = inside.cut_bottom(control_height);
    foot.width = std::min(foot.width, 22 * unit);
    std::string line = "Paint it in as few moves as you can.";
    if (puzzle && puzzle->result.par) line += fmt::format(" Par is {}.", *puzzle->result.par);
    if (begun && begun->result.outcome == Outcome::Won) line = line_for(*begun, services().games);
    ui.paint.paragraph(inside,
                       teaches ? "New here? Three tiny boards show you how to paint it." : line,
                       {ui.theme.muted, TextSize::Small});
    if (begun && begun->result.outcome == Outcome::Won) {
        ui.paint.add_to_scene(Role::Area, foot, fmt::format("Stars on {}", game.title),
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
    const GameRecord* played = days().find(day(), game);
    const bool won = played && played->result.outcome == Outcome::Won;
    if (list_row(ui, game.key,
                 {.name = fmt::format("Play today's {}", game.title),
                  .title = std::string{game.title},
                  .line = won ? line_for(*played, services().games) : "",
                  .draw_picture = [&](Rect room) { game.views->draw_emblem(ui.paint, room); },
                  .stars = won ? std::optional{played->result.stars} : std::nullopt,
                  .verb = verb_for(played)}))
        play_daily(services(), game, day());
}

void TodayPage::draw_extra(Ui& ui, const GameRecord& extra) const {
    const GameModule& game = *services().games.game_of(extra.kind);
    const std::string title = fmt::format("Another {}", game.title);
    if (list_row(ui, "extra",
                 {.name = title,
                  .title = title,
                  .line = line_for(extra, services().games),
                  .draw_picture = [&](Rect room) { game.views->draw_emblem(ui.paint, room); },
                  .stars = extra.result.stars}))
        services().play(extra);
}

void TodayPage::draw_result(Ui& ui) const {
    const DayTotal total = days().total(day());
    {
        const Columns columns{ui, "result", {0.0F, 14 * unit}};
        ImGui::TableNextColumn();
        ui.paint.text(
            ui.reserve(control_height, 0), total.stars_in_words(),
            {total.complete() ? ui.theme.accent : ui.theme.text, TextSize::Title, Weight::Bold});
        ImGui::TableNextColumn();
        if (button(ui, "share", "Share", {}, total.complete() ? Look::Main : Look::Plain))
            show(make_day_sharing(services(), day()));
    }
    if (!total.complete() || chosen_day_) return;
    const double left = services().host.seconds_left_today();
    muted_text(ui, fmt::format("New puzzles in {}.", time_in_words(left)));
    ui.motion.refresh_at(ui.motion.now() + std::fmod(left, 60) + 1);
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
