#pragma once

#include <optional>
#include <string>

#include "base/numbers.hpp"
#include "games/ball/solver/liar.hpp"

namespace parlour::ball {

/// An exchange is one guess, with its reply and the line that the reply is on.
struct Exchange {
    std::int64_t guess = 0;
    Answer answer = Answer::Correct;
    int line = 0;
};

/// Hears the replies of one game after another, and keeps the first that cannot be true.
class Referee {
public:
    explicit Referee(int boxes) : boxes_(boxes) {}

    void hear(const Exchange& exchange);
    /// Returns the boxes that fit every reply of the game in progress.
    Range possible() const;
    const std::optional<std::string>& fault() const { return fault_; }

private:
    int boxes_;
    /// These are the replies that bound the ball most tightly on each side.
    std::optional<Exchange> below_;
    std::optional<Exchange> above_;
    std::optional<std::string> fault_;
};

}  // namespace parlour::ball
