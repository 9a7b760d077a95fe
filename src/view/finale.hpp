#pragma once

#include <optional>

#include "widgets/ui.hpp"

namespace parlour::ui {

/// Times the animation of a win: the last move lands, the board takes on its finished look, the
/// result card appears, and then its stars arrive one by one. Any key or click skips to the end. A
/// finale that has not begun behaves as if it had ended.
class Finale {
public:
    void begin() { *this = Finale{0}; }
    /// Call this before drawing each frame. It returns true in the frame in which the card becomes
    /// due.
    bool advance(Ui& ui);

    /// Returns how far the board has gone from its working look to its finished look, from 0 to 1.
    float revealed() const;
    bool card_is_due() const { return seconds_ >= card_seconds; }
    /// Returns how many stars have arrived. The fractional part is the progress of the next star.
    float stars_arrived() const;

    Finale() = default;

private:
    static constexpr double card_seconds = 0.8;
    static constexpr double total_seconds = 1.5;

    explicit Finale(double seconds) : seconds_(seconds) {}

    double seconds_ = total_seconds;
    std::optional<double> start_time_;
    bool skip_wanted_ = false;
};

}  // namespace parlour::ui
