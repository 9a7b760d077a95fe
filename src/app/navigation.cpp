#include "app/navigation.hpp"

#include "view/panel.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

constexpr float icon_size = 3.5F * unit;

/// Draws an entry except for its icon, whose place is the `rect` of the result. A narrow entry
/// shows its label only as a tooltip.
Interaction draw_entry(Ui& ui, Id id, std::string_view label, float height, bool current) {
    Interaction entry =
        tile(ui, id, fmt::format("Go to {}", label), {0, height},
             {.face = {ui.theme.control, current ? 1.0F : 0.0F}, .chosen = current});
    const Rect row = entry.rect;
    if (current)
        ui.paint.fill(Rect{row.x, row.y, 3, row.height}.inset(0, 1.5F * unit), ui.theme.accent,
                      1.5F);
    Rect text = row;
    entry.rect = text.cut_left(6 * unit).centred(icon_size, icon_size);
    if (text.width > unit) {
        ui.paint.text(text, label,
                      {current ? ui.theme.text : ui.theme.muted, TextSize::Body,
                       current ? Weight::Bold : Weight::Regular});
    } else if (entry.hovered || entry.focused) {
        ui.tip(row, label);
    }
    return entry;
}

bool icon_button(Ui& ui, Id id, std::string_view name, Rect place, art::Icon icon, Rgb ink) {
    const Interaction state = tile(ui, id, name, ui.at(place));
    art::draw_icon(ui.paint, place.centred(2.75F * unit, 2.75F * unit), icon, ink);
    return state.clicked;
}

}  // namespace

std::string_view open_file_label(const GameList& games) {
    for (const GameModule& game : games) {
        if (!game.views->open_label.empty()) return game.views->open_label;
    }
    return {};
}

bool draw_top_bar(Ui& ui, Rect& bar, std::string_view arrow_label, bool unsaved,
                  NavigationRequest& wanted) {
    ui.scene.section = Section::Heading;
    const IdScope scope{"top-bar"};

    // The arrow's own margin stands in for the screen's.
    const bool back =
        !arrow_label.empty() &&
        icon_button(ui, "back", arrow_label,
                    bar.cut_left(control_height, -unit / 2).moved({-unit / 2, 0}),
                    arrow_label == "Home" ? art::Icon::Home : art::Icon::ArrowLeft, ui.theme.text);
    if (unsaved && icon_button(ui, "unsaved", "Not saved", bar.cut_right(control_height),
                               art::Icon::Warning, ui.theme.problem))
        wanted.popup = Popup::NotSaved;
    return back;
}

void draw_home_bar(Ui& ui, Rect& bar, NavigationRequest& wanted) {
    art::draw_logo(ui.paint, bar.cut_left(4 * unit, unit).square(), ui.theme);
    const Rect ends = bar.cut_right(2 * control_height);
    if (icon_button(ui, "progress", "Go to Progress", ends.column(0, 2, 0), art::Icon::Progress,
                    ui.theme.text))
        wanted.go_to = Page::Progress;
    if (icon_button(ui, "settings", "Go to Settings", ends.column(1, 2, 0), art::Icon::Settings,
                    ui.theme.text))
        wanted.go_to = Page::Settings;
}

void draw_navigation(Ui& ui, Rect area, const GameList& games, Screen current, bool unsaved,
                     NavigationRequest& wanted) {
    ui.scene.section = Section::Navigation;
    const Pane pane{ui, "navigation", area, ui.theme.panel};
    const ScrollArea column{ui, "entries", ui.at(area.inset(0, unit)), unit};
    StyleScope style{ui.paint};
    style.lengths(ImGuiStyleVar_ItemSpacing, {});

    Rect brand = ui.reserve(6 * unit, 2 * unit);
    art::draw_logo(ui.paint, brand.cut_left(6 * unit).centred(4 * unit, 4 * unit), ui.theme);
    if (brand.width > unit)
        ui.paint.text(brand, "Parlour", {ui.theme.text, TextSize::Title, Weight::Bold});

    const auto entry = [&](Id id, std::string_view label, art::Icon icon, bool is_current = false) {
        const Interaction state = draw_entry(ui, id, label, control_height, is_current);
        art::draw_icon(ui.paint, state.rect.inset(3), icon, ui.theme.muted);
        return state.clicked;
    };
    const auto page_entry = [&](Id id, std::string_view label, art::Icon icon, Page page) {
        if (entry(id, label, icon, current == Screen{page})) wanted.go_to = page;
    };
    page_entry("today", "Today", art::Icon::Home, Page::Today);
    ui.gap(2 * unit);
    const std::string_view open_label = open_file_label(games);
    for (const GameModule& game : games) {
        const IdScope scope{"games"};
        const Interaction state =
            draw_entry(ui, game.key, game.title, control_height, current == Screen{&game});
        game.views->draw_emblem(ui.paint, state.rect);
        if (state.clicked) wanted.go_to = &game;
        ui.gap(unit / 2);
    }
    ui.gap(1.5F * unit);
    page_entry("progress", "Progress", art::Icon::Progress, Page::Progress);
    page_entry("class", "Class", art::Icon::Checklist, Page::Class);

    ui.gap(std::max(0.0F, ui.room().height - (unsaved ? 5 : 4) * control_height - 1));
    if (unsaved) {
        const Interaction indicator = tile(ui, "unsaved", "Not saved", {});
        Rect row = indicator.rect;
        art::draw_icon(ui.paint, row.cut_left(6 * unit).centred(icon_size, icon_size).inset(3),
                       art::Icon::Warning, ui.theme.problem);
        if (row.width > unit)
            ui.paint.text(row, "Not saved", {ui.theme.problem, TextSize::Body, Weight::Bold});
        if (row.width <= unit && (indicator.hovered || indicator.focused))
            ui.tip(indicator.rect, "Not saved");
        if (indicator.clicked) wanted.popup = Popup::NotSaved;
    }
    if (!open_label.empty() && entry("open", open_label, art::Icon::Picture))
        wanted.popup = Popup::OpenFile;
    if (entry("codes", "Codes and seeds", art::Icon::Share)) wanted.popup = Popup::Codes;
    if (entry("help", "Rules and keys", art::Icon::Help)) wanted.popup = Popup::Help;
    page_entry("settings", "Settings", art::Icon::Settings, Page::Settings);
}

}  // namespace parlour::ui
