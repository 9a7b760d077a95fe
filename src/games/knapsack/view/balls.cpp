#include "games/knapsack/view/balls.hpp"

#include <ranges>

#include "base/text.hpp"
#include "games/knapsack/view/sack.hpp"
#include "widgets/controls.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

constexpr float largest_ball = 13 * unit;

int whole_weight(const knapsack::Puzzle& puzzle, int ball) {
    return static_cast<int>(puzzle.balls[ball].weight.whole_part());
}

/// Adds the ball's button over `place`, and draws the ball in `square`. Returns true if it is
/// pressed.
bool draw_ball_button(Ui& ui, Rect place, Rect square, const knapsack::Puzzle& puzzle, int ball,
                      bool packed) {
    const std::string value = knapsack::dollars(puzzle.balls[ball].value);
    const Interaction state = ui.hit_area({"ball", ball}, fmt::format("Ball {}", ball + 1), place,
                                          Keys::Space, square.width / 2);
    if (ItemState* item = ui.mirror_state())
        item->detail =
            fmt::format("{}{}, {}", value,
                        puzzle.weighted() ? fmt::format(", {} kg", whole_weight(puzzle, ball)) : "",
                        packed ? "in the sack" : "on the table");
    if (state.hovered)
        ui.tip(place, fmt::format("{} ball {}: {}", packed ? "Take out" : "Pack", ball + 1, value));

    square = ui.glide({"ball", ball}, square.inset(state.hovered ? -2 : 0));
    art::draw_ball(ui.paint, square.centre(), square.width / 2, ball_colour(ball));
    const bool numbered = square.width >= 6.5F * unit;
    const auto write = [&](float down, float height, const std::string& text, float opacity) {
        ui.paint.scaled_text(Rect::around(square.at(0.48F, down), square.width * 0.78F, height),
                             text, {ball_lettering, opacity});
    };
    write(numbered ? 0.44F : 0.5F, square.width * (numbered ? 0.42F : 0.5F), value, 1);
    if (numbered)
        write(0.73F, std::min(square.width * 0.26F, line_height(TextSize::Small)),
              fmt::format("ball {}", ball + 1), 0.8F);
    return state.clicked;
}

void draw_load(const Ui& ui, Rect line, const knapsack::Puzzle& puzzle,
               const knapsack::Choice& sack) {
    const knapsack::Ball total = total_of(sack, puzzle);
    const std::int64_t left = (puzzle.capacity - total.weight).whole_part();
    const std::string worth = knapsack::dollars(total.value);
    const Rect start =
        line.cut_left(ui.paint.text_width(worth, TextSize::Title, Weight::Bold), unit);
    ui.paint.add_to_scene(Role::Area, start, "In the sack", {worth});
    ui.set_live();
    ui.paint.text(start, worth, {ui.theme.text, TextSize::Title, Weight::Bold});
    ui.paint.text(
        line,
        left == 0 ? "Full" : fmt::format("Room for {}{}", left, puzzle.weighted() ? " kg" : ""),
        {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Right});
}

/// Draws the handout's sack, which has a place for each ball that it holds.
std::optional<knapsack::MoveBall> draw_places(Ui& ui, Rect area, const knapsack::Puzzle& puzzle,
                                              const knapsack::Choice& sack,
                                              std::optional<int> hinted) {
    const auto balls = static_cast<int>(puzzle.balls.size());
    // In portrait, the balls lie at the bottom, within reach of the thumb.
    const Rect table = ui.layout == Layout::Portrait
                           ? area.cut_bottom(area.height * 0.42F, unit / 2)
                           : area.cut_left(area.width * 0.48F, ui.margin());
    ui.paint.fill(table, ui.theme.panel, 2 * corner);
    const Packing places = Packing::best(table.inset(ui.spacing()), balls, largest_ball);
    draw_load(ui, area.cut_bottom(4 * unit).inset(unit, 0), puzzle, sack);
    const float sack_width = std::min(area.width, area.height / 1.15F);
    const Rect sack_rect = area.centred(sack_width, sack_width * 1.15F);
    art::draw_sack(ui.paint, sack_rect);
    const auto room = static_cast<int>(std::min<std::int64_t>(puzzle.capacity.whole_part(), balls));
    const Packing slots = Packing::best(art::inside_of_sack(sack_rect), room, places.pitch);
    for (int slot = 0; slot < room; ++slot)
        ui.paint.disc(slots.centred_cell(slot).centre(), slots.pitch * 0.44F,
                      {art::sack_shadow, 0.55F});
    for (const int ball : sack)
        ui.paint.circle(places.centred_cell(ball).centre(), places.pitch * 0.42F, ui.theme.control,
                        2);

    std::optional<knapsack::MoveBall> moved;
    for (int ball = 0; ball < balls; ++ball) {
        const auto packed = std::ranges::find(sack, ball);
        Rect slot = packed == sack.end()
                        ? places.centred_cell(ball)
                        : slots.centred_cell(static_cast<int>(packed - sack.begin()));
        slot = slot.inset(slot.width * 0.04F);
        if (draw_ball_button(ui, slot, slot, puzzle, ball, packed != sack.end()))
            moved = knapsack::MoveBall{ball};
        if (hinted == ball) ring_hinted(ui, slot, fmt::format("Ball {}", ball + 1));
    }
    return moved;
}

/// A ball with a weight stands on a bar as long as the room that it takes.
struct Plinth {
    Rect place;  ///< This holds the ball, its bar and its weight in words.
    Rect ball;
    Rect bar;
};

/// Wraps the balls like words, each as large as lets them all fit in the area.
std::vector<Plinth> place_plinths(Rect area, const knapsack::Puzzle& puzzle, float per_kilo) {
    std::vector<Plinth> plinths(puzzle.balls.size());
    for (float size = 8 * unit;; size -= unit / 2) {
        const float bar = std::min(size / 3, 2 * unit);
        const float height = size + bar + line_height(TextSize::Small);
        Point next;
        for (int ball = 0; ball < std::ssize(plinths); ++ball) {
            const float length =
                std::min(area.width, per_kilo * to_float(whole_weight(puzzle, ball)));
            const float width = std::max({length, size, 4.5F * unit});
            if (next.x > 0 && next.x + width > area.width) next = {0, next.y + height + unit / 2};
            const Rect place{area.x + next.x, area.y + next.y, width, height};
            plinths[ball] = {
                place, Rect::around({place.centre().x, place.y + size / 2}, size, size),
                Rect::around({place.centre().x, place.y + size + bar / 2}, length, bar)};
            next.x += width + unit;
        }
        const float spare = area.height - next.y - height;
        if (spare < 0 && size > unit) continue;
        // Each row is centred, by the room that is left after its last ball.
        Point shift{0, std::max(spare, 0.0F) / 2};
        float row = -1;
        for (auto& plinth : std::views::reverse(plinths)) {
            if (std::exchange(row, plinth.place.y) != plinth.place.y)
                shift.x = (area.right() - plinth.place.right()) / 2;
            for (Rect* part : {&plinth.place, &plinth.ball, &plinth.bar})
                *part = part->moved(shift);
        }
        return plinths;
    }
}

/// Draws a length of some kilos, with a notch between each and the next if they are not too fine.
void draw_kilos(const Ui& ui, Rect bar, float per_kilo, Ink ink) {
    ui.paint.fill(bar, ink, std::min(corner / 2, bar.shorter_side() / 2));
    for (int kilo = 1; per_kilo >= 5 && per_kilo * to_float(kilo) < bar.width - 2; ++kilo)
        ui.paint.fill(
            {bar.x + per_kilo * to_float(kilo), bar.bottom() - bar.height / 3, 1, bar.height / 3},
            {black, 0.35F});
}

/// Draws the sack on its side, and the weights as lengths to the same scale as its room.
std::optional<knapsack::MoveBall> draw_lengths(Ui& ui, Rect area, const knapsack::Puzzle& puzzle,
                                               const knapsack::Choice& sack,
                                               std::optional<int> hinted) {
    draw_load(ui, area.cut_top(4 * unit, unit / 2).inset(unit, 0), puzzle, sack);
    const Rect room = art::draw_sack_on_its_side(
        ui.paint, area.cut_top(std::clamp(area.height * 0.2F, 6 * unit, 11 * unit), unit));
    const auto capacity = std::max<std::int64_t>(puzzle.capacity.whole_part(), 1);
    const float per_kilo = room.width / to_float(capacity);
    draw_kilos(ui, room, per_kilo, art::sack_shadow);
    ui.paint.fill(area, ui.theme.panel, 2 * corner);

    std::optional<knapsack::MoveBall> moved;
    std::vector<std::optional<Rect>> packed(puzzle.balls.size());
    Rect left = room;
    for (const int ball : sack)
        packed[ball] = left.cut_left(per_kilo * to_float(whole_weight(puzzle, ball)));

    const std::vector<Plinth> plinths = place_plinths(area.inset(unit, unit / 2), puzzle, per_kilo);
    for (int ball = 0; ball < std::ssize(plinths); ++ball) {
        const Plinth& plinth = plinths[ball];
        if (draw_ball_button(ui, plinth.place, plinth.ball, puzzle, ball, packed[ball].has_value()))
            moved = knapsack::MoveBall{ball};
        if (packed[ball]) {
            ui.paint.disc(plinth.ball.centre(), plinth.ball.width / 2 + 3, {ui.theme.panel, 0.8F});
            art::draw_icon(ui.paint, plinth.ball.inset(plinth.ball.width / 4), art::Icon::Tick,
                           ui.theme.text);
            ui.paint.outline(plinth.bar, ui.theme.line, corner / 2);
        }
        const Rect length = ui.glide({"length", ball}, packed[ball].value_or(plinth.bar));
        draw_kilos(ui, length.inset(packed[ball] ? 0.5F : 0, 0), per_kilo, ball_colour(ball));
        if (packed[ball] && length.width >= 2 * unit)
            ui.paint.scaled_text(length.centred(length.width - 4, line_height(TextSize::Body)),
                                 knapsack::dollars(puzzle.balls[ball].value), ball_lettering);
        if (packed[ball] && length.width >= 1 &&
            ui.hit_area({"packed", ball}, fmt::format("Ball {} in the sack", ball + 1),
                        *packed[ball])
                .clicked)
            moved = knapsack::MoveBall{ball};
        ui.paint.scaled_text(
            {plinth.place.x, plinth.bar.bottom(), plinth.place.width, line_height(TextSize::Small)},
            fmt::format("{} kg", whole_weight(puzzle, ball)),
            packed[ball] ? ui.theme.muted : ui.theme.text);
        ui.paint.add_to_scene(Role::Area, length, fmt::format("Length of ball {}", ball + 1));
        ui.hide_from_mirror();
        if (hinted == ball) ring_hinted(ui, plinth.ball, fmt::format("Ball {}", ball + 1));
    }
    return moved;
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
    return (puzzle.weighted() ? draw_lengths : draw_places)(ui, area, puzzle, sack, hinted);
}

}  // namespace parlour::ui
