#pragma once

#include "games/paint/view/coach.hpp"
#include "games/paint/view/mailbox.hpp"
#include "view/panel.hpp"

namespace parlour::ui {

inline constexpr int default_weave_par = 8;

extern const GameViews paint_views;

std::unique_ptr<Activity> make_match_view(const Services& services, PaintMailbox& mailbox);
std::unique_ptr<Activity> make_studio(const Services& services, PaintMailbox& mailbox);
/// `retry` is given the number of moves to keep.
std::unique_ptr<Activity> make_paint_review(const Services& services, const PaintGame& game,
                                            Coach& coach, std::function<void(int)> retry);
/// Adds to `peeled`, which has the last move first. `play` is called when the whole plan is wanted.
std::unique_ptr<Activity> make_peeler(const Services& services, const PaintGame& game,
                                      const Coach& coach, std::vector<paint::Move>& peeled,
                                      std::function<void()> play);
std::unique_ptr<Activity> make_gallery(const Services& services);
/// Thumbnails of every picture. `weave` is given the par of a new one.
std::unique_ptr<Activity> make_level_browser(const Services& services, PaintMailbox& mailbox,
                                             PuzzleSource current, std::function<void(int)> weave);
std::unique_ptr<Workbench> make_paint_workbench(const Services& services, std::string_view code);

}  // namespace parlour::ui
