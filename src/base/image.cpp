#include "base/image.hpp"

#include <stb_image_resize.h>

#include <algorithm>
#include <limits>
#include <new>
#include <utility>

namespace parlour {
namespace {

/// Adds to `means` the mean colours of `count` boxes that lie side by side from (left, top).
void add_means(const Image& image, int left, int top, int across, int down, int count,
               std::vector<Rgb>& means) {
    using Levels = std::array<float, 3>;
    // Given bytes, stb would round to the nearest, and tip cells of imported pictures to another
    // paint. So means are taken in floats and rounded down, after a nudge that covers what the sums
    // lose: half the gap between two possible means, or in a huge box one rounding error a term.
    const float nudge = std::max(0.5F / static_cast<float>(across * down),
                                 0x1p-16F * static_cast<float>(across + down));
    std::vector<Levels> boxes(static_cast<std::size_t>(count) * across * down);
    auto next = boxes.begin();
    for (int y = top; y < top + down; ++y) {
        for (int x = left; x < left + count * across; ++x) {
            const Rgb pixel = image.at(x, y);
            *next++ = {static_cast<float>(pixel.red), static_cast<float>(pixel.green),
                       static_cast<float>(pixel.blue)};
        }
    }
    std::vector<Levels> levels(count);
    if (stbir_resize_float_generic(boxes.front().data(), count * across, down, 0,
                                   levels.front().data(), count, 1, 0, 3, STBIR_ALPHA_CHANNEL_NONE,
                                   0, STBIR_EDGE_CLAMP, STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR,
                                   nullptr) == 0)
        throw std::bad_alloc{};
    const auto byte = [&](float level) {
        return static_cast<std::uint8_t>(std::min(level + nudge, 255.0F));
    };
    for (const auto& [red, green, blue] : levels)
        means.push_back({byte(red), byte(green), byte(blue)});
}

int step_for(const Image& image, int longest_side) {
    return (std::max(image.width, image.height) + longest_side - 1) / longest_side;
}

/// Divides the RGB cube into boxes, and returns the middle of the box that is farthest from every
/// opaque pixel's colour.
Rgb farthest_colour(const Image& image, const std::vector<bool>& transparent) {
    constexpr int side = 32;
    constexpr int across = 256 / side;
    const auto middle_of = [](int box) {
        const auto level = [](int step) {
            return static_cast<std::uint8_t>(step % across * side + side / 2);
        };
        return Rgb{level(box / across / across), level(box / across), level(box)};
    };
    std::array<bool, std::size_t{across} * across * across> used{};
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        const auto [red, green, blue] = image.pixels[index];
        if (!transparent[index])
            used[(red / side * across + green / side) * across + blue / side] = true;
    }
    std::array<int, used.size()> gaps{};
    gaps.fill(std::numeric_limits<int>::max());
    for (int box = 0; box < std::ssize(used); ++box) {
        for (int other = 0; used[box] && other < std::ssize(used); ++other) {
            int gap = 0;
            for (const Channel channel : all_channels)
                gap += std::abs(middle_of(box)[channel] - middle_of(other)[channel]);
            gaps[other] = std::min(gaps[other], gap);
        }
    }
    return middle_of(static_cast<int>(std::ranges::max_element(gaps) - gaps.begin()));
}

}  // namespace

Image image_from(int width, int height, const std::vector<std::optional<Rgb>>& pixels) {
    Image image{width, height};
    std::vector<bool> transparent;
    for (const std::optional<Rgb> pixel : pixels) {
        image.pixels.push_back(pixel.value_or(white));
        transparent.push_back(!pixel);
    }
    make_transparent(image, transparent);
    return image;
}

void make_transparent(Image& image, const std::vector<bool>& transparent) {
    if (std::ranges::count(transparent, true) == 0) return;
    const Rgb clear = farthest_colour(image, transparent);
    image.clear = clear;
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        Rgb& pixel = image.pixels[index];
        // An opaque pixel can equal `clear` only in a photo that has colours in every box.
        if (pixel == clear) ++pixel.blue;
        if (transparent[index]) pixel = clear;
    }
}

Image on_ground(Image image, Rgb ground) {
    if (const auto clear = std::exchange(image.clear, std::nullopt))
        std::ranges::replace(image.pixels, *clear, ground);
    return image;
}

Image subsampled(Image image, int longest_side) {
    const int step = step_for(image, longest_side);
    if (step <= 1) return image;
    Image small{std::max(1, image.width / step), std::max(1, image.height / step), {}, image.clear};
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x)
            small.pixels.push_back(image.at(std::min(x * step + step / 2, image.width - 1),
                                            std::min(y * step + step / 2, image.height - 1)));
    }
    return small;
}

Image shrunk(Image image, int longest_side) {
    const int step = step_for(image, longest_side);
    if (step <= 1) return image;
    Image small{std::max(1, image.width / step), std::max(1, image.height / step)};
    // stb's time grows with the product of the two lengths, so it is given a little at a time.
    constexpr int run = 16;
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; x += run) {
            add_means(image, x * step, y * step, std::min(step, image.width),
                      std::min(step, image.height), std::min(run, small.width - x), small.pixels);
        }
    }
    return small;
}

}  // namespace parlour
