#include "ui/art/icons.hpp"
#include "ui/shell/screens.hpp"

namespace parlour::ui {
namespace {

constexpr float entry_height = 5 * unit;
constexpr float icon_size = 3.5F * unit;

struct Entry {
    Rect icon;
    bool clicked = false;
};

/// Draws all of an entry but its picture. A narrow one shows its label only on hover.
Entry draw_entry(Ui& ui, Rect row, std::string_view label, bool current) {
    const Interaction state = ui.control(fmt::format("Go to {}", label), row);
    if (current || state.hovered) ui.paint.fill(row, ui.theme.control, corner);
    if (current)
        ui.paint.fill(Rect{row.x, row.y, 3, row.height}.inset(0, 1.5F * unit), ui.theme.accent,
                      1.5F);
    Rect text = row;
    const Rect icon = text.cut_left(6 * unit).centred(icon_size, icon_size);
    if (text.width > unit) {
        ui.paint.text(text, label,
                      {current ? ui.theme.text : ui.theme.muted, TextSize::Body,
                       current ? Weight::Bold : Weight::Regular});
    } else if (state.hovered || ui.focus.shows(fmt::format("Go to {}", label))) {
        ui.tip(row, label);
    }
    return {icon, state.clicked};
}

}  // namespace

Navigation draw_navigation(Ui& ui, Rect area, std::span<const GameEntry> games, Screen current) {
    const Region region{ui, "Navigation", area};
    ui.paint.fill(area, ui.theme.panel);
    Rect column = area.inset(unit, 2 * unit);

    Rect brand = column.cut_top(6 * unit, 2 * unit);
    art::draw_logo(ui.paint, brand.cut_left(6 * unit).centred(4 * unit, 4 * unit), ui.theme);
    if (brand.width > unit)
        ui.paint.text(brand, "Parlour", {ui.theme.text, TextSize::Title, Weight::Bold});

    Navigation navigation;
    const auto draw_page = [&](Rect row, std::string_view label, Page page, art::Icon icon) {
        const Entry entry = draw_entry(ui, row, label, current == Screen{page});
        art::draw_icon(ui.paint, entry.icon.inset(3), icon, ui.theme.muted);
        if (entry.clicked) navigation.go_to = page;
    };
    draw_page(column.cut_top(entry_height, 2 * unit), "Today", Page::Today, art::Icon::Home);
    for (const GameEntry& game : games) {
        const Entry entry = draw_entry(ui, column.cut_top(entry_height, unit / 2), game.info.title,
                                       current == Screen{game.info.id});
        game.panel.draw_emblem(ui.paint, entry.icon);
        if (entry.clicked) navigation.go_to = game.info.id;
    }

    column.cut_top(1.5F * unit);
    draw_page(column.cut_top(entry_height), "Progress", Page::Progress, art::Icon::Progress);

    const auto draw_dialog_entry = [&](Rect row, std::string_view label, Dialog dialog,
                                       art::Icon icon) {
        const Entry entry = draw_entry(ui, row, label, false);
        art::draw_icon(ui.paint, entry.icon.inset(3), icon, ui.theme.muted);
        if (entry.clicked) navigation.dialog = dialog;
    };
    constexpr int rows = 4;
    const Rect bottom = column.cut_bottom(rows * entry_height);
    draw_dialog_entry(bottom.row(0, rows, 0), "Open a picture", Dialog::Picture,
                      art::Icon::Picture);
    draw_dialog_entry(bottom.row(1, rows, 0), "Codes and seeds", Dialog::Share, art::Icon::Share);
    draw_dialog_entry(bottom.row(2, rows, 0), "Rules and keys", Dialog::Help, art::Icon::Help);
    draw_page(bottom.row(3, rows, 0), "Settings", Page::Settings, art::Icon::Settings);
    return navigation;
}

}  // namespace parlour::ui
