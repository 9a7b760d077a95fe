#pragma once

#include "games/colour/rules/one_shot.hpp"
#include "games/colour/rules/rules.hpp"
#include "view/panel.hpp"

namespace parlour::ui {

using ColourGame = Session<colour::Rules>;

inline constexpr std::array level_names{"Relaxed", "Sharp", "Exact"};

extern const GameViews colour_views;

std::unique_ptr<Activity> make_guess_view(const Services& services);
std::unique_ptr<Activity> make_one_shot_view(const Services& services);
std::unique_ptr<Activity> make_eye_view(const Services& services);
std::unique_ptr<Activity> make_round_review(const Services& services,
                                            const Session<colour::OneShot>& round);
std::unique_ptr<Activity> make_colour_review(const Services& services, const ColourGame& game);
std::unique_ptr<Workbench> make_colour_workbench(const Services& services, std::string_view code);

}  // namespace parlour::ui
