#include "games/change/view/coin.hpp"

#include "base/text.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui::art {
namespace {

using change::Cents;
using change::Currency;

constexpr Rgb copper = rgb(0xE39A68);
constexpr Rgb silver = rgb(0xD2D6DB);
constexpr Rgb gold = rgb(0xEEC654);
constexpr Rgb coin_lettering = rgb(0x261A0A);

struct Design {
    Rgb rim;
    Rgb centre;
    float size = 1;  ///< This is a fraction of the largest coin's size.
    int sides = 0;   ///< A round coin has 0.
};

Design design_of(Cents coin, CoinStyle coin_style) {
    // Larger values are drawn a little larger, even where the real coins are not.
    const float size = std::min(1.0F, 0.8F + 0.14F * std::log10(to_float(coin)));
    const auto plain = [&](Rgb metal, int sides = 0) { return Design{metal, metal, size, sides}; };
    if (coin_style == Currency::Us) return plain(coin == 1 ? copper : silver);
    if (coin_style == Currency::Euro) {
        if (coin >= 100) return coin == 100 ? Design{gold, silver} : Design{silver, gold};
        return plain(coin <= 5 ? copper : gold);
    }
    if (coin_style == Currency::Uk) {
        if (coin >= 100) return {gold, silver, 1, coin == 100 ? 12 : 0};
        return plain(coin <= 2 ? copper : silver, coin >= 20 ? 7 : 0);
    }
    if (coin < 3) return plain(copper);
    if (coin < 8) return plain(silver);
    return coin < 16 ? plain(gold) : Design{gold, silver, size};
}

void draw_blank(const Painter& paint, Point centre, float radius, int sides, Rgb colour) {
    if (sides == 0) {
        paint.disc(centre, radius, colour);
    } else {
        paint.shape(polygon(centre, radius * 1.04F, sides), colour);
    }
}

struct Signs {
    std::string_view large;
    std::string_view small;
};

Signs signs_of(CoinStyle coin_style) {
    if (coin_style == Currency::Euro) return {"€", "c"};
    return coin_style == Currency::Uk ? Signs{"£", "p"} : Signs{"$", "¢"};
}

}  // namespace

std::string coin_name(Cents coin, CoinStyle coin_style) {
    if (coin_style && coin % 100 == 0)
        return fmt::format("{}{}", signs_of(coin_style).large, coin / 100);
    return fmt::format("{}{}", coin, signs_of(coin_style).small);
}

std::string amount_name(Cents amount, CoinStyle coin_style) {
    if (amount < 100 || !coin_style)
        return group_digits(amount) + std::string{signs_of(coin_style).small};
    return fmt::format("{}{}.{:02}", signs_of(coin_style).large, group_digits(amount / 100),
                       amount % 100);
}

void draw_coin(const Painter& paint, Rect square, Cents coin, CoinStyle coin_style) {
    const Design design = design_of(coin, coin_style);
    const float radius = square.width / 2 * design.size;
    const Point centre = square.centre();
    draw_blank(paint, centre, radius, design.sides, mix(design.rim, black, 0.4F));
    draw_blank(paint, centre, radius - std::max(1.0F, radius * 0.05F), design.sides, design.rim);
    paint.disc(centre, radius * 0.78F, mix(design.centre, black, 0.14F));
    paint.disc(centre, radius * 0.74F, mix(design.centre, white, 0.18F));
    if (radius > unit)
        paint.scaled_text(square.centred(radius * 1.42F, radius * 0.95F),
                          coin_name(coin, coin_style), coin_lettering);
}

void draw_coin_label(const Painter& paint, Rect strip, Cents coin, CoinStyle coin_style) {
    paint.fill(strip, design_of(coin, coin_style).rim, strip.height / 3);
    paint.scaled_text(strip.centred(strip.width, line_height(TextSize::Small)),
                      coin_name(coin, coin_style), coin_lettering);
}

void draw_stack(const Painter& paint, Rect square, Cents coin, CoinStyle coin_style) {
    const Design design = design_of(coin, coin_style);
    const float radius = square.width / 2 * design.size;
    const float thickness = square.width * 0.07F;
    for (const float depth : {1.0F, 0.0F}) {
        const Point centre = square.centre() + Point{0, thickness * depth};
        draw_blank(paint, centre, radius, design.sides, mix(design.rim, black, 0.5F));
        draw_blank(paint, centre, radius - 1, design.sides, mix(design.rim, black, 0.12F));
    }
    draw_coin(paint, square.moved({0, -thickness}), coin, coin_style);
}

}  // namespace parlour::ui::art
