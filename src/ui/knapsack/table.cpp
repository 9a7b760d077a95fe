#include "ui/knapsack/table.hpp"

#include "base/text.hpp"
#include "ui/art/icons.hpp"
#include "ui/art/sack.hpp"

namespace parlour::ui {
namespace {

constexpr float largest_ball = 13 * unit;

void draw_valued_ball(Ui& ui, Rect slot, int ball, Decimal value) {
    // The colours only tell neighbours apart. They say nothing about value.
    constexpr std::array colours{rgb(0xFF9C8A), rgb(0x8FC1FF), rgb(0xFFD666), rgb(0x96DD94),
                                 rgb(0xD3ADFF), rgb(0xFFB9DA), rgb(0xFFB566)};
    constexpr Rgb lettering = rgb(0x1A1A1A);
    art::draw_ball(ui.paint, slot.centre(), slot.width / 2, colours.at(ball % colours.size()));
    const bool numbered = slot.width >= 5 * unit;
    ui.paint.stamp(slot.part(0.1F, numbered ? 0.25F : 0.27F, 0.76F, 0.42F), dollars(value),
                   lettering);
    if (numbered) {
        const Rect line = slot.part(0.2F, 0.62F, 0.56F, 0.22F);
        ui.paint.stamp(line.centred(line.width, std::min(line.height, 14.0F)),
                       fmt::format("ball {}", ball + 1), {lettering, 0.75F});
    }
}

}  // namespace

std::string dollars(Decimal value) {
    const std::string number = to_string(value);
    const std::size_t point = std::min(number.find('.'), number.size());
    return fmt::format("${}{}{}", group_digits(number.substr(0, point)), number.substr(point),
                       number.size() - point == 2 ? "0" : "");
}

std::optional<knapsack::MoveBall> draw_knapsack_table(Ui& ui, Rect area,
                                                      const knapsack::Puzzle& puzzle,
                                                      const knapsack::Choice& sack) {
    const auto balls = static_cast<int>(puzzle.values.size());
    const Rect table = area.cut_left(area.width * 0.48F, 2 * unit);
    ui.paint.fill(table, ui.theme.panel, 2 * corner);
    const Packing places = Packing::best(table.inset(1.5F * unit), balls, largest_ball);

    const float sack_width = std::min(area.width, (area.height - 5 * unit) / 1.15F);
    Rect sack_rect = area.centred(sack_width, sack_width * 1.15F + 5 * unit);
    const Rect caption = sack_rect.cut_bottom(4 * unit, unit);
    art::draw_sack(ui.paint, sack_rect);
    const int room = std::min(puzzle.capacity, balls);
    const Packing slots = Packing::best(art::inside_of_sack(sack_rect), room, places.pitch);
    for (int slot = 0; slot < room; ++slot)
        ui.paint.disc(slots.centred_cell(slot).centre(), slots.pitch * 0.44F,
                      {art::sack_shadow, 0.55F});
    ui.paint.text(caption.centred(area.width, caption.height),
                  fmt::format("{} of {} packed", sack.size(), count_of(puzzle.capacity, "ball")),
                  {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});

    for (const int ball : sack)
        ui.paint.circle(places.centred_cell(ball).centre(), places.pitch * 0.42F, ui.theme.control,
                        2);
    std::optional<knapsack::MoveBall> moved;
    for (int ball = 0; ball < balls; ++ball) {
        const auto packed = std::ranges::find(sack, ball);
        Rect slot = packed == sack.end()
                        ? places.centred_cell(ball)
                        : slots.centred_cell(static_cast<int>(packed - sack.begin()));
        slot = slot.inset(slot.width * 0.06F);
        const std::string name = fmt::format("Ball {}", ball + 1);
        const Interaction state = ui.piece(name, slot, slot.width / 2);
        if (state.clicked) moved = knapsack::MoveBall{ball};
        if (state.hovered)
            ui.tip(slot, fmt::format("{} ball {}: {}", packed == sack.end() ? "Pack" : "Take out",
                                     ball + 1, dollars(puzzle.values[ball])));
        draw_valued_ball(ui, ui.motion.glide(name, slot.inset(state.hovered ? -2 : 0)), ball,
                         puzzle.values[ball]);
    }
    return moved;
}

}  // namespace parlour::ui
