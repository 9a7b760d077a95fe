#pragma once

#include <memory>

#include "games/colour/rules/rules.hpp"
#include "ui/activity.hpp"
#include "ui/history.hpp"

namespace parlour::ui {

using ColourGame = Session<colour::Rules>;
std::unique_ptr<Activity> make_guess_activity(Settings& settings);
std::unique_ptr<Activity> make_one_shot_activity();
std::unique_ptr<Activity> make_eye_activity(const History& history);
std::unique_ptr<Activity> make_round_review(const Session<colour::OneShot>& round);
std::unique_ptr<Activity> make_colour_review(const ColourGame& game);

}  // namespace parlour::ui
