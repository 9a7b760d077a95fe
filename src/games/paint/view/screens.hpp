#pragma once

#include "games/paint/files/levels.hpp"
#include "games/paint/view/coach.hpp"
#include "games/paint/view/peel_plan.hpp"
#include "view/game_views.hpp"

namespace parlour::ui {

inline constexpr int default_weave_par = 8;

extern const GameViews paint_views;

std::unique_ptr<PlayView> make_match_view(const Services& services);
std::unique_ptr<PlayView> make_studio(const Services& services);

/// `retry` is given the number of moves to keep.
std::unique_ptr<Activity> make_paint_review(const Services& services, const PaintGame& game,
                                            Coach& coach, std::function<void(int)> retry);

/// The peeler adds to `plan`. It calls `play` when the player asks to play the finished plan. If
/// `guided`, it points at each line to peel.
std::unique_ptr<Activity> make_peeler(const Services& services, const PaintGame& game,
                                      const Coach& coach, PeelPlan& plan, bool guided,
                                      std::function<void()> play);

std::unique_ptr<Page> make_gallery(const Services& services);
std::unique_ptr<Page> make_my_puzzles_page(const Services& services);
std::unique_ptr<Workbench> make_paint_workbench(const Services& services, std::string_view code);

}  // namespace parlour::ui
