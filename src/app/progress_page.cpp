#include "app/progress_page.hpp"

#include "base/text.hpp"
#include "widgets/chart.hpp"
#include "widgets/controls.hpp"
#include "widgets/icons.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {
namespace {

constexpr int games_per_page = 10;

void draw_tiles(Ui& ui, Rect row, const Kind& kind, const saves::Summary& summary) {
    const std::array<std::pair<std::string, std::string>, 4> tiles{
        {{"Played", group_digits(summary.played)},
         {"Won", group_digits(summary.won)},
         {kind.scoring == Scoring::FirstCheck ? "Right first time" : "Par or better",
          summary.has_par ? group_digits(summary.on_par) : "-"},
         {fmt::format("Average {}", kind.units), summary.average()}}};
    for (int index = 0; index < std::ssize(tiles); ++index) {
        const auto& [label, value] = tiles.at(index);
        Rect tile = ui.layout == Layout::Portrait
                        ? row.row(index / 2, 2, unit).column(index % 2, 2, unit)
                        : row.column(index, tiles.size(), unit);
        ui.paint.fill(tile, ui.theme.panel, corner);
        ui.paint.add_to_scene(Role::Area, tile, label, {value});
        tile = tile.inset(2, unit);
        ui.paint.scaled_text(tile.cut_top(4 * unit), value, ui.theme.text);
        ui.paint.text(tile, label,
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    }
}

std::vector<Bar> bars_of(const saves::Summary& summary) {
    constexpr int bar_count = 8;
    // Points are grouped in bands of 50. Results with a par start at par, or up to 3 under it if
    // any win was under par.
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
        bar.solid += games.unassisted;
        bar.hollow += games.assisted;
    }
    return bars;
}

void draw_charts(Ui& ui, Rect page, const Kind& kind, const saves::Summary& summary,
                 const std::vector<GameRecord>& latest) {
    const std::string_view measure = kind.units;
    const std::string what =
        summary.has_par ? fmt::format("{} against par", measure) : std::string{measure};
    const Rect histogram = titled_card(
        ui, page.row(0, 2, unit),
        fmt::format("Wins, by {}{}", what, summary.assisted > 0 ? " (hollow: assisted)" : ""));
    const Rect trend =
        titled_card(ui, page.row(1, 2, unit), fmt::format("Latest wins, in order: {}", what));
    if (summary.histogram.empty()) {
        for (const Rect empty : {histogram, trend})
            ui.paint.text(empty, "Win a game to start this chart.",
                          {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
        return;
    }
    draw_bar_chart(ui, histogram, bars_of(summary));
    Series series{.colour = ui.theme.accent};
    for (const GameRecord& game : latest) {
        const GameResult& result = game.result;
        if (result.outcome == Outcome::Won && result.par.has_value() == summary.has_par)
            series.values.push_back(to_float(result.measure - result.par.value_or(0)));
    }
    std::ranges::reverse(series.values);
    draw_line_chart(ui, trend, {{series}, 2, summary.has_par ? -1.0F : 0});
}

std::string describe_result(const GameRecord& game, const GameList& games) {
    if (!game.finished())
        return fmt::format(
            "{}, after {}",
            games.find_kind(game.kind)->scoring == Scoring::None ? "Kept" : "In progress",
            count_of(game.result.moves, "move"));
    if (game.result.outcome == Outcome::GaveUp) return "Gave up";
    const std::string par =
        game.result.par && games.find_kind(game.kind)->scoring != Scoring::FirstCheck
            ? fmt::format(", par {}", *game.result.par)
            : "";
    return games.describe_measure(game) + (game.result.assisted ? ", assisted" : par);
}

}  // namespace

std::vector<ProgressPage::Mode> ProgressPage::modes() const {
    std::vector<Mode> all;
    for (const Kind& kind : game().kinds) {
        for (const ResultMode& mode : kind.modes) all.push_back({&kind, mode});
    }
    return all;
}

saves::Summary ProgressPage::summary_of(const Mode& mode) const {
    return saves::summarise(report_.results, *mode.kind)[std::string{mode.mode.key}];
}

void ProgressPage::ask_for_report() {
    const Mode shown = modes().at(mode_);
    // Asking for one game more than a page holds reveals whether there is another page.
    const saves::Filter filter{.kind = std::string{shown.kind->key},
                               .mode = std::string{shown.mode.key},
                               .with_entries = true,
                               .skip = games_skipped_,
                               .most = games_per_page + 1};
    reporting_ = store_.ask(saves::ProgressQuery{filter}, [this](saves::Report report) {
        report_ = std::move(report);
        if (mode_chosen_) return;
        const std::vector<Mode> all = modes();
        const auto played = [this](const Mode& mode) { return summary_of(mode).played; };
        const auto busiest =
            static_cast<int>(std::ranges::max_element(all, {}, played) - all.begin());
        stale_ |= std::exchange(mode_, busiest) != busiest;
    });
}

ProgressPage::Events ProgressPage::draw(Ui& ui, Rect area, FrameSizes sizes,
                                        std::string_view remark) {
    const Rect side = area.cut_right(ui.compact() ? 0 : sizes.side_width);
    Events events;
    {
        const Pane pane{ui, "progress", area};
        const ScrollArea page{ui, "page", ui.at(area.inset(sizes.margin - 2 * unit, 0)),
                              ui.compact() ? unit : 2 * unit};
        if (!ui.compact())
            ui.paint.text(ui.reserve(4 * unit), "Progress",
                          {ui.theme.text, TextSize::Title, Weight::Bold});
        draw_choices(ui);
        if (const Mode shown = modes().at(mode_); shown.kind->scoring == Scoring::None) {
            muted_text(ui, "These have no results. Open one from the list to go on with it.");
        } else {
            draw_results(ui, shown, remark);
        }
        if (ui.compact()) events = draw_games(ui);
    }
    if (!ui.compact()) {
        ui.scene.section = Section::Side;
        const SidePane column{ui, "past-games", side};
        events = draw_games(ui);
    }
    if (std::exchange(stale_, false)) ask_for_report();
    return events;
}

void ProgressPage::draw_results(Ui& ui, const Mode& shown, std::string_view remark) const {
    const saves::Summary summary = summary_of(shown);
    draw_tiles(ui, ui.reserve(ui.layout == Layout::Portrait ? 17 * unit : 8.5F * unit), *shown.kind,
               summary);
    if (!remark.empty()) wrapped_text(ui, remark, {ui.theme.text, TextSize::Small});
    draw_charts(
        ui,
        ui.compact() ? ui.reserve(summary.histogram.empty() ? 24 * unit : 48 * unit) : ui.room(),
        *shown.kind, summary, report_.trend);
}

void ProgressPage::draw_choices(Ui& ui) {
    std::vector<std::string_view> names;
    for (const GameModule& game : games_) names.push_back(game.short_title);
    const std::optional<int> game = choose_index(ui, "game", "Game", names, game_);
    if (game) {
        game_ = *game;
        mode_ = 0;
        mode_chosen_ = false;
    }

    names.clear();
    for (const Mode& mode : modes()) names.push_back(mode.mode.name);
    const Extent size{std::min(ui.room().width, 14 * unit * to_float(names.size())),
                      small_control_height};
    const std::optional<int> mode = names.size() > 1
                                        ? choose_index(ui, "mode", "Results of", names, mode_, size)
                                        : std::nullopt;
    mode_ = mode.value_or(mode_);
    mode_chosen_ |= mode.has_value();
    if (!game && !mode) return;
    games_skipped_ = 0;
    stale_ = true;
}

ProgressPage::Events ProgressPage::draw_games(Ui& ui) {
    Events events;
    heading(ui, ui.adapt_to_touch("Click a game to review it"));
    int shown = 0;
    for (const GameRecord& game : std::span{report_.games}.first(
             std::min<std::size_t>(report_.games.size(), games_per_page))) {
        ++shown;
        const Interaction row =
            tile(ui, {"game", shown}, fmt::format("Past game {}", shown), {0, 6 * unit},
                 {ui.compact() ? ui.theme.panel : ui.theme.background});
        ui.gap(-unit / 2);
        if (row.clicked) events.open = game;
        Rect inside = row.rect.inset(unit, unit / 2);
        Rect top = inside.cut_top(2.5F * unit);
        if (game.finished())
            art::draw_stars(ui.paint, top.cut_right(6 * unit), game.result.stars, ui.theme);
        ui.paint.text(top,
                      game.header.name.empty() && game.header.started
                          ? to_string(*game.header.started)
                          : shown_name(game),
                      {ui.theme.text, TextSize::Small, Weight::Bold});
        ui.paint.text(inside, describe_result(game, games_), {ui.theme.muted, TextSize::Small});
    }
    if (shown == 0) muted_text(ui, "None yet.");

    const bool more = report_.games.size() > games_per_page;
    if (more || games_skipped_ > 0) {
        const bool newer =
            button(ui, "newer", "Newer", {(ui.room().width - unit) / 2, small_control_height},
                   enabled_if(games_skipped_ > 0));
        ImGui::SameLine();
        const bool older = button(ui, "older", "Older", small_row, enabled_if(more));
        games_skipped_ += (older ? games_per_page : 0) - (newer ? games_per_page : 0);
        stale_ |= newer || older;
    }
    if (!ui.compact()) ui.gap(std::max(0.0F, ui.room().height - small_control_height - 1));
    events.erase = button(ui, "erase", "Erase Progress…", small_row, Look::Outlined);
    if (events.erase) games_skipped_ = 0;
    return events;
}

}  // namespace parlour::ui
