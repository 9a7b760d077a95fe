#pragma once

#include <string>
#include <vector>

#include "picture/picture.hpp"

/// The pictures in targets/, which are compiled into the program.
namespace parlour::picture {

struct Level {
    Picture picture;
    std::string pack;
    int par = 0;  ///< For the browser. A test proves it, and a game asks the solver.
    std::string tip;
};

/// Those that targets/levels.tsv lists, in playing order.
std::vector<Level> levels();

/// target0.png and those that follow it.
std::vector<Picture> classic_targets();

}  // namespace parlour::picture
