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

constexpr float label_height = 4.5F * unit;

std::string times(const Run& run) { return "× " + group_digits(run.count); }

std::vector<Run> runs_of(const change::Way& way, const change::CoinSet& coins) {
    std::vector<Run> runs;
    for (std::size_t index = 0; index < way.size(); ++index) {
        if (way[index] > 0) runs.push_back({coins[index], way[index]});
    }
    return runs;
}

/// Returns the place of each run's label, wrapped like words, with the first at (0, 0).
std::vector<Rect> place_labels(const Ui& ui, float width, const std::vector<Run>& runs,
                               art::CoinStyle coin_style) {
    std::vector<Rect> places;
    places.reserve(runs.size());
    Point next;
    for (const Run& run : runs) {
        const float needed =
            coin_gap + std::max(ui.paint.text_width(art::coin_name(run.coin, coin_style),
                                                    TextSize::Small, Weight::Bold) +
                                    coin_gap,
                                ui.paint.text_width(times(run), TextSize::Small) + coin_gap);
        if (next.x > 0 && next.x + needed > width) next = {0, next.y + label_height};
        places.push_back({next.x, next.y, needed, label_height});
        next.x += needed;
    }
    return places;
}

void draw_labels(const Ui& ui, Rect row, const std::vector<Run>& runs, art::CoinStyle coin_style) {
    const std::vector<Rect> places = place_labels(ui, row.width, runs, coin_style);
    const Point corner_at{row.x, row.centre().y - places.back().bottom() / 2};
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Rect place = places[index].moved(corner_at).inset(coin_gap / 2, 0);
        art::draw_coin_label(ui.paint, place.row(0, 2, 0), runs[index].coin, coin_style);
        ui.paint.text(place.row(1, 2, 0).inset(-1, 0), times(runs[index]),
                      {ui.theme.text, TextSize::Small, Weight::Regular, Align::Centre});
        ui.hide_from_mirror();
    }
}

}  // namespace

float way_height(const Ui& ui, float width, const change::Way& way, const change::CoinSet& coins,
                 art::CoinStyle coin_style) {
    const std::vector<Rect> places = place_labels(ui, width, runs_of(way, coins), coin_style);
    return places.empty() ? label_height : places.back().bottom();
}

void draw_way_row(Ui& ui, const change::Way& way, const change::CoinSet& coins,
                  art::CoinStyle coin_style) {
    draw_way(ui, ui.reserve(way_height(ui, ui.room().width, way, coins, coin_style)), way, coins,
             coin_style);
}

void draw_way(Ui& ui, Rect row, const change::Way& way, const change::CoinSet& coins,
              art::CoinStyle coin_style) {
    const std::vector<Run> runs = runs_of(way, coins);
    std::vector<std::string> words(runs.size());
    std::ranges::transform(runs, words.begin(), [&](const Run& run) {
        return fmt::format("{} {}", art::coin_name(run.coin, coin_style), times(run));
    });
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
    if (!fits()) return draw_labels(ui, row, runs, coin_style);

    for (const Run& run : runs) {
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
    if (failure->greedy) draw_way_row(ui, *failure->greedy, coins, coin_style);
    wrapped_text(ui,
                 fmt::format("{} will do:", count_of(change::coin_count(failure->best), "coin")),
                 style, unit / 2);
    draw_way_row(ui, failure->best, coins, coin_style);
}

}  // namespace parlour::ui
