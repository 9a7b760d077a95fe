#pragma once

#include <functional>
#include <memory>

#include "ui/activity.hpp"
#include "ui/paint/coach.hpp"
#include "ui/paint/collection.hpp"
#include "ui/services.hpp"

namespace parlour::ui {

std::unique_ptr<Activity> make_match_activity(const Services& services);
std::unique_ptr<Activity> make_studio(const Services& services);

/// `retry` is given the number of moves to keep.
std::unique_ptr<Activity> make_paint_review(const PaintGame& game, Coach& coach,
                                            std::function<void(int)> retry);

/// Thumbnails of every picture, and the generator. `choose` is called with the one to play.
std::unique_ptr<Activity> make_level_browser(Collection& collection, PictureChoice current,
                                             std::function<void(PictureChoice)> choose);

}  // namespace parlour::ui
