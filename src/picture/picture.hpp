#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/paint/board.hpp"

namespace parlour::picture {

struct Picture {
    std::string name;
    paint::Board board;
};

/// The board in a file's bytes, which are recognised by content: an image or a text grid.
Result<paint::Board> read_board(std::string_view bytes);

/// targets/target0.png and those that follow it.
std::vector<Picture> built_in_targets();

}  // namespace parlour::picture
