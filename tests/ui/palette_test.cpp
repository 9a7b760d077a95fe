#include <set>

#include "games/paint/rules/paint_names.hpp"
#include "games/paint/solver/solver.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

constexpr const char* night = "#101820 #101820\n#FFFFFF .\n";

TEST_CASE("the preview starts in a picture's own colours, and offers fewer or the classic ones") {
    Player player{{}};
    player.drop("night.txt", night);
    CHECK_HAS(player.words(), "3 paints, counting the transparent ground.");
    const auto shown = [&] {
        player.click("Copy Code");
        return player.host().copied;
    };
    CHECK(shown() == code_of(own_board_of(night)));
    player.slide("At most slider", 0.01F);
    CHECK(shown() == code_of(own_board_of("#101820 #101820\n#101820 .")));
    player.click("Colours: Classic");
    CHECK_FALSE(player.offers("At most slider"));
    CHECK(shown() == code_of(board_of("BB\nWW")));
}

TEST_CASE("a game in its own colours has its own wells, hints and review, and is resumed") {
    const Scratch data;
    Start start = on_board(own_board_of(night));
    start.data_directory = data.path();
    {
        Player player{start};
        CHECK_FALSE(player.offers("Paint red"));
        player.click(
            {"Column 2", "Paint white", "Row 1", "Paint black", "Row 2, column 1", "Paint white"});
    }
    Player player{{.address = "paint", .data_directory = data.path()}};
    player.click("Hint");
    CHECK_HAS(player.words(), "Now paint cell (2, 2) clear");
    player.click({"Paint clear", "Review", "Next Mistake"});
    CHECK_HAS(player.words(), "Better was ");
    CHECK(player.quad_colour_at(player.area("Target").at(0.25F, 0.25F)) == rgb(0x101820));
}

TEST_CASE("each of sixteen paints has its own key and its own symbol") {
    paint::Board target{{4, 4}, palette_of(paint::most_paints)};
    for (const paint::Cell cell : target.size().cells())
        target[cell] = paint::paint_at(4 * cell.row + cell.column);
    Player player{on_board(target)};
    player.click({"Go to Settings", "Symbols: On", "Back"});
    std::set<platform::Symbol> symbols;
    for (const platform::QuadBatch& batch : player.app().gui().quad_batches()) {
        for (const platform::Quad& quad : batch.quads) symbols.insert(quad.symbol);
    }
    CHECK(symbols.size() == paint::most_paints);

    using enum Key;
    player.click({"Row 4", "Paint " + name_of(paint::paint_at(0), target.palette())});
    constexpr std::array keys{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8,
                              Digit9, Digit0, Q,      W,      E,      Y,      U,      P};
    for (const paint::Cell cell : target.size().cells()) {
        player.click(fmt::format("Row {}, column {}", cell.row + 1, cell.column + 1));
        player.press({keys.at(index_of(target[cell]))});
    }
    CHECK_HAS(player.words(), "You matched the target in 17 moves.");
}

TEST_CASE("the studio adds, edits, picks up and removes paints, each as a step to undo") {
    Player player{{}};
    player.drop("flag.txt", "RR\nWW");
    player.click({"Edit in Studio", "Add Paint"});
    for (const char* channel : {"Red slider", "Green slider", "Blue slider"})
        player.slide(channel, 0.995F);
    CHECK_HAS(player.words(), "The ground is white.");
    CHECK_FALSE(player.offers("Add It"));
    player.type("Colour code", "#00");
    CHECK_FALSE(player.offers("Add It"));
    player.type("Colour code", "black");
    player.click({"Add It", "Row 2"});
    CHECK(player.code() == code_of(own_board_of("R R\n#000000 #000000")));

    player.click("Eyedropper");
    player.click_at(player.area("Board").at(0.25F, 0.25F));
    CHECK_HAS(player.words(), "to paint in red");
    player.click("Edit or Remove Paint");
    player.click_at(player.area("Colour picker").at(0.7F, 0.5F));
    player.click("Change It");
    const Rgb mixed = player.quad_colour_at(player.area("Board").at(0.25F, 0.25F)).value();
    CHECK((Range{120, 135}.contains(mixed.red) && mixed.green < 40));

    player.click({"Edit or Remove Paint", "Remove It", "Transparent ground"});
    CHECK(player.code() == code_of(own_board_of(". .\n#000000 #000000")));
    player.click({"Undo", "Undo", "Undo", "Undo", "Undo"});
    CHECK(player.code() == code_of(board_of("RR\nWW")));
}

}  // namespace
}  // namespace parlour::testing
