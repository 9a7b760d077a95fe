#pragma once

#include <optional>

#include "widgets/ui.hpp"

namespace parlour::ui {

/// The moment of a win: the last move lands, the board shows itself off, the card comes, and then
/// its stars one by one. Any key or click ends it. Until it begins, it is as if it had ended.
class Finale {
public:
    void begin() { *this = Finale{0}; }
    /// Call before drawing each frame. True in the frame in which the card becomes due.
    bool advance(Ui& ui);

    /// How far the board has gone from its working look to its finished one, from 0 to 1.
    float revealed() const;
    bool card_is_due() const { return seconds_ >= card_seconds; }
    /// How many stars have come. A fraction is one that is on its way.
    float stars_arrived() const;

    Finale() = default;

private:
    static constexpr double card_seconds = 0.8;
    static constexpr double total_seconds = 1.5;

    explicit Finale(double seconds) : seconds_(seconds) {}

    double seconds_ = total_seconds;
    std::optional<double> start_time_;
};

}  // namespace parlour::ui
