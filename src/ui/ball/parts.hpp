#pragma once

#include <memory>

#include "ui/activity.hpp"
#include "ui/ball/shelf.hpp"

namespace parlour::ui {

std::unique_ptr<Activity> make_ball_review(const BallGame& game);

}  // namespace parlour::ui
