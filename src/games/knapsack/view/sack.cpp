#include "games/knapsack/view/sack.hpp"

#include <numbers>

namespace parlour::ui::art {
namespace {

constexpr Rgb cloth = rgb(0xB98A52);
constexpr Rgb fold = rgb(0x96693A);
constexpr Rgb rope = rgb(0xEFD9A6);

/// Returns the points, clockwise, of a rounded square that narrows towards the top.
std::vector<Point> sack_outline(Rect rect) {
    constexpr int points = 64;
    std::vector<Point> outline;
    for (int index = 0; index < points; ++index) {
        const Point round = polar(2 * std::numbers::pi_v<float> * to_float(index) / points, 1);
        const float squareness = round.y > 0 ? 0.55F : 0.85F;
        const float across = std::copysign(std::pow(std::abs(round.x), squareness), round.x);
        const float down = std::copysign(std::pow(std::abs(round.y), squareness), round.y);
        outline.push_back(rect.at(0.5F + across * (0.48F + 0.03F * down), 0.5F + down / 2));
    }
    return outline;
}

}  // namespace

void draw_sack(const Painter& paint, Rect rect) {
    const auto at = [&](float across, float down) { return rect.at(across, down); };

    paint.shape({at(0.27F, 0.05F), at(0.4F, 0.015F), at(0.5F, 0.22F), at(0.41F, 0.22F)}, fold);
    paint.shape({at(0.6F, 0.015F), at(0.73F, 0.05F), at(0.59F, 0.22F), at(0.5F, 0.22F)}, fold);
    paint.shape(
        {at(0.39F, 0.03F), at(0.5F, 0), at(0.61F, 0.03F), at(0.55F, 0.22F), at(0.45F, 0.22F)},
        cloth);

    const Rect body = rect.part(0, 0.17F, 1, 0.83F);
    paint.shape(sack_outline(body), fold);
    paint.shape(sack_outline(body.part(0.005F, 0, 0.965F, 0.97F)), cloth);

    const float cord = std::max(1.0F, rect.width * 0.018F);
    paint.fill(rect.part(0.375F, 0.15F, 0.25F, 0.042F), rope, rect.height * 0.021F);
    paint.line({at(0.6F, 0.17F), at(0.67F, 0.185F), at(0.72F, 0.235F)}, rope, cord);
    paint.line({at(0.6F, 0.17F), at(0.68F, 0.15F), at(0.75F, 0.175F)}, rope, cord);
}

Rect draw_sack_on_its_side(const Painter& paint, Rect rect) {
    const Rect neck = rect.cut_right(2.5F * unit);
    paint.shape({neck.at(0, 0.4F), neck.at(1, 0.15F), neck.at(1, 0.85F), neck.at(0, 0.6F)}, fold);
    paint.fill(rect, cloth, 2 * corner);
    paint.fill(neck.part(-0.1F, 0.3F, 0.35F, 0.4F), rope, 3);
    return rect.inset(unit, rect.height / 6);
}

Rect inside_of_sack(Rect rect) { return rect.part(0.13F, 0.33F, 0.73F, 0.57F); }

}  // namespace parlour::ui::art
