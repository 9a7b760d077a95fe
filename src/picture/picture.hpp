#pragma once

#include <string>
#include <string_view>

#include "games/paint/board.hpp"
#include "picture/fit.hpp"

namespace parlour::picture {

struct Picture {
    std::string name;
    paint::Board board;
};

/// The board in a file's bytes, which are recognised by content: an image or a text grid.
Result<paint::Board> read_board(std::string_view bytes, const FitOptions& options = {});

}  // namespace parlour::picture
