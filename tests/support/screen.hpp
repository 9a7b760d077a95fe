#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "widgets/scene.hpp"

namespace parlour::testing {

/// The pixels of the control, or the area, with exactly that name.
std::optional<ui::Rect> find_control(const ui::Scene& scene, std::string_view name);
std::optional<ui::Rect> find_area(const ui::Scene& scene, std::string_view name);

/// The name of the control that visibly has the keyboard, if one does.
std::string focus_in(const ui::Scene& scene);

/// How the count of moves reads among the words.
std::string moves_score(int moves);

/// Every text and area, one a line, and "name = value" for whatever has a value.
std::string words_on(const ui::Scene& scene);

}  // namespace parlour::testing
