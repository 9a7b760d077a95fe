#pragma once

#include <memory>

#include "base/random.hpp"
#include "platform/background.hpp"
#include "ui/activity.hpp"

namespace parlour::ui {

/// Every way to make an amount.
std::unique_ptr<Activity> make_ways_activity(platform::Background& background);

/// The puzzle of paying in the fewest coins.
std::unique_ptr<Activity> make_fewest_activity(Random random);

}  // namespace parlour::ui
