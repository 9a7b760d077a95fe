#include "games/colour/rules/hint.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace parlour::colour {

Advice advise(Rgb guess, Rgb secret, Channel channel, HintStyle style) {
    const int gap = secret[channel] - guess[channel];
    if (gap == 0) return {};
    const Direction direction = gap > 0 ? Direction::Larger : Direction::Smaller;
    if (style == HintStyle::Plain) return {direction};
    return {direction, std::abs(gap) > a_little_limit ? Distance::ALot : Distance::ALittle};
}

std::string describe(Advice advice) {
    if (advice.direction == Direction::Keep) return "keep";
    std::string direction = advice.direction == Direction::Larger ? "larger" : "smaller";
    if (advice.distance == Distance::Unsaid) return direction;
    return (advice.distance == Distance::ALot ? "a lot " : "a little ") + direction;
}

std::string hint_text(Rgb guess, Rgb secret, HintStyle style) {
    std::string text;
    for (const Channel channel : all_channels) {
        const Advice advice = advise(guess, secret, channel, style);
        const std::string name = lower_case(name_of(channel));
        if (!text.empty()) text += ", ";
        text += advice.direction == Direction::Keep
                    ? fmt::format("keep {}", name)
                    : fmt::format("make {} {}", name, describe(advice));
    }
    return text;
}

}  // namespace parlour::colour
