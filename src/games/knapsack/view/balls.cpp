#include "games/knapsack/view/balls.hpp"

#include "base/text.hpp"
#include "games/knapsack/view/sack.hpp"
#include "widgets/controls.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

constexpr float largest_ball = 13 * unit;

void draw_valued_ball(Ui& ui, Rect slot, const knapsack::Puzzle& puzzle, int ball) {
    art::draw_ball(ui.paint, slot.centre(), slot.width / 2, ball_colour(ball));
    const auto write = [&](float down, float height, float largest, const std::string& text,
                           float opacity) {
        ui.paint.scaled_text(Rect::around(slot.at(0.48F, down), slot.width * 0.72F,
                                          std::min(slot.width * height, largest)),
                             text, {ball_lettering, opacity});
    };
    const std::string value = knapsack::dollars(puzzle.balls[ball].value);
    const std::string number = fmt::format("ball {}", ball + 1);
    if (puzzle.weighted() && ui.compact()) {
        write(0.29F, 0.3F, 26, value, 1);
        write(0.53F, 0.27F, 19, to_string(puzzle.balls[ball].weight) + " kg", 1);
        if (slot.width >= 6 * unit) write(0.76F, 0.24F, 16, number, 0.85F);
    } else if (puzzle.weighted()) {
        write(0.34F, 0.3F, 30, value, 1);
        write(0.57F, 0.22F, 19, to_string(puzzle.balls[ball].weight) + " kg", 1);
        if (slot.width >= 6 * unit) write(0.77F, 0.2F, 15, number, 0.75F);
    } else {
        write(0.46F, 0.42F, 30, value, 1);
        if (slot.width >= 5 * unit)
            write(0.73F, ui.compact() ? 0.27F : 0.22F, ui.compact() ? 16 : 14, number, 0.75F);
    }
}

/// Heavier balls are a little larger, as far as their lettering allows.
Rect sized_by_weight(const Ui& ui, Rect slot, const knapsack::Puzzle& puzzle, int ball) {
    const auto heaviest = std::max<std::int64_t>(
        1, std::ranges::max(puzzle.balls, {}, &knapsack::Ball::weight).weight.millionths);
    const float lightness = 1 - to_float(puzzle.balls[ball].weight.millionths) / to_float(heaviest);
    return slot.inset(slot.width *
                      (ui.compact() ? 0.03F + 0.04F * lightness : 0.05F + 0.11F * lightness));
}

void draw_load(Ui& ui, Rect area, const knapsack::Puzzle& puzzle, const knapsack::Choice& sack) {
    const std::int64_t load = total_of(sack, puzzle).weight.whole_part();
    const std::int64_t capacity = puzzle.capacity.whole_part();
    const Rect bar = area.cut_top(unit, unit / 2).inset(2 * unit, 0);
    ui.paint.fill(bar, ui.theme.control, unit / 2);
    const float share =
        ui.glide("load", to_float(load) / to_float(std::max<std::int64_t>(capacity, 1)));
    if (share > 0) ui.paint.fill(bar.part(0, 0, share, 1), ui.theme.star, unit / 2);
    ui.paint.text(area,
                  fmt::format("{} of {} packed", load,
                              puzzle.weighted() ? fmt::format("{} kg", capacity)
                                                : count_of(capacity, "ball")),
                  {ui.theme.text, TextSize::Body, Weight::Regular, Align::Centre});
    ui.set_live();
}

}  // namespace

Rgb ball_colour(int ball) {
    constexpr std::array colours{rgb(0xFF9C8A), rgb(0x8FC1FF), rgb(0xFFD666), rgb(0x96DD94),
                                 rgb(0xD3ADFF), rgb(0xFFB9DA), rgb(0xFFB566), rgb(0xD0D6DE)};
    return colours.at(ball % colours.size());
}

void draw_load_bar(Ui& ui, Rect bar, const knapsack::Puzzle& puzzle, const knapsack::Choice& sack) {
    ui.paint.fill(bar, ui.theme.control, corner / 2);
    const float per_unit =
        bar.width / to_float(std::max<std::int64_t>(puzzle.capacity.whole_part(), 1));
    for (const int index : sack) {
        const knapsack::Ball& ball = puzzle.balls[index];
        const Rect block = bar.cut_left(per_unit * to_float(ball.weight.whole_part())).inset(1);
        ui.add_spoken_text(block,
                           fmt::format("Ball {}, {}", index + 1, knapsack::dollars(ball.value)));
        ui.paint.fill(block, ball_colour(index), corner / 2);
        const std::string weight = puzzle.weighted() && block.width >= 8 * unit
                                       ? fmt::format(" · {} kg", to_string(ball.weight))
                                       : "";
        if (block.width >= 3 * unit)
            ui.paint.scaled_text(block.centred(block.width - unit, line_height(TextSize::Body)),
                                 knapsack::dollars(ball.value) + weight, ball_lettering);
    }
}

std::optional<knapsack::MoveBall> draw_balls_and_sack(Ui& ui, Rect area,
                                                      const knapsack::Puzzle& puzzle,
                                                      const knapsack::Choice& sack,
                                                      std::optional<int> hinted) {
    const auto balls = static_cast<int>(puzzle.balls.size());
    // In portrait, the balls lie at the bottom, within reach of the thumb.
    const Rect table = ui.layout == Layout::Portrait
                           ? area.cut_bottom(area.height * 0.4F, unit / 2)
                           : area.cut_left(area.width * 0.48F, ui.compact() ? unit / 2 : 2 * unit);
    ui.paint.fill(table, ui.theme.panel, 2 * corner);
    const Packing places =
        Packing::best(table.inset(ui.compact() ? 2 : 1.5F * unit), balls, largest_ball);

    const float sack_width = std::min(area.width, (area.height - 5 * unit) / 1.15F);
    Rect sack_rect = area.centred(sack_width, sack_width * 1.15F + 5 * unit);
    const Rect caption = sack_rect.cut_bottom(4.5F * unit, unit);
    art::draw_sack(ui.paint, sack_rect);
    // With weights there are no set places, so the sack makes room as it fills.
    const auto room = static_cast<int>(
        puzzle.weighted() ? std::max<std::ptrdiff_t>(std::ssize(sack), 4)
                          : std::min<std::int64_t>(puzzle.capacity.whole_part(), balls));
    const Packing slots = Packing::best(art::inside_of_sack(sack_rect), room, places.pitch);
    for (int slot = 0; slot < room && !puzzle.weighted(); ++slot)
        ui.paint.disc(slots.centred_cell(slot).centre(), slots.pitch * 0.44F,
                      {art::sack_shadow, 0.55F});
    draw_load(ui, caption.centred(area.width, caption.height), puzzle, sack);

    for (const int ball : sack)
        ui.paint.circle(places.centred_cell(ball).centre(), places.pitch * 0.42F, ui.theme.control,
                        2);
    std::optional<knapsack::MoveBall> moved;
    for (int ball = 0; ball < balls; ++ball) {
        const auto packed = std::ranges::find(sack, ball);
        Rect slot = packed == sack.end()
                        ? places.centred_cell(ball)
                        : slots.centred_cell(static_cast<int>(packed - sack.begin()));
        slot = sized_by_weight(ui, slot, puzzle, ball);

        const Interaction state = ui.hit_area({"ball", ball}, fmt::format("Ball {}", ball + 1),
                                              slot, Keys::Space, slot.width / 2);
        if (ItemState* mirrored_item = ui.mirror_state()) {
            mirrored_item->detail = knapsack::dollars(puzzle.balls[ball].value);
            if (puzzle.weighted())
                mirrored_item->detail +=
                    fmt::format(", {} kg", to_string(puzzle.balls[ball].weight));
            mirrored_item->detail += packed == sack.end() ? ", on the table" : ", in the sack";
        }
        if (state.clicked) moved = knapsack::MoveBall{ball};
        if (state.hovered)
            ui.tip(slot, fmt::format("{} ball {}: {}", packed == sack.end() ? "Pack" : "Take out",
                                     ball + 1, knapsack::dollars(puzzle.balls[ball].value)));
        draw_valued_ball(ui, ui.glide({"ball", ball}, slot.inset(state.hovered ? -2 : 0)), puzzle,
                         ball);
        if (hinted == ball) ring_hinted(ui, slot, fmt::format("Ball {}", ball + 1));
    }
    return moved;
}

}  // namespace parlour::ui
