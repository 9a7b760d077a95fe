#include "widgets/flow.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace parlour::ui {
namespace {

std::vector<float> equal_columns(float room, float narrowest, int most) {
    return std::vector(std::clamp(static_cast<int>((room + unit) / (narrowest + unit)), 1, most),
                       0.0F);
}

void draw_listed_stars(const Ui& ui, Rect place, const Listing& listing) {
    art::draw_stars(ui.paint, place, *listing.stars, ui.theme);
    ui.paint.add_to_scene(
        Role::Area, place,
        "Stars on " + (listing.stars_for.empty() ? listing.title : listing.stars_for),
        {std::to_string(*listing.stars)});
}

Interaction listing_card(Ui& ui, Id id, const Listing& listing, float height) {
    const Interaction card =
        tile(ui, id, listing.name, {0, height}, {ui.theme.panel, 1.5F * corner});
    if (listing.highlighted) ui.paint.outline(card.rect, ui.theme.accent, 1.5F * corner, 2);
    return card;
}

}  // namespace

Grid::Grid(Ui& ui, const char* id, float narrowest, int most_columns)
    : ui_(ui), columns_(ui, id, equal_columns(ui.room().width, narrowest, most_columns)) {}

bool Grid::button(Id id, std::string_view label, Look look) const {
    next();
    return ui::button(ui_, id, label, {}, look);
}

bool list_row(Ui& ui, Id id, const Listing& listing) {
    constexpr float picture = 5 * unit;
    const TextStyle bold{ui.theme.text, TextSize::Body, Weight::Bold};
    const TextStyle small{ui.theme.muted, TextSize::Small};
    const float before = listing.draw_picture ? picture + 1.5F * unit : unit / 2;
    const float after = listing.stars
                            ? 7.5F * unit
                            : ui.paint.text_width(listing.verb, bold.size, bold.weight) + unit;
    const float width = ui.room().width - before - after - 2.5F * unit;
    const float title_height = ui.paint.paragraph_height(listing.title, width, bold);
    const float height = title_height + ui.paint.paragraph_height(listing.line, width, small);

    const Interaction card = listing_card(ui, id, listing, std::max(picture, height) + 1.5F * unit);
    const Rect inside = card.rect.inset(unit, 0);
    const Point middle = inside.centre();
    if (listing.draw_picture)
        listing.draw_picture({inside.x, middle.y - picture / 2, picture, picture});
    const Rect words{inside.x + before, middle.y - height / 2, width, height};
    ui.paint.paragraph(words, listing.title, bold);
    if (!listing.line.empty())
        ui.paint.paragraph(words.moved({0, title_height}), listing.line, small);
    const Rect end{inside.right() - after, middle.y - 1.25F * unit, after, 2.5F * unit};
    if (listing.stars) {
        draw_listed_stars(ui, end, listing);
    } else if (!listing.verb.empty()) {
        ui.paint.text(end, listing.verb, {ui.theme.accent, bold.size, bold.weight});
    }
    return card.clicked;
}

bool picture_tile(Ui& ui, Id id, const Listing& listing) {
    const Interaction card = listing_card(ui, id, listing, 18 * unit);
    Rect inside = card.rect.inset(unit);
    Rect foot = inside.cut_bottom(2 * unit);
    ui.paint.text(inside.cut_bottom(2.5F * unit, unit / 2), listing.title,
                  {ui.theme.text, TextSize::Small, Weight::Bold});
    if (listing.stars) draw_listed_stars(ui, foot.cut_right(5.5F * unit), listing);
    if (!listing.line.empty()) ui.paint.text(foot, listing.line, {ui.theme.muted, TextSize::Small});
    if (listing.draw_picture && ui.paint.can_see(inside)) listing.draw_picture(inside);
    return card.clicked;
}

bool icon_button(Ui& ui, Id id, std::string_view name, Rect place, art::Icon icon, Rgb ink) {
    const Interaction state = tile(ui, id, name, ui.at(place));
    art::draw_icon(ui.paint, place.centred(2.75F * unit, 2.75F * unit), icon, ink);
    return state.clicked;
}

void point_at(Ui& ui, std::string_view control) {
    const auto found = std::ranges::find_if(ui.scene.items, [&](const Scene::Item& item) {
        return item.is_control() && item.name == control;
    });
    if (found == ui.scene.items.end()) return;
    const Rect pixels = found->pixels;
    const Rect place = ui.paint.to_points({pixels.x, pixels.y}, {pixels.width, pixels.height});
    // The dark edges make the ring and the arrow show on any paint, coin or ball.
    const float radius = std::min(place.shorter_side() / 2, 2.5F * corner);
    ui.paint.outline(place.inset(-3), black, radius + 3, 6);
    ui.paint.outline(place.inset(-1.5F), dark_theme.star, radius + 1.5F, 3);
    const Point tip = place.at(0.5F, 0) - Point{0, 3};
    for (const auto& [ink, size] : {std::pair{black, 15.0F}, {dark_theme.star, 11.0F}}) {
        const Point end = tip - Point{0, (15 - size) * 0.7F};
        ui.paint.shape({end + Point{-size, -1.2F * size}, end + Point{size, -1.2F * size}, end},
                       ink);
    }
    ui.paint.add_to_scene(Role::Area, place.inset(-4), "Pointed at", {std::string{control}});
    ui.hide_from_mirror();
}

}  // namespace parlour::ui
