#include "games/change/view/way_view.hpp"

#include "base/text.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

struct Run {
    change::Cents coin = 0;
    std::int64_t count = 0;
};

constexpr float coin_gap = unit / 2;

std::string times(const Run& run) { return "× " + group_digits(run.count); }

}  // namespace

void draw_way(Ui& ui, Rect row, const change::Way& way, const change::CoinSet& coins,
              art::CoinStyle coin_style) {
    std::vector<Run> runs;
    std::vector<std::string> words;
    for (std::size_t index = 0; index < way.size(); ++index) {
        if (way[index] == 0) continue;
        runs.push_back({coins[index], way[index]});
        words.push_back(
            fmt::format("{} {}", art::coin_name(coins[index], coin_style), times(runs.back())));
    }
    ui.paint.add_to_scene(Role::Area, row, "Way: " + list_in_words(words));
    if (runs.empty()) ui.paint.text(row, "No coins at all", {ui.theme.muted});

    float size = row.height;
    std::int64_t longest_loose = 4;
    const auto width_of = [&](const Run& run) {
        if (run.count <= longest_loose) return to_float(run.count) * size + coin_gap;
        return size + ui.paint.text_width(times(run), TextSize::Small, Weight::Bold) + 3 * coin_gap;
    };
    const auto fits = [&] {
        float width = 0;
        for (const Run& run : runs) width += width_of(run);
        return width <= row.width;
    };
    while (!fits() && longest_loose > 1) --longest_loose;
    for (const float least = std::min(0.8F * size, 4.5F * unit); !fits() && size > least;)
        size = std::max(least, 0.9F * size);
    const float kept_back = fits() ? 0 : 9 * unit;

    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run& run = runs[index];
        if (width_of(run) > row.width - kept_back + 1) {
            ui.paint.text(row, fmt::format("+{} kinds", runs.size() - index),
                          {ui.theme.muted, TextSize::Small});
            ui.hide_from_mirror();
            if (row.contains(ui.pointer()))
                ui.tip(row, list_in_words(
                                {words.begin() + static_cast<std::ptrdiff_t>(index), words.end()}));
            return;
        }
        Rect place = row.cut_left(width_of(run));
        if (run.count > longest_loose) {
            art::draw_stack(ui.paint, place.cut_left(size, coin_gap).square(), run.coin,
                            coin_style);
            ui.paint.text(place, times(run), {ui.theme.text, TextSize::Small, Weight::Bold});
            ui.hide_from_mirror();
            continue;
        }
        for (std::int64_t copy = 0; copy < run.count; ++copy)
            art::draw_coin(ui.paint, place.cut_left(size).square(), run.coin, coin_style);
    }
}

void draw_greedy_verdict(Ui& ui, const std::optional<change::Counterexample>& failure,
                         const change::CoinSet& coins, art::CoinStyle coin_style) {
    heading(ui, "Is greedy always best?");
    const TextStyle style{ui.theme.text, TextSize::Small};
    if (!failure)
        return wrapped_text(
            ui, "Yes. With these coins, always taking the largest that fits gives the fewest.",
            style, 2 * unit);
    wrapped_text(
        ui,
        fmt::format(
            "No. It first fails at {}, where it {}", art::amount_name(failure->amount, coin_style),
            failure->greedy
                ? fmt::format("takes {}:", count_of(change::coin_count(*failure->greedy), "coin"))
                : "gets stuck."),
        style, unit / 2);
    if (failure->greedy)
        draw_way(ui, ui.reserve(4 * unit, unit), *failure->greedy, coins, coin_style);
    wrapped_text(ui,
                 fmt::format("{} will do:", count_of(change::coin_count(failure->best), "coin")),
                 style, unit / 2);
    draw_way(ui, ui.reserve(4 * unit, 2 * unit), failure->best, coins, coin_style);
}

}  // namespace parlour::ui
