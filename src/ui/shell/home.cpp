#include "ui/shell/screens.hpp"

namespace parlour::ui {
namespace {

bool draw_card(Ui& ui, Rect card, const GameEntry& game) {
    const Interaction state = ui.control(fmt::format("Play {}", game.info.title), card, 2 * corner);
    const float lift = ui.motion.glide(game.info.title, state.hovered ? 1 : 0);
    ui.paint.fill(card, mix(ui.theme.panel, ui.theme.control, lift), 2 * corner);

    Rect inside = card.inset(2 * unit);
    const Rect pitch = inside.cut_bottom(4.5F * unit);
    ui.paint.text(inside.cut_bottom(3.5F * unit, unit), game.info.title,
                  {ui.theme.text, TextSize::Body, Weight::Bold, Align::Centre});
    ui.paint.paragraph(pitch, game.info.pitch,
                       {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    game.panel.draw_emblem(
        ui.paint,
        inside.square().inset(inside.shorter_side() * 0.08F).moved({0, -lift * unit / 2}));
    return state.clicked;
}

}  // namespace

std::optional<GameId> draw_home(Ui& ui, Rect area, std::span<const GameEntry> games) {
    const Region region{ui, "Home", area};
    Rect page = area.inset(4 * unit);
    page = page.centred(std::min(page.width, 120 * unit), std::min(page.height, 84 * unit));
    ui.paint.text(page.cut_top(5 * unit), "Pick a game",
                  {ui.theme.text, TextSize::Title, Weight::Bold, Align::Centre});
    ui.paint.text(page.cut_top(3 * unit, 3 * unit),
                  "Five small games about finding the best answer.",
                  {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});

    constexpr int columns = 3;
    constexpr float gap = 2 * unit;
    const auto count = static_cast<int>(games.size());
    std::optional<GameId> picked;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        Rect card = page.row(row, (count + columns - 1) / columns, gap)
                        .column(index % columns, columns, gap);
        card.x += real(std::max(0, (row + 1) * columns - count)) * (card.width + gap) / 2;
        if (draw_card(ui, card, games[index])) picked = games[index].info.id;
    }
    return picked;
}

}  // namespace parlour::ui
