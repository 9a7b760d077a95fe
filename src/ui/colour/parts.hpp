#pragma once

#include <memory>

#include "games/colour/eye.hpp"
#include "games/colour/rules.hpp"
#include "ui/activity.hpp"
#include "ui/launch.hpp"

namespace parlour::ui {

using ColourGame = Session<colour::Rules>;
/// The player's blind guesses, oldest first. The games add to it and "Your eye" reads it.
using EyeLog = std::shared_ptr<std::vector<colour::BlindGuess>>;

std::unique_ptr<Activity> make_guess_activity(const Launch& launch, EyeLog log);
std::unique_ptr<Activity> make_one_shot_activity(EyeLog log);
std::unique_ptr<Activity> make_eye_activity(EyeLog log);
std::unique_ptr<Activity> make_colour_review(const ColourGame& game);

}  // namespace parlour::ui
