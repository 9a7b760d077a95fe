#include "games/change/rules/rules.hpp"
#include "games/change/view/tree_layout.hpp"
#include "support/player.hpp"

#include <set>

namespace parlour::testing::recursion_tests {
namespace {

TEST_CASE("Step Through opens on a small example, which a projector shows whole") {
    Player player{{.address = "change/free"}, {1024, 768}};
    player.click("Step Through");
    CHECK_HAS(player.words(), "Call = makeChange(11, [10, 5, 1])\n");
    CHECK_HAS(player.words(), "Calls = 1 / 48\n");
    CHECK_HAS(player.words(), "Calls in sight = 48\n");
    player.click("Try 56¢ Instead");
    CHECK_HAS(player.words(), "Call = makeChange(56, [25, 10, 5, 1])\n");
    CHECK_HAS(player.words(), "folded into a box");
    player.click("Back");
    CHECK_HAS(player.words(), "There are 60 ways");
}

TEST_CASE("Step Over runs one call's lines, and shows the lists that they make") {
    Player player{on_puzzle<change::Listing>({11, change::CoinSet{{10, 5, 1}}})};
    player.click({"Step Through", "Step Over"});
    CHECK_HAS(player.words(), "Current line = used = mapPrepend(coin, less)");
    CHECK_HAS(player.words(), "less = [[1]]\n");
    CHECK_HAS(player.words(), "used = [[10, 1]]\n");
    player.press({Key::O, Key::O});
    CHECK_HAS(player.words(), "Current line = return append(used, skipped)");
    CHECK_HAS(player.words(),
              "returns [[10, 1], [5, 5, 1], [5, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, "
              "1]]\n");
    CHECK_HAS(player.words(), "That is all: 4 ways.");
}

TEST_CASE("the base cases return different lists, on top of the stack of calls") {
    Player player{on_puzzle<change::Listing>({11, change::CoinSet{{10, 5, 1}}})};
    player.click("Step Through");
    player.press({Key::PageDown, Key::PageDown, Key::PageDown, Key::PageDown});
    CHECK_HAS(player.words(), "Current line = if amount == 0: return [[]]");
    CHECK_HAS(player.words(), "returns [[]]\n");
    CHECK_HAS(player.words(),
              "makeChange(11, [10, 5, 1])\nmakeChange(1, [10, 5, 1])\nmakeChange(1, [5, 1])\n"
              "makeChange(1, [1])\nmakeChange(0, [1])\n");
    player.press({Key::PageDown, Key::PageDown, Key::PageDown});
    CHECK_HAS(player.words(), "Current line = if coins == []: return []");
    CHECK_HAS(player.words(), "returns []\n");
}

TEST_CASE("remembering saves calls, and a close-up of the tree can be dragged") {
    Player player{on_puzzle<change::Listing>({16, change::CoinSet{{10, 5, 1}}})};
    player.click("Step Through");
    player.press({Key::End});
    player.click("Remember answers");
    CHECK_HAS(player.words(), "Saved = 53\n");
    CHECK_HAS(player.words(), "returns [[10, 5, 1], [10, 1, 1, 1, 1, 1, 1], [5, 5, 5, 1],");
    player.click({"Follow", "Smaller"});
    const std::string before = player.words();
    player.drag({player.area("Calls in sight").at(0.9F, 0.9F),
                 player.area("Calls in sight").at(0.2F, 0.1F)});
    CHECK(player.words() != before);
    player.click("Smaller");
    CHECK(player.offers("Follow"));
}

TEST_CASE("no coins is a list in the window too") {
    Player player{on_puzzle<change::Listing>({0, change::CoinSet{}})};
    CHECK_HAS(player.words(), "There is 1 way");
    player.type("Amount", "5");
    CHECK_HAS(player.words(), "There are 0 ways");
    player.click("Step Through");
    CHECK_HAS(player.words(), "Call = makeChange(5, [])\n");
    CHECK_HAS(player.words(), "returns []\n");
}

TEST_CASE("however a tree is folded, its boxes stand for every call, and none covers another") {
    for (const auto memory : {change::Memoisation::None, change::Memoisation::OfEachAnswer}) {
        const auto calls = trace_recursion(26, change::CoinSet{{25, 10, 5, 1}}, memory).value();
        for (int largest_folded = 1; largest_folded <= std::ssize(calls); ++largest_folded) {
            const ui::TreeLayout layout = ui::lay_out_tree(calls, largest_folded);
            std::set<std::pair<int, int>> places;
            int next_call = 0;
            for (const ui::TreeLayout::Box& box : layout.boxes) {
                REQUIRE(box.call == next_call);
                REQUIRE(places.emplace(box.row, box.column).second);
                next_call += 1 + box.folded;
            }
            CHECK(next_call == std::ssize(calls));
        }
    }
}

}  // namespace
}  // namespace parlour::testing::recursion_tests
