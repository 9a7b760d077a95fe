#include "support/layout.hpp"

#include <algorithm>

#include "support/testing.hpp"

namespace parlour::testing {
namespace {

bool overlap(ui::Rect one, ui::Rect two) {
    // Rounding to pixels may make neighbours touch.
    one = one.inset(1.5F);
    return one.x < two.right() && two.x < one.right() && one.y < two.bottom() &&
           two.y < one.bottom();
}

bool clash(const ui::Scene::Item& one, const ui::Scene::Item& other) {
    // A dialog may cover the message line, which a mirror still has.
    if (!other.on_screen || (one.role == ui::Role::Status && other.section == ui::Section::Window))
        return false;
    if (!one.is_control()) return other.role >= ui::Role::Text && overlap(one.pixels, other.pixels);
    return other.is_control() &&
           (other.name == one.name || other.id == one.id || overlap(one.pixels, other.pixels));
}

}  // namespace

void check_layout(const ui::Scene& scene, platform::PixelSize size) {
    // The Workbench comes first, and lies over the rest.
    const auto end = std::ranges::find(scene.items, "Workbench window", &ui::Scene::Item::name);
    for (auto item = scene.items.begin(); item != end; ++item) {
        INFO(item->name, " at ", size.width, "x", size.height);
        CHECK_FALSE(item->state.truncated);
        if (!item->on_screen) continue;
        const ui::Rect box = item->pixels;
        CHECK((box.x >= 0 && box.y >= 0 && box.right() <= ui::to_float(size.width) &&
               box.bottom() <= ui::to_float(size.height)));
        if (item->role == ui::Role::Area || item->role == ui::Role::Group) continue;
        const auto other = std::find_if(
            item + 1, end, [&](const ui::Scene::Item& later) { return clash(*item, later); });
        CHECK((other == end ? "" : other->name) == "");
    }
}

}  // namespace parlour::testing
