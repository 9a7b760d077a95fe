#include <set>

#include "games/paint/rules/solver/solver.hpp"
#include "picture/levels.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("there are five different classic targets of 8 by 12") {
    std::set<paint::Board> boards;
    for (const picture::Picture& target : picture::classic_targets()) {
        CHECK(target.board.size() == paint::handout_size);
        boards.insert(target.board);
    }
    CHECK(boards.size() == 5);
}

TEST_CASE("every level's par is proven, and rises within its pack") {
    const std::vector<picture::Level> levels = picture::levels();
    std::set<std::string> names;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const auto& [picture, pack, par, tip] = levels[index];
        CAPTURE(picture.name);
        REQUIRE(provable(picture.board.size()));
        const paint::Board blank{picture.board.size()};
        const paint::Solution solution = solve(blank, picture.board);
        CHECK(solution.proven());
        CHECK(solution.length() == par);
        CHECK(painted(blank, solution.moves) == picture.board);
        CHECK(tip.empty() == (index >= 5));
        if (index > 0 && levels[index - 1].pack == pack) CHECK(par >= levels[index - 1].par);
        names.insert(picture.name);
    }
    CHECK(names.size() == levels.size());
    CHECK(levels.size() >= 36);
}

}  // namespace
}  // namespace parlour::testing
