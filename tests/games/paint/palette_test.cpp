#include <set>

#include "engine/replay.hpp"
#include "games/paint/rules/drawing.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

std::vector<std::string> names_in(const Palette& palette) {
    std::vector<std::string> names(palette.size());
    for (int index = 0; index < palette.size(); ++index)
        names[index] = name_of(paint_at(index), palette);
    return names;
}

TEST_CASE("paints have plain names, and the classic ones keep theirs") {
    for (const ClassicPaint& one : classic_paints) CHECK(name_of(one.paint, Palette{}) == one.name);
    CHECK(names_in(own_board_of("#141B1B #FFFFFF #1F6648 #7FC452 #7A4A2A #FFA0C0 .").palette()) ==
          std::vector<std::string>{"black", "white", "brown", "dark green", "light green", "pink",
                                   "clear"});
}

TEST_CASE("no two paints of a palette share a name") {
    Random random{42};
    for (int trial = 0; trial < 500; ++trial) {
        const int mask = random.pick(std::array{0xFFFFFF, 0x0F0F0F, 0x00FF00, 0x030303});
        const int base = random.pick(std::array{0, 0xFFFFFF});
        std::vector<Pigment> cells(random.between(1, most_paints - 1));
        for (Pigment& cell : cells) cell = rgb(base ^ (random.between(0, 0xFFFFFF) & mask));
        const std::vector<std::string> names = names_in(Palette::for_cells(cells));
        REQUIRE(std::set(names.begin(), names.end()).size() == names.size());
    }
}

TEST_CASE("a palette has 2 to 16 different paints, and ends in its ground") {
    const auto valid = [](const std::vector<Pigment>& pigments) {
        return Palette::of(pigments).has_value();
    };
    CHECK(valid({white, std::nullopt}));
    CHECK_FALSE(valid({white}));
    CHECK_FALSE(valid({white, black}));
    CHECK_FALSE(valid({std::nullopt, white}));
    CHECK_FALSE(valid({black, black, white}));
    CHECK_HAS(error_of(with_paint_added(Board{{2, 2}, palette_of(most_paints)}, white)),
              "at most 16 paints");
}

TEST_CASE("a game in sixteen paints is written down and replays, and no other paint is played") {
    Random random{43};
    const Board target = random_board(random, {4, 4}, palette_of(most_paints));
    Session<Rules> game{puzzle_of(target)};
    for (int index = 0; index < most_paints; ++index)
        REQUIRE(game.play({paint_at(index), {.row = index % 4}}));
    const GameRecord saved = record_of(game);
    const auto again = replay(saved.entries, Session<Rules>{decode<Rules>(saved.code).value()});
    CHECK(std::ranges::equal(again.value().states(), game.states()));
    Session<Rules> small{puzzle_of(own_board_of("#000000 ."))};
    CHECK_HAS(error_of(small.play({paint_at(2), {.row = 0}})), "no such paint");
}

TEST_CASE("a drawing's changes of palette are steps that are stored, and keep its other cells") {
    Session<Drawing> drawing{{{3, 1}}};
    const auto change = [&](const Result<Board>& next) {
        REQUIRE(drawing.play(edit_between(drawing.state(), next.value())));
        CHECK(drawing.state() == *next);
        return picture::to_text_grid(drawing.state());
    };
    change(board_of("RBW"));
    CHECK_HAS(error_of(with_paint_added(drawing.state(), white)), "The ground is white");
    CHECK(change(with_ground(drawing.state(), std::nullopt)) == "#D12020 #515DD8 .\n");
    CHECK(change(with_paint_changed(drawing.state(), Paint::Blue, white)) == "#D12020 #FFFFFF .\n");
    CHECK(change(with_paint_added(drawing.state(), black)) == "#D12020 #FFFFFF .\n");
    CHECK(change(with_paint_removed(drawing.state(), Paint::Red)) == ". #FFFFFF .\n");
    CHECK(as_puzzle(drawing.state()).palette().size() == 2);
    CHECK(change(with_ground(drawing.state(), white)) == "#FFFFFF #FFFFFF #FFFFFF\n");
    const auto again = replay(record_of(drawing).entries, Session<Drawing>{{{3, 1}}});
    CHECK(std::ranges::equal(again.value().states(), drawing.states()));
}

}  // namespace
}  // namespace parlour::testing::paint_tests
