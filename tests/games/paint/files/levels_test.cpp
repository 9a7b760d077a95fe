#include <set>

#include "engine/code.hpp"
#include "games/paint/files/levels.hpp"
#include "games/paint/rules/generator/quality.hpp"
#include "games/paint/solver/solver.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

paint::Board picture_of(const Level& level) {
    Random unused{0};
    return decode<paint::Rules>(level.deal(unused).code).value().target.value();
}

TEST_CASE("there are five different classic targets of 8 by 12") {
    std::set<paint::Board> boards;
    for (const Level& level : picture::levels()) {
        if (level.origin.series != origin::Level::Series::Classics) continue;
        CHECK(picture_of(level).size() == paint::handout_size);
        CHECK(picture_of(level).palette().classic());
        boards.insert(picture_of(level));
    }
    CHECK(boards.size() == 5);
}

TEST_CASE(
    "every level's par is proven, and after those that teach, each is worth solving and par rises "
    "in a pack") {
    constexpr std::size_t teaching = 10;
    constexpr std::size_t first_in_own_paints = 45;
    constexpr std::size_t first_classic = 65;
    const std::vector<Level> levels = picture::levels();
    std::set<std::string> keys;
    std::set<std::string> names;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        const paint::Board board = picture_of(level);
        CAPTURE(level.name);
        names.insert(level.name);
        keys.insert(level.origin.key);
        REQUIRE(provable(board.size()));
        const paint::Solution solution = solve(board.cleared(), board);
        CHECK(solution.proven());
        CHECK(solution.length() == level.par);
        CHECK(painted(board.cleared(), solution.moves) == board);
        CHECK(level.idea.empty() == (index >= teaching && index != first_in_own_paints));
        if (index < teaching || index >= first_classic) continue;
        CHECK(is_worth_solving(board, solution.moves));
        CHECK(board.palette().classic() == (index < first_in_own_paints));
        if (levels[index - 1].pack == level.pack) CHECK(level.par >= levels[index - 1].par);
    }
    CHECK((names.size() == levels.size() && keys.size() == levels.size()));
    CHECK(levels.size() == 70);
}

}  // namespace
}  // namespace parlour::testing
