#pragma once

#include "games/paint/view/coach.hpp"
#include "games/paint/view/mailbox.hpp"
#include "games/paint/view/peel_plan.hpp"
#include "view/panel.hpp"

namespace parlour::ui {

inline constexpr int default_weave_par = 8;

extern const GameViews paint_views;

std::unique_ptr<Activity> make_match_view(const Services& services, PaintMailbox& mailbox);
std::unique_ptr<Activity> make_studio(const Services& services, PaintMailbox& mailbox);
/// `retry` is given the number of moves to keep.
std::unique_ptr<Activity> make_paint_review(const Services& services, const PaintGame& game,
                                            Coach& coach, std::function<void(int)> retry);
/// The peeler adds to `plan`. It calls `play` when the player asks
/// to play the finished plan.
std::unique_ptr<Activity> make_peeler(const Services& services, const PaintGame& game,
                                      const Coach& coach, PeelPlan& plan,
                                      std::function<void()> play);
std::unique_ptr<Activity> make_gallery(const Services& services);
/// The browser shows a thumbnail of every picture. It calls `weave` with a par to ask for a new
/// picture.
std::unique_ptr<Activity> make_level_browser(const Services& services, PaintMailbox& mailbox,
                                             Origin current, std::function<void(int)> weave);
std::unique_ptr<Workbench> make_paint_workbench(const Services& services, std::string_view code);

}  // namespace parlour::ui
