#include "view/finale.hpp"

#include "base/sound.hpp"

namespace parlour::ui {

bool Finale::advance(Ui& ui) {
    if (seconds_ >= total_seconds) return false;
    const bool was_due = card_is_due();
    start_time_ = start_time_.value_or(ui.motion.now());
    // The skip waits a frame, so that the tap that asks for it cannot also press the card.
    const bool skips = std::exchange(skip_wanted_, ui.had_input) || !ui.motion.enabled();
    seconds_ = skips ? total_seconds : ui.motion.now() - *start_time_;
    if (seconds_ < total_seconds) ui.motion.wake_at(ui.motion.now());
    return card_is_due() && !was_due;
}

float Finale::revealed() const {
    constexpr double seconds_to_reveal = 0.4;
    return static_cast<float>(
        std::clamp((seconds_ - motion_seconds) / seconds_to_reveal, 0.0, 1.0));
}

float Finale::stars_arrived() const {
    return static_cast<float>((seconds_ - card_seconds) / star_seconds);
}

}  // namespace parlour::ui
