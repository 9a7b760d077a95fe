#include <set>

#include "games/paint/files/levels.hpp"
#include "games/paint/rules/generator/quality.hpp"
#include "games/paint/solver/solver.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("there are five different classic targets of 8 by 12") {
    std::set<paint::Board> boards;
    for (const picture::Level& level : picture::levels()) {
        if (level.in_a_pack()) continue;
        CHECK(picture::target_board(level.file).size() == paint::handout_size);
        CHECK(picture::target_board(level.file).palette().classic());
        boards.insert(picture::target_board(level.file));
    }
    CHECK(boards.size() == 5);
}

TEST_CASE(
    "every level's par is proven and rises within its pack, and past the first it is worth "
    "solving") {
    std::vector<picture::Level> levels = picture::levels();
    std::erase_if(levels, [](const picture::Level& level) { return !level.in_a_pack(); });
    std::set<std::string> keys;
    std::set<std::string> names;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const auto& [header, name, file, pack, par, tip] = levels[index];
        const paint::Board board = picture::target_board(file);
        CAPTURE(name);
        REQUIRE(provable(board.size()));
        const paint::Board blank = board.cleared();
        const paint::Solution solution = solve(blank, board);
        CHECK(solution.proven());
        CHECK(solution.length() == par);
        CHECK(painted(blank, solution.moves) == board);
        if (index >= 5) CHECK(is_worth_solving(board, solution.moves));
        CHECK(tip.empty() == (index >= 5 && index != 40));
        CHECK(board.palette().classic() == (index < 40));
        if (index > 0 && levels[index - 1].pack == pack) CHECK(par >= levels[index - 1].par);
        names.insert(name);
        keys.insert(std::get<origin::Level>(header.origin).key);
    }
    CHECK((names.size() == levels.size() && keys.size() == levels.size()));
    CHECK(levels.size() == 60);
}

}  // namespace
}  // namespace parlour::testing
