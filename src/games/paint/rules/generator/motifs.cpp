#include "games/paint/rules/generator/motifs.hpp"

namespace parlour::paint {

HalfRows pick_motif(Random& random) {
    const std::vector<HalfRows> motifs{
        {"...#", "..#o", "..#o", "...#"},                                  // bud
        {"..o#", "..##", "..##", "..o#"},                                  // knot
        {"...#", ".###", ".###", "...#"},                                  // cross
        {"..##", "..#*", "..#*", "..##"},                                  // window
        {"...#", "o##*", "o##*", "...#"},                                  // clasp
        {".##.", "####", "####", ".###", "..##", "...#"},                  // heart
        {".##.", "#oo#", "#ooo", ".#oo", "..#o", "...#"},                  // locket
        {"...#", "..#o", ".#o*", ".#o*", "..#o", "...#"},                  // diamond
        {"...#", ".o.#", "###*", "###*", ".o.#", "...#"},                  // compass
        {"..#.", ".##.", "...o", "...o", ".##.", "..#."},                  // star
        {".##.", ".#*#", "..#o", "..#o", ".#*#", ".##."},                  // clover
        {"#..#", "#..#", "####", "#*#*", "####", "oooo"},                  // crown
        {"##..", "#*#o", "###o", "..#o", ".##o", ".#.."},                  // butterfly
        {"...#", "..##", ".###", "...o", "...o", "..oo"},                  // lamp
        {"..##", ".#*#", "####", "...o", "...o", "...o"},                  // toadstool
        {".###", "..oo", "...o", "...o", "..oo", ".###"},                  // hourglass
        {"...#", "..##", "...#", "..##", ".###", "####", "...o", "...o"},  // fir
        {".#.#", ".###", ".###", "..##", "...o", ".o.o", "..oo", "...o"},  // tulip
        {"...#", "..#*", "..#*", "...#", "...o", ".o.o", "..oo", "...o"},  // daisy
        {"...#", "..##", ".###", "####", ".ooo", ".o*o", ".ooo", ".oo."},  // house
        {".###", ".#**", ".#**", "..##", "...#", "...#", "..oo", ".ooo"},  // goblet
        {"...#", "..##", "..#*", "..##", "..##", ".###", ".#.o", "...o"},  // rocket
    };
    return random.pick(motifs);
}

HalfRows pick_border(Random& random, int most_rows) {
    std::vector<HalfRows> borders{
        {},
        {"oooo"},
        {"####"},
        {"o..."},
        {".ooo"},
        {"#ooo"},
        {".oo."},
        {"o##o"},
        {"....", "oooo"},
        {"oooo", "####"},
        {"####", "oooo"},
        {"oo..", "o..."},
        {"oooo", "o..."},
        {"oooo", ".oo."},
        {"oooo", "o..o"},
        {"o..o", ".oo."},
        {"####", "o**o"},
        {"####", "....", "oooo"},
        {"oooo", "####", "oooo"},
        {"####", "*oo*", "####"},
        {"oooo", "#..#", "oooo"},
    };
    std::erase_if(borders, [&](const HalfRows& border) { return std::ssize(border) > most_rows; });
    return random.pick(borders);
}

Paint paint_of_stitch(char stitch, const Scheme& scheme) {
    switch (stitch) {
        case '#': return scheme.main;
        case 'o': return scheme.second;
        case '*': return scheme.accent;
        default: return scheme.ground;
    }
}

}  // namespace parlour::paint
