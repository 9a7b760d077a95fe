#pragma once

#include "games/colour/rules/one_shot.hpp"
#include "games/colour/rules/rules.hpp"
#include "view/game_views.hpp"

namespace parlour::ui {

using ColourGame = Session<colour::Rules>;

inline constexpr std::array closeness_names{"Relaxed", "Sharp", "Exact"};

extern const GameViews colour_views;

std::unique_ptr<PlayView> make_guess_view(const Services& services);
std::unique_ptr<PlayView> make_one_shot_view(const Services& services);
std::unique_ptr<Page> make_eye_page(const Services& services);
std::unique_ptr<Activity> make_round_review(const Services& services,
                                            const Session<colour::OneShot>& round);
std::unique_ptr<Activity> make_colour_review(const Services& services, const ColourGame& game);
std::unique_ptr<Workbench> make_colour_workbench(const Services& services, std::string_view code);

}  // namespace parlour::ui
