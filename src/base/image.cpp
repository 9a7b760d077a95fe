#include "base/image.hpp"

#include <algorithm>

namespace parlour {

Image shrunk(Image image, int longest_side) {
    const int step = (std::max(image.width, image.height) + longest_side - 1) / longest_side;
    if (step <= 1) return image;
    Image small{std::max(1, image.width / step), std::max(1, image.height / step)};
    const int across = std::min(step, image.width);
    const int down = std::min(step, image.height);
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            std::array<int, 3> sum{};
            for (int row = y * step; row < y * step + down; ++row) {
                for (int column = x * step; column < x * step + across; ++column) {
                    const Rgb pixel = image.at(column, row);
                    sum = {sum[0] + pixel.red, sum[1] + pixel.green, sum[2] + pixel.blue};
                }
            }
            const auto mean = [&](int total) {
                return static_cast<std::uint8_t>(total / (across * down));
            };
            small.pixels.push_back({mean(sum[0]), mean(sum[1]), mean(sum[2])});
        }
    }
    return small;
}

}  // namespace parlour
