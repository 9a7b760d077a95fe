#include "base/perception.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlour {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

double sin_degrees(double angle) { return std::sin(angle * radians_per_degree); }
double cos_degrees(double angle) { return std::cos(angle * radians_per_degree); }
double square(double value) { return value * value; }

double to_linear(std::uint8_t encoded) {
    const double value = encoded / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

/// Each CIE XYZ component is a fraction of white's.
struct Xyz {
    double x, y, z;
};

Xyz to_xyz(Rgb colour) {
    const double red = to_linear(colour.red);
    const double green = to_linear(colour.green);
    const double blue = to_linear(colour.blue);
    return {(0.4124564 * red + 0.3575761 * green + 0.1804375 * blue) / 0.95047,
            0.2126729 * red + 0.7151521 * green + 0.0721750 * blue,
            (0.0193339 * red + 0.1191920 * green + 0.9503041 * blue) / 1.08883};
}

double lab_curve(double fraction) {
    constexpr double knee = 6.0 / 29;
    return fraction > knee * knee * knee ? std::cbrt(fraction)
                                         : fraction / (3 * knee * knee) + 4.0 / 29;
}

/// Returns nearly 0 for greys and nearly 1 for vivid colours.
double vividness(double chroma) {
    const double power = std::pow(chroma, 7);
    return std::sqrt(power / (power + std::pow(25.0, 7)));
}

struct Polar {
    double chroma;
    double hue;  ///< Hue runs from 0 to 360 degrees.
};

Polar to_polar(double a, double b) {
    const double hue = std::atan2(b, a) / radians_per_degree;
    return {std::hypot(a, b), hue < 0 ? hue + 360 : hue};
}

}  // namespace

Lab to_lab(Rgb colour) {
    const Xyz xyz = to_xyz(colour);
    const double y = lab_curve(xyz.y);
    return {116 * y - 16, 500 * (lab_curve(xyz.x) - y), 200 * (y - lab_curve(xyz.z))};
}

double delta_e(Lab first, Lab second) {
    const double plain_chroma = (std::hypot(first.a, first.b) + std::hypot(second.a, second.b)) / 2;
    const double stretch = 1.5 - vividness(plain_chroma) / 2;
    const Polar one = to_polar(first.a * stretch, first.b);
    const Polar two = to_polar(second.a * stretch, second.b);

    // Hues are compared the short way round the circle. Exactly opposite hues must not be tipped
    // over the edge by rounding.
    double hue_step = two.hue - one.hue;
    double hue = (one.hue + two.hue) / 2;
    if (std::abs(hue_step) > 180 + 1e-9) {
        hue_step -= std::copysign(360.0, hue_step);
        hue = std::fmod(hue + 180, 360.0);
    }

    const double chroma = (one.chroma + two.chroma) / 2;
    const double from_mid_grey = square((first.lightness + second.lightness) / 2 - 50);
    const double hue_weight = 1 - 0.17 * cos_degrees(hue - 30) + 0.24 * cos_degrees(2 * hue) +
                              0.32 * cos_degrees(3 * hue + 6) - 0.20 * cos_degrees(4 * hue - 63);

    const double lightness_term = (second.lightness - first.lightness) /
                                  (1 + 0.015 * from_mid_grey / std::sqrt(20 + from_mid_grey));
    const double chroma_term = (two.chroma - one.chroma) / (1 + 0.045 * chroma);
    const double hue_term = 2 * std::sqrt(one.chroma * two.chroma) * sin_degrees(hue_step / 2) /
                            (1 + 0.015 * chroma * hue_weight);
    const double blue_rotation =
        -2 * vividness(chroma) * sin_degrees(60 * std::exp(-square((hue - 275) / 25)));

    return std::sqrt(square(lightness_term) + square(chroma_term) + square(hue_term) +
                     blue_rotation * chroma_term * hue_term);
}

double delta_e(Rgb first, Rgb second) { return delta_e(to_lab(first), to_lab(second)); }

Rgb as_seen_with(Dichromacy eyes, Rgb colour) {
    // Each matrix is stored row by row, and applies to linear light.
    constexpr std::array<std::array<double, 9>, 3> matrices{{
        {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116,
         1.051998},
        {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940,
         0.968881},
        {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367,
         0.303900},
    }};
    const std::array<double, 9>& matrix = matrices.at(static_cast<std::size_t>(eyes));
    Rgb seen;
    std::size_t entry = 0;
    for (const Channel out : all_channels) {
        double light = 0;
        for (const Channel in : all_channels) light += matrix.at(entry++) * to_linear(colour[in]);
        light = std::clamp(light, 0.0, 1.0);
        const double encoded =
            light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
        seen[out] = static_cast<std::uint8_t>(std::lround(255 * encoded));
    }
    return seen;
}

double contrast(Rgb first, Rgb second) {
    const double one = to_xyz(first).y + 0.05;
    const double two = to_xyz(second).y + 0.05;
    return std::max(one, two) / std::min(one, two);
}

Rgb readable_on(Rgb background) {
    return contrast(background, black) >= contrast(background, white) ? black : white;
}

}  // namespace parlour
