#include "app/progress_page.hpp"

#include "base/text.hpp"
#include "widgets/chart.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

constexpr int games_per_page = 10;

void draw_tiles(Ui& ui, const Kind& kind, const saves::Summary& summary) {
    const std::array<std::pair<std::string, std::string>, 4> tiles{
        {{"Played", group_digits(summary.played)},
         {"Won", group_digits(summary.won)},
         {"Par or better", summary.has_par ? group_digits(summary.on_par) : "-"},
         {fmt::format("Average {}", kind.units), summary.average()}}};
    const Grid grid{ui, "tiles", narrowest_button, ui.room().width >= 64 * unit ? 4 : 2};
    for (const auto& [label, value] : tiles) {
        grid.next();
        Rect tile = ui.reserve(8 * unit, 0);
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
        fmt::format("Wins, by {}{}", what, summary.assisted > 0 ? " (hollow: with help)" : ""));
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

/// Returns the result with the par that the window shows.
GameResult as_shown(GameResult result, const Kind* kind) {
    if (kind && kind->shown_par && result.par) result.par = kind->shown_par(*result.par);
    return result;
}

std::string describe_result(const GameRecord& game, const GameList& games) {
    const Kind* kind = games.find_kind(game.kind);
    if (!game.finished())
        return fmt::format("{}, after {}", kind->scoring == Scoring::None ? "Kept" : "In progress",
                           count_of(game.result.moves, "move"));
    if (game.result.outcome == Outcome::GaveUp) return "Gave up";
    const std::string par =
        game.result.par ? ", par " + kind->figure(*as_shown(game.result, kind).par) : "";
    return kind->in_words(game.result.measure) + (game.result.assisted ? ", with help" : par);
}

}  // namespace

std::vector<ProgressPage::Mode> ProgressPage::modes() const {
    std::vector<Mode> all;
    for (const Kind& kind : game().kinds) {
        for (const ResultMode& mode : kind.modes)
            all.push_back({&kind, {mode.key, kind.modes.size() == 1 ? kind.name : mode.name}});
    }
    return all;
}

saves::Summary ProgressPage::summary_of(const Mode& mode) const {
    return saves::summarise(report_.results, *mode.kind)[std::string{mode.mode.key}];
}

void ProgressPage::prepare() {
    if (std::exchange(revision_, services().log.revision()) == services().log.revision()) return;
    const Mode shown = modes().at(mode_);
    // Asking for one game more than a page holds reveals whether there is another page.
    const saves::Filter filter{.kind = std::string{shown.kind->key},
                               .mode = std::string{shown.mode.key},
                               .with_entries = true,
                               .skip = games_skipped_,
                               .most = games_per_page + 1};
    reporting_ = services().store.ask(saves::ProgressQuery{filter}, [this](saves::Report report) {
        take_report(std::move(report));
    });
}

void ProgressPage::take_report(saves::Report report) {
    report_ = std::move(report);
    for (auto& [kind, result, games] : report_.results)
        result = as_shown(result, services().games.find_kind(kind));
    for (GameRecord& past : report_.trend)
        past.result = as_shown(past.result, services().games.find_kind(past.kind));
    if (mode_chosen_) return;
    const std::vector<Mode> all = modes();
    const auto played = [this](const Mode& mode) { return summary_of(mode).played; };
    const auto busiest = static_cast<int>(std::ranges::max_element(all, {}, played) - all.begin());
    if (std::exchange(mode_, busiest) != busiest) revision_ = 0;
}

void ProgressPage::draw(Ui& ui) {
    const bool beside = ui.room().width >= 80 * unit;
    const Columns columns{
        ui, "halves", beside ? std::vector{0.0F, 31 * unit} : std::vector{0.0F}, {2 * unit, 0}};
    ImGui::TableNextColumn();
    draw_choices(ui);
    if (const Mode shown = modes().at(mode_); shown.kind->scoring == Scoring::None) {
        muted_text(ui, "These have no results. Open one from the list to go on with it.");
    } else {
        const saves::Summary summary = summary_of(shown);
        draw_tiles(ui, *shown.kind, summary);
        muted_text(
            ui, fmt::format(
                    "You have {} on the levels.",
                    count_of(services().log.results().stars_ever_won_on_levels(game()), "star")));
        draw_charts(ui, ui.reserve(summary.histogram.empty() ? 24 * unit : 48 * unit), *shown.kind,
                    summary, report_.trend);
    }
    ImGui::TableNextColumn();
    draw_games(ui);
    if (button(ui, "erase", "Erase Progress…", {}, Look::Outlined))
        services().confirm({"Erase all progress?",
                            "Every saved game, result, star and streak goes, in every game. This "
                            "cannot be undone. Your settings, your drawing and My puzzles stay.",
                            "Erase Everything", "Keep It"},
                           [this] { services().request(EraseProgress{}); });
}

void ProgressPage::open(const GameRecord& past) const {
    // A look at a classmate's try would show its answer, at no cost in one's own.
    if (services().log.belongs_to_another(past))
        return services().request(Warn{fmt::format(
            "That try is {}'s. To open it, choose Not You? in its set, and give that name.",
            past.from<origin::Set>()->student)});
    if (!past.finished()) return services().play(past);
    const auto review = [this, past] { services().request(ReviewGame{past}); };
    services().games.find_kind(past.kind)->shows_answer(past.result)
        ? review()
        : services().with_assistance(review_question(), review);
}

void ProgressPage::draw_choices(Ui& ui) {
    std::vector<std::string_view> names;
    for (const GameModule& game : services().games) names.push_back(game.short_title);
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
    revision_ = 0;
}

void ProgressPage::draw_games(Ui& ui) {
    heading(ui, "Past games, to review");
    const int count = static_cast<int>(std::min<std::size_t>(report_.games.size(), games_per_page));
    for (int index = 0; index < count; ++index) {
        const GameRecord& past = report_.games[index];
        const bool unnamed = past.header.name.empty() && past.header.started;
        if (list_row(ui, {"past", index},
                     {.name = fmt::format("Past game {}", index + 1),
                      .title = unnamed ? to_string(*past.header.started) : shown_name(past),
                      .line = describe_result(past, services().games),
                      .stars = past.finished() ? std::optional{past.result.stars} : std::nullopt}))
            open(past);
    }
    if (count == 0) muted_text(ui, "None yet.");

    const bool more = report_.games.size() > games_per_page;
    if (!more && games_skipped_ == 0) return;
    const Grid grid{ui, "paging", 8 * unit, 2};
    const bool newer = grid.button("newer", "Newer", enabled_if(games_skipped_ > 0));
    const bool older = grid.button("older", "Older", enabled_if(more));
    games_skipped_ += (older ? games_per_page : 0) - (newer ? games_per_page : 0);
    if (newer || older) revision_ = 0;
}

}  // namespace parlour::ui
