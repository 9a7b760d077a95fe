#pragma once

#include "view/screen.hpp"

namespace parlour::ui {

/// Makes the page of all that is for a class, or for making puzzles.
std::unique_ptr<Page> make_teach_page(const Services& services);

}  // namespace parlour::ui
