#pragma once

#include "games/ball/view/shelf.hpp"
#include "view/game_views.hpp"

namespace parlour::ui {

extern const GameViews ball_views;

std::unique_ptr<PlayView> make_ball_view(const Services& services);
std::unique_ptr<Activity> make_ball_review(const Services& services, const BallGame& game);
/// Steps through binary search. The puzzle's ball must not be a lying one.
std::unique_ptr<Activity> make_binary_search(const Services& services, const ball::Puzzle& puzzle);
std::unique_ptr<Workbench> make_ball_workbench(const Services& services, std::string_view code);

std::unique_ptr<PlayView> make_priced_view(const Services& services);
std::unique_ptr<Activity> make_priced_review(const Services& services, const BallGame& game);
std::unique_ptr<Workbench> make_priced_workbench(const Services& services,
                                                 const ball::Prices& prices);
std::vector<Score> priced_scores(const BallGame& game);

}  // namespace parlour::ui
