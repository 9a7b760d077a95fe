#include "games/colour/view/guess_charts.hpp"

#include "base/perception.hpp"

namespace parlour::ui {

std::string in_numbers(Rgb colour) {
    return fmt::format("red {}, green {}, blue {}", colour.red, colour.green, colour.blue);
}

void draw_guess_row(Ui& ui, int number, Rgb guess, Rgb secret) {
    Rect row =
        between_words(ui, ui.reserve(colour_row_height, 0).inset(0, 2),
                      {std::to_string(number), 2.5F * unit, {ui.theme.muted, TextSize::Small}},
                      {fmt::format("{:.1f} off", delta_e(guess, secret)),
                       6.5F * unit,
                       {ui.theme.text, TextSize::Small, Weight::Bold, Align::Right}});
    const Rect swatch = row.cut_left(5 * unit, unit);
    ui.paint.fill(swatch, secret, corner / 2);
    ui.paint.fill(swatch.inset(4), guess, 1);
    const std::string numbers = fmt::format("{}, {}, {}", guess.red, guess.green, guess.blue);
    if (row.width >= 12 * unit) ui.paint.text(row, numbers, {ui.theme.muted, TextSize::Small});
}

void draw_convergence(Ui& ui, Rect area, std::span<const Rgb> guesses, Rgb secret,
                      ChartExtent room) {
    LineChart chart{.least_top = to_float(room.miss),
                    .least_bottom = to_float(-room.miss),
                    .length = room.guesses};
    for (const Channel channel : all_channels) {
        Series& series = chart.series.emplace_back(
            Series{{}, ink_of(channel, ui), std::string{name_of(channel).substr(0, 1)}});
        for (const Rgb guess : guesses)
            series.values.push_back(to_float(guess[channel] - secret[channel]));
    }
    ui.paint.add_to_scene(Role::Area, area, "Convergence");
    draw_line_chart(ui, area, chart);
}

RowEnd channel_label(const Ui& ui, Channel channel) {
    return {
        std::string{name_of(channel)}, 6.5F * unit, {ui.theme.text, TextSize::Body, Weight::Bold}};
}

Rgb ink_of(Channel channel, const Ui& ui) {
    constexpr std::array inks{rgb(0xEB4D42), rgb(0x2FA84B), rgb(0x4C86F5)};
    return mix(inks.at(static_cast<std::size_t>(channel)), ui.theme.text, 0.2F);
}

void draw_canvas(const Painter& paint, Rect area, Rgb secret, std::optional<Rgb> ring) {
    const Rect room = paint.to_pixels(area);
    const Point fifth{std::max(1.0F, std::floor(room.width / 5)),
                      std::max(1.0F, std::floor(room.height / 5))};
    const float left = room.x + std::floor((room.width - 5 * fifth.x) / 2);
    const Rect canvas{left, room.y, 5 * fifth.x, 5 * fifth.y};
    const auto quad = [&](float fifths_in, Rgb colour) {
        const Rect box = canvas.inset(fifth.x * fifths_in, fifth.y * fifths_in);
        return platform::Quad{box.x, box.y, box.width, box.height, {colour}};
    };
    paint.quads({quad(0, secret), quad(1, ring.value_or(secret)), quad(2, secret)});

    const float points = 1 / paint.scale();
    const Rect place{canvas.x * points, canvas.y * points, canvas.width * points,
                     canvas.height * points};
    paint.add_to_scene(Role::Area, place, "Canvas");
    // A secret that is close to the page's own grey would have no edge.
    paint.outline(place.inset(-3), rgb(0x707070));
}

}  // namespace parlour::ui
