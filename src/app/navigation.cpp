#include "app/navigation.hpp"

#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

struct Destination {
    Place place = Place::Today;
    std::string_view address;
    std::string_view label;
    art::Icon icon = art::Icon::Home;
};

constexpr std::array main_places{
    Destination{Place::Today, "today", "Today", art::Icon::Home},
    Destination{Place::Games, "games", "Games", art::Icon::Games},
    Destination{Place::Teach, "teach", "Teach and make", art::Icon::Checklist}};
constexpr std::array beside_places{
    Destination{Place::Progress, "progress", "Progress", art::Icon::Progress},
    Destination{Place::Settings, "settings", "Settings", art::Icon::Settings}};
constexpr float icon_size = 2.75F * unit;

void draw_tabs(Ui& ui, Rect row, const Services& services, std::string_view current) {
    const float width = 0.3F * row.width;
    for (const Destination& tab : main_places) {
        const bool chosen = tab.address == current;
        // The last label is the longest, so its tab takes all that is left.
        const Rect place = &tab == &main_places.back() ? row : row.cut_left(width);
        const Interaction state = tile(ui, tab.address, fmt::format("Go to {}", tab.label),
                                       ui.at(place), {.chosen = chosen});
        if (state.clicked) services.request(GoTo{tab.place});
        const Rgb ink = chosen ? ui.theme.accent : ui.theme.muted;
        art::draw_icon(ui.paint, Rect::around(state.rect.at(0.5F, 0.34F), icon_size, icon_size),
                       tab.icon, ink);
        ui.paint.text(
            state.rect.part(0, 0.58F, 1, 0.36F), tab.label,
            {ink, TextSize::Small, chosen ? Weight::Bold : Weight::Regular, Align::Centre});
    }
}

/// Draws an entry of the column. A narrow one shows its label only as a tooltip.
bool draw_entry(Ui& ui, std::string_view label, art::Icon icon, bool current) {
    const Interaction entry =
        tile(ui, label, fmt::format("Go to {}", label), {},
             {.face = {ui.theme.control, current ? 1.0F : 0.0F}, .chosen = current});
    Rect text = entry.rect;
    art::draw_icon(ui.paint, text.cut_left(6 * unit).centred(icon_size, icon_size), icon,
                   current ? ui.theme.accent : ui.theme.muted);
    if (text.width > unit) {
        ui.paint.text(text, label,
                      {current ? ui.theme.text : ui.theme.muted, TextSize::Body,
                       current ? Weight::Bold : Weight::Regular});
    } else if (entry.hovered || entry.focused) {
        ui.tip(entry.rect, label);
    }
    return entry.clicked;
}

void draw_column(Ui& ui, Rect area, const Services& services, std::string_view current) {
    const ScrollArea column{ui, "entries", ui.at(area), unit};
    StyleScope style{ui.paint};
    style.lengths(ImGuiStyleVar_ItemSpacing, {});
    const auto draw_all = [&](std::span<const Destination> destinations) {
        for (const Destination& one : destinations) {
            if (draw_entry(ui, one.label, one.icon, one.address == current))
                services.request(GoTo{one.place});
        }
    };
    if (!ui.compact()) {
        Rect brand = ui.reserve(8 * unit);
        art::draw_logo(ui.paint, brand.cut_left(6 * unit).centred(4 * unit, 4 * unit), ui.theme);
        if (brand.width > unit)
            ui.paint.text(brand, "Parlour", {ui.theme.text, TextSize::Title, Weight::Bold});
    }
    draw_all(main_places);
    ui.gap(std::max(0.0F, ui.room().height - (ui.touch ? 2 : 3) * control_height - 1));
    draw_all(beside_places);
    if (!ui.touch && draw_entry(ui, "Rules and keys", art::Icon::Help, false))
        services.request(ShowHelp{});
}

}  // namespace

Rect cut_navigation(const Ui& ui, Rect& window, bool on_a_place) {
    if (ui.compact() && !on_a_place) return {};
    if (ui.layout == Layout::Portrait) return window.cut_bottom(6.5F * unit);
    return window.cut_left(window.width >= 1100 ? 25 * unit : 8 * unit);
}

void draw_navigation(Ui& ui, Rect area, const Services& services, std::string_view current) {
    if (area.width == 0) return;
    ui.scene.section = Section::Navigation;
    const Pane pane{ui, "navigation", area, ui.theme.panel};
    (ui.layout == Layout::Portrait ? draw_tabs : draw_column)(ui, area, services, current);
}

}  // namespace parlour::ui
