#include "games/change/view/counter.hpp"

#include "games/change/view/coin.hpp"
#include "widgets/controls.hpp"

namespace parlour::ui {
namespace {

void draw_price(Ui& ui, Rect area, change::Cents amount, change::Cents paid) {
    Rect line = area.cut_top(4 * unit, unit / 2);
    ui.paint.text(line, fmt::format("Pay {}¢", amount),
                  {ui.theme.text, TextSize::Title, Weight::Bold});
    ui.paint.text(line, paid == amount ? "Paid in full" : fmt::format("{}¢ to go", amount - paid),
                  {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Right});
    ui.set_live();
    ui.paint.fill(area, ui.theme.control, area.height / 2);
    const float share =
        ui.glide("paid", to_float(paid) / to_float(std::max<change::Cents>(amount, 1)));
    if (share > 0) ui.paint.fill(area.part(0, 0, share, 1), ui.theme.star, area.height / 2);
}

std::optional<change::Move> draw_purse(Ui& ui, Rect area, const change::Puzzle& puzzle,
                                       change::Cents owed, const ItemHint& hint) {
    const change::CoinSet& coins = puzzle.coins;
    const bool trades = puzzle.goal == change::Goal::EveryWay;
    const auto count = static_cast<int>(coins.size());
    const Packing in_a_row = Packing::in_columns(area, count, count, area.height);
    const Packing purse =
        in_a_row.pitch < 7 * unit ? Packing::best(area, count, area.height) : in_a_row;
    std::optional<change::Move> move;
    for (int index = 0; index < count; ++index) {
        const Rect slot = purse.centred_cell(index).inset(ui.compact() ? 2 : unit);
        const Interaction state =
            ui.hit_area({"purse", index}, fmt::format("Pay {}¢", coins[index]), slot, Keys::Space,
                        slot.width / 2);
        const auto coin = static_cast<std::size_t>(index);
        if (state.clicked || ui.take(platform::digit_key(std::min(index + 1, 9))))
            move = trades ? change::Move{change::TradeCoin{coin}} : change::AddCoin{coin};
        const bool fits = coins[index] <= owed || (trades && owed == 0);
        if (!fits && ui.mirror_state()) ui.mirror_state()->detail = "too much";
        art::draw_coin(
            ui.paint,
            slot.moved({0, -ui.glide({"purse", index}, state.hovered && fits ? unit / 2 : 0)}),
            coins[index], {});
        if (!fits) ui.paint.disc(slot.centre(), slot.width / 2 + 1, {ui.theme.background, 0.65F});
        if (hint.item == index && !hint.take_back)
            ring_hinted(ui, slot, fmt::format("{}¢", coins[index]));
    }
    return move;
}

std::optional<change::Move> draw_tray(Ui& ui, Rect area, const change::CoinSet& coins,
                                      const change::Way& tray, const ItemHint& hint) {
    ui.paint.fill(area, ui.theme.panel, 2 * corner);
    const auto count = static_cast<int>(change::coin_count(tray));
    if (count == 0)
        ui.paint.text(area.inset(unit, 0), "The coins that you pay go on this tray.",
                      {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
    const Packing places =
        count <= 6 && !ui.compact()
            ? Packing::in_columns(area.inset(unit), count, std::max(count, 1), 12 * unit)
            : Packing::best(area.inset(unit), count, 12 * unit);
    std::optional<change::Move> move;
    int place = 0;
    for (std::size_t index = 0; index < tray.size(); ++index) {
        for (int copy = 1; copy <= tray[index]; ++copy) {
            const Rect slot = places.centred_cell(place++).inset(places.pitch * 0.05F);
            const std::string name = fmt::format("Take back {}¢ number {}", coins[index], copy);
            const Id id{"tray", copy * static_cast<int>(tray.size()) + static_cast<int>(index)};
            // One coin of each kind is enough for the keyboard.
            const Interaction state =
                ui.hit_area(id, name, slot, copy == 1 ? Keys::Space : Keys::None, slot.width / 2);
            if (state.clicked) move = change::RemoveCoin{index};
            // Taking back the last coin of a kind removes its tab stop, so the focus moves to the
            // purse.
            if (state.clicked && tray[index] == 1 && ui.focus.visible())
                ui.move_focus({"purse", static_cast<int>(index)});
            if (state.hovered) ui.tip(slot, "Take back");
            art::draw_coin(ui.paint, ui.glide(id, slot), coins[index], {});
            if (hint.take_back && std::cmp_equal(*hint.item, index) && copy == tray[index])
                ring_hinted(ui, slot, fmt::format("{}¢ on the tray", coins[index]));
        }
    }
    return move;
}

}  // namespace

std::optional<change::Move> draw_counter(Ui& ui, Rect area, const Session<change::Rules>& game,
                                         const ItemHint& hint) {
    const change::Puzzle& puzzle = game.puzzle();
    const change::Way& tray = game.state().tray;
    const change::Cents paid = change::value_of(tray, puzzle.coins);
    draw_price(ui, area.cut_top(5.5F * unit, ui.margin()), puzzle.amount, paid);
    auto added = draw_purse(
        ui, area.cut_bottom(std::min((ui.compact() ? 13 : 18) * unit, area.height * 0.4F), unit),
        puzzle, puzzle.amount - paid, hint);
    if (!game.playing() && paid == 0) {
        // A game of finding every way can end with nothing on the tray.
        ui.paint.fill(area, ui.theme.panel, 2 * corner);
        return added;
    }
    const auto removed = draw_tray(ui, area, puzzle.coins, tray, hint);
    return added ? added : removed;
}

}  // namespace parlour::ui
