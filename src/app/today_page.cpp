#include "app/today_page.hpp"

#include "app/daily_cards.hpp"
#include "app/home_list.hpp"
#include "base/text.hpp"
#include "view/next_step.hpp"
#include "view/panel.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

std::string time_in_words(double seconds) {
    const auto minutes = static_cast<int>(std::ceil(seconds / 60));
    return minutes < 60 ? fmt::format("{} min", minutes)
                        : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

}  // namespace

void TodayPage::reset() {
    chosen_day_.reset();
    months_back_ = 0;
    copied_text_.clear();
    if (dealing_.running()) challenge_day_.reset();
    dealing_.cancel();
}

void TodayPage::draw(Ui& ui, Rect area, FrameSizes sizes, NavigationRequest& wanted) {
    if (chosen_day_ >= services_.host.today()) chosen_day_.reset();
    const Rect side = area.cut_right(ui.compact() ? 0 : sizes.side_width);
    {
        const Pane pane{ui, "today", area};
        // The ID includes the day, so choosing a day in the calendar scrolls back to the top.
        const ScrollArea page{ui,
                              {"list", static_cast<int>(day().time_since_epoch().count())},
                              ui.at(area.centred(std::min(area.width, 120 * unit), area.height)),
                              ui.compact() ? unit : sizes.margin};
        if (!chosen_day_) draw_continue(ui, services_, wanted);
        draw_title(ui);
        if (services_.log.results().days().total(day()).complete()) draw_total(ui);
        draw_set(ui);
        if (ui.compact()) {
            if (chosen_day_ && button(ui, "back", "Back to Today")) reset();
            ui.gap(unit);
            draw_all_games(ui, services_.games, wanted);
            draw_other_links(ui, services_.games, wanted);
            ui.gap(2 * unit);
            return draw_streak(ui);
        }
    }
    ui.scene.section = Section::Side;
    const SidePane column{ui, "calendar", side};
    if (chosen_day_ && button(ui, "back", "Back to Today")) reset();
    draw_streak(ui);
}

void TodayPage::draw_title(Ui& ui) {
    const std::string_view title = chosen_day_ ? "From the archive" : "Today's puzzles";
    ui.compact() ? heading(ui, title)
                 : wrapped_text(ui, title, {ui.theme.text, TextSize::Title, Weight::Bold}, 0);
    wrapped_text(
        ui,
        in_words(day()) + (chosen_day_ ? " · not part of a streak" : " · the same for everyone"),
        {ui.theme.muted, TextSize::Small}, ui.compact() ? unit : 2 * unit);
}

const GameRecord* TodayPage::challenge(DailyPlace place) {
    if (const GameRecord* begun = services_.log.results().days().find(day(), place)) return begun;
    if (std::exchange(challenge_day_, day()) != day()) {
        challenge_.reset();
        dealing_ = services_.jobs.start(
            DealPuzzle{std::string{place.game->key}, DealPuzzle::Daily{day(), true}},
            [this](const Result<GameRecord>& dealt) { challenge_ = dealt.value(); });
    }
    return challenge_ ? &*challenge_ : nullptr;
}

void TodayPage::draw_set(Ui& ui) {
    const GameList& games = services_.games;
    const bool upright_cards =
        !ui.compact() && ui.room().width >= 16 * unit * to_float(games.size());
    const float card_height = std::clamp(ui.room().height * 0.42F, 25 * unit, 31 * unit);
    if (const DailyPlace first = daily_set(games).front(); first.challenge) {
        const float height = upright_cards ? std::clamp(ui.room().height - card_height - 5 * unit,
                                                        27 * unit, 44 * unit)
                                           : 21 * unit;
        const GameRecord* puzzle = challenge(first);
        if (draw_challenge_card(ui, *first.game, puzzle, day(), services_.host.today(), height))
            puzzle ? services_.request(OpenGame{*puzzle}) : play_daily(services_, first, day());
    }
    const auto draw_place = [&](const GameModule& game) {
        const GameRecord* played = services_.log.results().days().find(day(), {&game});
        if (upright_cards ? draw_daily_card(ui, game, played, card_height)
                          : draw_daily_row(ui, game, played))
            play_daily(services_, {&game}, day());
    };
    if (!upright_cards) return draw_each_game(ui, games, draw_place);
    const Columns row{ui, "games", std::vector(games.size(), 0.0F)};
    for (const GameModule& game : games) {
        ImGui::TableNextColumn();
        draw_place(game);
    }
}

void TodayPage::draw_streak(Ui& ui) {
    const Days& dailies = services_.log.results().days();
    const Date today = services_.host.today();
    stat_row(ui, "Streak", count_of(dailies.streak(today), "day"));
    stat_row(ui, "Best streak", count_of(dailies.best_streak(), "day"));
    muted_text(ui, dailies.counts_for_streak(today)
                       ? "Today is in the bag. Come back tomorrow to keep it going."
                       : "Win any one of today's puzzles to keep a streak going.");
    draw_calendar(ui, today);
    if (dailies.total(day()).complete()) return;
    ui.gap(unit);
    heading(ui, "Your result, without spoilers");
    dailies.total(day()).finished == 0
        ? muted_text(ui, "Finish a puzzle and it shows here, ready to share.")
        : draw_result(ui);
}

void TodayPage::draw_total(Ui& ui) {
    const Card card{ui, "total", {ui.theme.panel, ui.theme.accent, 2, 2 * corner}};
    const bool beside = ui.room().width >= 70 * unit;
    const Columns columns{ui, "halves", std::vector(beside ? 2 : 1, 0.0F)};
    ImGui::TableNextColumn();
    wrapped_text(ui, "The set is complete", {ui.theme.text, TextSize::Body, Weight::Bold},
                 unit / 2);
    wrapped_text(ui, services_.log.results().days().total(day()).stars_in_words(),
                 {ui.theme.accent, TextSize::Title, Weight::Bold});
    const std::vector<DailyPlace> set = daily_set(services_.games);
    const Packing places = Packing::in_columns(ui.reserve(9 * unit), static_cast<int>(set.size()),
                                               static_cast<int>(set.size()), INFINITY);
    for (int index = 0; index < places.count; ++index) {
        Rect place = places.cell(index).inset(2, -unit);
        const GameRecord& game = *services_.log.results().days().find(day(), set[index]);
        art::draw_stars(ui.paint, place.cut_bottom(2.25F * unit, 2), game.result.stars, ui.theme);
        const GameViews& views = *set[index].game->views;
        set[index].challenge ? views.draw_puzzle(ui, place.square().inset(2), game.code)
                             : views.draw_emblem(ui.paint, place.square().inset(2));
    }
    if (!chosen_day_) {
        const double left = services_.host.seconds_left_today();
        muted_text(ui, fmt::format("New puzzles in {}.", time_in_words(left)));
        ui.motion.refresh_at(ui.motion.now() + std::fmod(left, 60) + 1);
    }
    ImGui::TableNextColumn();
    draw_result(ui);
}

void TodayPage::draw_calendar(Ui& ui, Date today) {
    const Days& dailies = services_.log.results().days();
    using namespace std::chrono;
    const year_month month =
        year_month_day{today}.year() / year_month_day{today}.month() - months{months_back_};
    Rect header = ui.room().cut_top(ui.tall_enough(3.5F * unit));
    if (button(ui, "earlier", "←", ui.at(header.cut_left(header.height)))) ++months_back_;
    if (ItemState* state = ui.mirror_state()) state->detail = "earlier month";
    ImGui::SameLine(0, ui.paint.pixels(header.width - header.height));
    if (button(ui, "later", "→", {0, header.height}, enabled_if(months_back_ > 0))) --months_back_;
    if (ItemState* state = ui.mirror_state()) state->detail = "later month";
    header.cut_right(header.height);
    ui.paint.text(header, month_in_words(month),
                  {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});

    const Rect initials = ui.reserve(2 * unit, 0);
    for (int index = 0; index < 7; ++index) {
        ui.paint.text(initials.column(index, 7, 0), std::string_view{"MTWTFSS"}.substr(index, 1),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
        ui.hide_from_mirror();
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
            return fmt::format("{} of {} won", dailies.total(date).won,
                               dailies.total(date).puzzles);
        };
        if (ui.mirror_state() && date <= today) ui.mirror_state()->detail = wins();
        if (state.clicked) chosen_day_ = date;
        if (state.hovered) ui.tip(cell, wins());
        if (dailies.counts_for_streak(date) || state.hovered)
            ui.paint.disc(cell.centre(), cell.width / 2 - 1,
                          dailies.counts_for_streak(date) ? ui.theme.accent : ui.theme.control);
        if (!dailies.counts_for_streak(date) && dailies.total(date).won > 0)
            ui.paint.disc(cell.at(0.5F, 0.86F), 2.5F, ui.theme.accent);
        if (date == chosen_day_.value_or(today))
            ui.paint.circle(cell.centre(), cell.width / 2 - 1, ui.theme.text, 2);
        const Ink ink = dailies.counts_for_streak(date)
                            ? Ink{ui.theme.on_accent}
                            : Ink{ui.theme.text, date <= today ? 1 : 0.3F};
        ui.paint.text(cell, std::to_string(static_cast<unsigned>(year_month_day{date}.day())),
                      {ink, TextSize::Small, Weight::Regular, Align::Centre});
        ui.hide_from_mirror();
    }
}

void TodayPage::draw_result(Ui& ui) {
    platform::Host& host = services_.host;
    const std::vector<std::string> lines =
        services_.log.results().days().share_lines(day(), host.today());
    std::string text;
    for (const std::string& line : lines) {
        wrapped_text(ui, line, {ui.theme.text, TextSize::Small}, 2);
        text += line + '\n';
    }
    ui.gap(unit);
    if (host.in_browser()) text += host.link_to("today");
    if (host.can_share() && button(ui, "share", "Share Result", {}, Look::Main)) host.share(text);
    if (button(ui, "copy", copied_text_ == text ? "Copied" : "Copy Result", {},
               host.can_share() ? Look::Plain : Look::Main))
        host.set_clipboard(copied_text_ = text);
}

}  // namespace parlour::ui
