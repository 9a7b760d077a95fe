#include "games/paint/view/wells.hpp"

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

Rect well_slot(const Ui& ui, WellTray tray, int index, int count) {
    const float gap = ui.compact() ? 0 : unit;
    return tray.area.inset(gap)
        .row(index / tray.across, (count + tray.across - 1) / tray.across, gap)
        .column(index % tray.across, tray.across, gap)
        .square();
}

bool take_well_key(Ui& ui, std::string_view label) {
    const Key key =
        platform::key_labelled(lower_case(label)[0]).value_or(platform::digit_key(label[0] - '0'));
    return ui.take(key) || ui.take({.key = key, .shift = true});
}

void draw_paint_disc(const Ui& ui, Point centre, float radius, paint::Pigment pigment) {
    ui.paint.disc(centre, radius, pigment.value_or(clear_light));
    // A transparent ground has the chequers of its cells, as far as they fit in the disc.
    constexpr int reach = 2;
    const float side = radius / 2.85F;
    for (int row = -reach; !pigment && row < reach; ++row) {
        for (int column = -reach + (row & 1); column < reach; column += 2)
            ui.paint.fill(
                {centre.x + side * to_float(column), centre.y + side * to_float(row), side, side},
                clear_dark);
    }
    ui.paint.circle(centre, radius, {ui.theme.text, 0.35F});
}

/// Draws an arrow in the margin beside a hinted well. During keyboard use, other wells get their
/// key.
void draw_beside(const Ui& ui, WellTray tray, Rect slot, bool hinted, std::string_view key) {
    const bool left = slot.right() < tray.area.centre().x;
    const auto place = [&](float gap, float side) {
        return Rect::around({left ? tray.area.x - gap : tray.area.right() + gap, slot.centre().y},
                            side, side);
    };
    if (hinted) {
        art::draw_icon(ui.paint, place(1.25F * unit, 2.25F * unit),
                       left ? art::Icon::ArrowRight : art::Icon::ArrowLeft, ui.theme.star);
    } else if (ui.focus.visible()) {
        ui.paint.scaled_text(place(unit, 2 * unit), key, ui.theme.muted);
    }
}

}  // namespace

std::string_view well_keys_in_words(const paint::Palette& palette) {
    constexpr std::array<std::string_view, paint::most_paints - 1> from_two{"1, 2",
                                                                            "1 … 3",
                                                                            "1 … 4",
                                                                            "1 … 5",
                                                                            "1 … 6",
                                                                            "1 … 7",
                                                                            "1 … 8",
                                                                            "1 … 9",
                                                                            "1 … 9, 0",
                                                                            "1 … 0, Q",
                                                                            "1 … 0, Q W",
                                                                            "1 … 0, Q W E",
                                                                            "1 … 0, Q W E Y",
                                                                            "1 … 0, Q W E Y U",
                                                                            "1 … 0, Q W E Y U P"};
    return from_two.at(palette.size() - 2);
}

Pointed<std::optional<paint::Paint>> draw_wells(Ui& ui, WellTray tray,
                                                const paint::Palette& palette, bool usable,
                                                WellHighlights highlights) {
    Pointed<std::optional<paint::Paint>> pointed;
    if (!ui.compact()) ui.paint.fill(tray.area, ui.theme.panel, 4 * unit);
    for (int index = 0; index < palette.size(); ++index) {
        const paint::Paint paint = paint::paint_at(index);
        const std::string name = name_of(paint, palette);
        const std::string_view key = well_keys.substr(index, 1);
        Rect slot = well_slot(ui, tray, index, palette.size());
        const Id id{"well", index + 1};
        const Interaction state =
            usable ? ui.hit_area(id, "Paint " + name, slot, Keys::SpaceOrEnter, slot.width / 2)
                   : Interaction{};
        if (ItemState* item = usable ? ui.mirror_state() : nullptr)
            item->detail = highlights.in_hand == paint  ? "in hand"
                           : highlights.hinted == paint ? "hinted"
                                                        : "";
        if (ui.compact()) slot = slot.inset(2);
        draw_paint_disc(ui, slot.centre(),
                        slot.width / 2 - 2 + 2 * ui.glide(id, state.hovered ? 1.0F : 0.0F),
                        palette[paint]);
        if (highlights.in_hand == paint) {
            ui.paint.circle(slot.centre(), slot.width / 2 + 3, ui.theme.text, 3);
            ui.paint.add_to_scene(Role::Area, slot, "In hand", {name});
            ui.hide_from_mirror();
        }
        if (highlights.hinted == paint)
            ui.paint.circle(slot.centre(), slot.width / 2 + 3, ui.theme.star, 3);
        if (usable && !ui.compact()) draw_beside(ui, tray, slot, highlights.hinted == paint, key);
        if (ui.settings[symbols_setting] && palette[paint])
            draw_symbol(ui.paint, slot, paint, palette);
        if (state.hovered || state.focused) {
            pointed.hovered = paint;
            // The tip goes to the side, where it hides neither the board nor another well.
            const Point aside{tray.area.right() + 6 * unit - slot.centre().x,
                              slot.height / 2 + 2 * unit};
            ui.compact() ? ui.tip(slot, name)
                         : ui.tip(slot.moved(aside), fmt::format("{}, key {}", name, key));
        }
        if (state.clicked || (usable && take_well_key(ui, key))) pointed.clicked = paint;
    }
    return pointed;
}

}  // namespace parlour::ui
