#include "ui/shell/progress_page.hpp"

#include "base/text.hpp"
#include "ui/art/icons.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/widgets.hpp"

namespace parlour::ui {
namespace {

constexpr int games_per_page = 10;

std::vector<ResultMode> modes_of(GameId game) {
    std::vector<ResultMode> modes{result_modes.begin(), result_modes.end()};
    std::erase_if(modes, [&](const ResultMode& mode) { return info_of(mode.kind).game != game; });
    return modes;
}

store::Summary summary_of(const Keeper::Report& report, const ResultMode& mode) {
    for (const store::Summary& summary : report.summaries) {
        if (summary.kind == mode.kind && summary.mode == mode.name) return summary;
    }
    return {mode.kind};
}

void draw_tiles(Ui& ui, Rect row, const store::Summary& summary) {
    const std::array<std::pair<std::string, std::string>, 4> tiles{
        {{"Played", group_digits(summary.played)},
         {"Won", group_digits(summary.won)},
         {info_of(summary.kind).measure == "checks" ? "Right first time" : "Par or better",
          summary.has_par ? group_digits(summary.on_par) : "-"},
         {fmt::format("Average {}", info_of(summary.kind).measure), summary.average()}}};
    for (int index = 0; index < std::ssize(tiles); ++index) {
        const auto& [label, value] = tiles.at(index);
        Rect tile = row.column(index, tiles.size(), unit);
        ui.paint.fill(tile, ui.theme.panel, corner);
        ui.paint.note(Scene::Kind::Area, tile, fmt::format("{} = {}", label, value));
        tile = tile.inset(2, unit);
        ui.paint.stamp(tile.cut_top(4 * unit), value, ui.theme.text);
        ui.paint.text(tile, label,
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    }
}

std::vector<Bar> bars_of(const store::Summary& summary) {
    constexpr int bar_count = 8;
    // Points go in bands. Strokes start at par, or under it where that can be done.
    const int band = summary.has_par ? 1 : 50;
    const int first = summary.has_par ? std::clamp(summary.histogram.begin()->first, -3, 0) : 100;
    std::vector<Bar> bars(bar_count);
    for (int index = 0; index < bar_count; ++index) {
        const int value = first + index * band;
        bars[index].label = !summary.has_par ? std::to_string(value)
                            : value == 0     ? "par"
                                             : fmt::format("{:+}", value);
    }
    if (first != 0)
        bars.front().label =
            summary.has_par ? fmt::format("≤ {}", first) : fmt::format("< {}", first + band);
    bars.back().label.insert(0, "≥ ");
    for (const auto& [value, games] : summary.histogram) {
        Bar& bar = bars[std::clamp((value - first) / band, 0, bar_count - 1)];
        bar.solid += games.alone;
        bar.hollow += games.assisted;
    }
    return bars;
}

void draw_charts(Ui& ui, Rect page, const store::Summary& summary,
                 const std::vector<SavedGame>& latest) {
    const std::string_view measure = info_of(summary.kind).measure;
    const std::string what =
        summary.has_par ? fmt::format("{} against par", measure) : std::string{measure};
    const Rect histogram =
        card(ui, page.row(0, 2, unit),
             fmt::format("Wins, by {}{}", what, summary.assisted > 0 ? " (hollow: assisted)" : ""));
    const Rect trend =
        card(ui, page.row(1, 2, unit), fmt::format("Latest wins, in order: {}", what));
    if (summary.histogram.empty()) {
        for (const Rect empty : {histogram, trend})
            ui.paint.text(empty, "Win a game to start this chart.",
                          {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
        return;
    }
    draw_bar_chart(ui, histogram, bars_of(summary));
    Series series{.colour = ui.theme.accent};
    for (const SavedGame& game : latest) {
        const Standing& standing = game.standing;
        if (standing.outcome == Outcome::Won && standing.par.has_value() == summary.has_par)
            series.values.push_back(real(standing.measure - standing.par.value_or(0)));
    }
    std::ranges::reverse(series.values);
    draw_line_chart(ui, trend, {{series}, 2, summary.has_par ? -1.0F : 0});
}

std::string describe_result(const SavedGame& game) {
    if (!game.finished()) return "In progress";
    if (game.standing.outcome == Outcome::GaveUp) return "Gave up";
    const std::string par = game.standing.par && info_of(game.kind).measure != "checks"
                                ? fmt::format(", par {}", *game.standing.par)
                                : "";
    return describe_measure(game) + (game.assisted ? ", assisted" : par);
}

}  // namespace

ProgressPage::Events ProgressPage::draw(Ui& ui, Rect area, Keeper& keeper, bool roomy) {
    if (std::optional<Keeper::Report> report = keeper.take_report()) report_ = std::move(*report);
    if (!stale_ && !mode_chosen_) show_busiest_mode();
    const Rect side = area.cut_right(roomy ? 35 * unit : 27 * unit);
    {
        const Region region{ui, "Progress", area};
        Rect page = area.inset(roomy ? 3 * unit : 2 * unit, 2 * unit);
        ui.paint.text(page.cut_top(4 * unit, unit), "Progress",
                      {ui.theme.text, TextSize::Title, Weight::Bold});
        draw_choices(ui, page);
        const store::Summary summary = summary_of(report_, modes_of(game_).at(mode_));
        draw_tiles(ui, page.cut_top(8.5F * unit, unit), summary);
        if (game_ == GameId::Colour)
            prose(ui, page, describe_bias(keeper.history().blind_guesses()),
                  {ui.theme.text, TextSize::Small});
        if (game_ == GameId::Paint)
            prose(ui, page,
                  fmt::format("You have {} on the levels and classics.",
                              count_of(keeper.history().level_stars(), "star")),
                  {ui.theme.text, TextSize::Small});
        draw_charts(ui, page, summary, report_.latest);
    }
    const Region region{ui, "Side", side};
    ui.paint.fill(side, ui.theme.panel);
    Scroller scroller{ui, "Progress", side, 2 * unit};
    Events events = draw_games(ui, scroller.rest);
    if (std::exchange(stale_, false)) {
        const ResultMode mode = modes_of(game_).at(mode_);
        // One more than a page shows whether there is another page.
        keeper.ask_for_report({.kind = mode.kind,
                               .mode = std::string{mode.name},
                               .skip = skipped_,
                               .most = games_per_page + 1});
    }
    return events;
}

void ProgressPage::show_busiest_mode() {
    const std::vector<ResultMode> modes = modes_of(game_);
    const auto played = [&](const ResultMode& mode) { return summary_of(report_, mode).played; };
    const auto busiest =
        static_cast<int>(std::ranges::max_element(modes, {}, played) - modes.begin());
    stale_ = std::exchange(mode_, busiest) != busiest;
}

void ProgressPage::draw_choices(Ui& ui, Rect& page) {
    bool changed = choose(ui, "Game", page.cut_top(small_control_height, unit),
                          {"Quick Colour", "Guess Colour", "Ball", "Change", "Knapsack"}, game_);
    if (changed) {
        mode_ = 0;
        mode_chosen_ = false;
    }
    std::vector<std::string_view> names;
    for (const ResultMode& mode : modes_of(game_)) names.push_back(mode.name);
    if (names.size() > 1) {
        Rect row = page.cut_top(small_control_height, unit);
        const std::optional<int> picked = choose_index(
            ui, "Results of", row.cut_left(std::min(row.width, 14 * unit * real(names.size()))),
            names, mode_);
        mode_ = picked.value_or(mode_);
        changed |= picked.has_value();
        mode_chosen_ |= picked.has_value();
    }
    if (!changed) return;
    skipped_ = 0;
    stale_ = true;
}

ProgressPage::Events ProgressPage::draw_games(Ui& ui, Rect& column) {
    Events events;
    heading(ui, column, "Click a game to review it");
    int shown = 0;
    for (const SavedGame& game : std::span{report_.games}.first(
             std::min<std::size_t>(report_.games.size(), games_per_page))) {
        if (game.moves.empty()) continue;
        const Rect row = column.cut_top(6 * unit, unit / 2);
        const Interaction state = ui.control(fmt::format("Past game {}", ++shown), row);
        if (state.clicked) events.open = game;
        ui.paint.fill(row, state.hovered ? ui.theme.control : ui.theme.background, corner);
        Rect inside = row.inset(unit, unit / 2);
        Rect top = inside.cut_top(2.5F * unit);
        if (game.finished())
            art::draw_stars(ui.paint, top.cut_right(6 * unit), game.standing.stars, ui.theme);
        ui.paint.text(top,
                      game.origin.name.empty() && game.origin.started
                          ? to_string(*game.origin.started)
                          : game.origin.name,
                      {ui.theme.text, TextSize::Small, Weight::Bold});
        ui.paint.text(inside, describe_result(game), {ui.theme.muted, TextSize::Small});
    }
    if (shown == 0) remark(ui, column, "None yet.");

    const bool more = report_.games.size() > games_per_page;
    if (more || skipped_ > 0) {
        const Rect row = column.cut_top(small_control_height, unit);
        const bool newer = button(ui, "Newer", row.column(0, 2, unit),
                                  skipped_ > 0 ? Look::Plain : Look::Disabled);
        const bool older =
            button(ui, "Older", row.column(1, 2, unit), more ? Look::Plain : Look::Disabled);
        skipped_ += (older ? games_per_page : 0) - (newer ? games_per_page : 0);
        stale_ |= newer || older;
    }
    column.cut_top(std::max(unit, column.height - small_control_height));
    events.erase =
        button(ui, "Erase Progress…", column.cut_top(small_control_height), Look::Resting);
    if (events.erase) skipped_ = 0;
    return events;
}

}  // namespace parlour::ui
