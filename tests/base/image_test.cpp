#include "base/image.hpp"

#include "base/random.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("shrinking averages whole squares, rounding down") {
    const Image image{5,
                      2,
                      {rgb(0xFF0001), rgb(0xFF0001), rgb(0x102030), rgb(0x102030), white,
                       rgb(0xFF0001), rgb(0xFFFF00), rgb(0x304050), rgb(0x304050), white}};
    CHECK(shrunk(image, 3) == Image{2, 1, {rgb(0xFF3F00), rgb(0x203040)}});
    CHECK(shrunk(image, 5) == image);
}

TEST_CASE("squares of one colour keep it, at any scale and however thin the picture") {
    constexpr int side = 37;
    Random random{1};
    for (const int step : {2, 3, 7, 12, 41, 1000}) {
        for (const auto& [width, height] :
             {std::pair{side * step, 1}, {2, side * step}, {side * step, std::min(step, 50)}}) {
            Image small{std::max(1, width / step), std::max(1, height / step), {white, black}};
            while (small.pixels.size() < side)
                small.pixels.push_back(rgb(static_cast<std::uint32_t>(random.next())));
            Image large{width, height};
            for (int at = 0; at < width * height; ++at)
                large.pixels.push_back(small.at(at % width / step, at / width / step));
            CAPTURE(width);
            CAPTURE(height);
            CHECK(shrunk(large, side) == small);
        }
    }
}

}  // namespace
}  // namespace parlour::testing
