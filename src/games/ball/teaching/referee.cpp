#include "games/ball/teaching/referee.hpp"

#include <algorithm>
#include <array>

namespace parlour::ball {
namespace {

std::string claim_of(const Exchange& exchange) {
    constexpr std::array claims{"is to the left of the ball", "is correct",
                                "is to the right of the ball"};
    return fmt::format("line {} says that {} {}", exchange.line, exchange.guess,
                       claims.at(static_cast<std::size_t>(exchange.answer)));
}

}  // namespace

void Referee::hear(const Exchange& exchange) {
    if (fault_) return;
    Range claimed{exchange.guess, exchange.guess};
    if (exchange.answer == Answer::ToTheLeft) claimed = {exchange.guess + 1, boxes_};
    if (exchange.answer == Answer::ToTheRight) claimed = {1, exchange.guess - 1};
    const bool too_low = below_ && claimed.high <= below_->guess;
    if (std::max<std::int64_t>(claimed.low, 1) > std::min<std::int64_t>(claimed.high, boxes_)) {
        fault_ = fmt::format("A reply cannot be true: {}, but the boxes run from 1 to {}.",
                             claim_of(exchange), boxes_);
    } else if (too_low || (above_ && claimed.low >= above_->guess)) {
        fault_ = fmt::format("A reply contradicts an earlier one: {}, but {}.", claim_of(exchange),
                             claim_of(too_low ? *below_ : *above_));
    } else if (exchange.answer == Answer::Correct) {
        below_ = above_ = std::nullopt;
    } else if (possible().contains(exchange.guess)) {
        (exchange.answer == Answer::ToTheLeft ? below_ : above_) = exchange;
    }
}

Range Referee::possible() const {
    return {below_ ? below_->guess + 1 : 1, above_ ? above_->guess - 1 : boxes_};
}

}  // namespace parlour::ball
