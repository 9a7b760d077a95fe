#include "base/image.hpp"

#include <stb_image_resize.h>

#include <algorithm>
#include <new>

namespace parlour {
namespace {

/// Adds to `means` the mean colours of `count` boxes that lie side by side from (left, top).
void add_means(const Image& image, int left, int top, int across, int down, int count,
               std::vector<Rgb>& means) {
    using Levels = std::array<float, 3>;
    // In bytes stb would round to the nearest, and tip cells of imported pictures to another paint.
    // Means are rounded down, after a nudge that covers what float sums lose: half the gap between
    // two possible means, or in a huge box one rounding error a term.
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

}  // namespace

Image shrunk(Image image, int longest_side) {
    const int step = (std::max(image.width, image.height) + longest_side - 1) / longest_side;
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
