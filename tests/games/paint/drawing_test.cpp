#include "games/paint/rules/drawing.hpp"

#include "engine/replay.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("an edit takes any picture to any other, and is stored and replayed") {
    Random random{8};
    Session<paint::Drawing> drawing{{}};
    for (int step = 0; step < 30; ++step) {
        const paint::Board next =
            random_board(random, {random.between(2, 32), random.between(2, 32)});
        REQUIRE(drawing.play(edit_between(drawing.state(), next)));
        CHECK(drawing.state() == next);
    }
    REQUIRE(drawing.play(paint::Move{paint::Paint::Red, {.row = 1}}));
    GameRecord record = record_of(drawing);
    drawing.undo();
    add_entry(record, {Act::Undo}, drawing);
    const auto replayed = replay<paint::Drawing>(record);
    REQUIRE(replayed);
    CHECK(replayed->state() == drawing.state());
    CHECK(replayed->can_redo());
    CHECK_FALSE(drawing.play(paint::Edit{{33, 2}}));
    CHECK_FALSE(drawing.play(paint::Edit{{2, 2}, {{{2, 0}}}}));
}

TEST_CASE("a patch spreads by sides and not by corners") {
    const paint::Board board = board_of("WWR\nRWR\nWRR");
    CHECK(patch_around(board, {0, 0}).size() == 3);
    CHECK(patch_around(board, {0, 2}).size() == 4);
    CHECK(patch_around(board, {2, 0}).size() == 1);
}

}  // namespace
}  // namespace parlour::testing
