#include "games/paint/view/wells.hpp"

#include <set>

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::ui {
namespace {

Rect well_slot(const Ui& ui, const WellTray& tray, int index) {
    const auto count = static_cast<int>(tray.paints.size());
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

void draw_key_beside(const Ui& ui, const WellTray& tray, Rect slot, std::string_view key) {
    const float across =
        slot.right() < tray.area.centre().x ? tray.area.x - unit : tray.area.right() + unit;
    ui.paint.scaled_text(Rect::around({across, slot.centre().y}, 2 * unit, 2 * unit), key,
                         ui.theme.muted);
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

std::vector<paint::Paint> all_paints(const paint::Palette& palette) {
    std::vector<paint::Paint> paints(palette.size());
    for (int index = 0; index < palette.size(); ++index) paints[index] = paint::paint_at(index);
    return paints;
}

std::vector<paint::Paint> paints_in(const paint::Board& picture) {
    std::set<paint::Paint> paints;
    for (const paint::Cell cell : picture.size().cells()) paints.insert(picture[cell]);
    return {paints.begin(), paints.end()};
}

Pointed<std::optional<paint::Paint>> draw_wells(Ui& ui, const WellTray& tray,
                                                const paint::Palette& palette, bool usable,
                                                std::optional<paint::Paint> chosen) {
    Pointed<std::optional<paint::Paint>> pointed;
    if (tray.paints.empty()) return pointed;
    if (!ui.compact()) ui.paint.fill(tray.area, ui.theme.panel, 4 * unit);
    for (int index = 0; usable && index < palette.size(); ++index) {
        if (take_well_key(ui, well_keys.substr(index, 1))) pointed.clicked = paint::paint_at(index);
    }
    for (int index = 0; index < std::ssize(tray.paints); ++index) {
        const paint::Paint paint = tray.paints[index];
        const std::string name = name_of(paint, palette);
        const std::string_view key = well_keys.substr(index_of(paint), 1);
        Rect slot = well_slot(ui, tray, index);
        const Id id{"well", index + 1};
        const Interaction state =
            usable ? ui.hit_area(id, "Paint " + name, slot, Keys::SpaceOrEnter, slot.width / 2)
                   : Interaction{};
        if (ItemState* item = usable ? ui.mirror_state() : nullptr)
            item->detail = chosen == paint ? "chosen" : "";
        if (ui.compact()) slot = slot.inset(2);
        draw_paint_disc(ui, slot.centre(),
                        slot.width / 2 - 2 + 2 * ui.glide(id, state.hovered ? 1.0F : 0.0F),
                        palette[paint]);
        if (chosen == paint) {
            ui.paint.circle(slot.centre(), slot.width / 2 + 3, ui.theme.text, 3);
            ui.paint.add_to_scene(Role::Area, slot, "Chosen paint", {name});
            ui.hide_from_mirror();
        }
        if (usable && !ui.compact() && ui.focus.visible()) draw_key_beside(ui, tray, slot, key);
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
        if (state.clicked) pointed.clicked = paint;
    }
    return pointed;
}

}  // namespace parlour::ui
