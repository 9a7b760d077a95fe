#include "games/paint/rules/generator/generator.hpp"

#include <atomic>
#include <set>

#include "games/paint/rules/generator/patterns.hpp"
#include "games/paint/rules/generator/schemes.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

int proven_par(const Board& picture) {
    const Solution solution = solve(Board{handout_size}, picture);
    REQUIRE(solution.proven());
    return solution.length();
}

TEST_CASE("the generator hits every par, with no need of its last resort") {
    for (int par = par_range.low; par <= par_range.high; ++par) {
        CAPTURE(par);
        const Board picture = generate(Random{7}, par).value();
        REQUIRE(picture.size() == handout_size);
        CHECK(proven_par(picture) == par);
        CHECK(is_well_coloured(picture));

        const Board spare = last_resort(par).value();
        CHECK(proven_par(spare) == par);
        CHECK(picture != spare);
    }
}

TEST_CASE("a seed and a par always give the same picture") {
    CHECK(generate(Random{1}, 3) == board_of("YOPWWWWW\n"
                                             "YOPWWWWW\n"
                                             "YOPWWWWW\n"
                                             "YOPPPPPP\n"
                                             "YOPWWWWW\n"
                                             "YOPWWWWW\n"
                                             "YOPWWWWW\n"
                                             "YOOOOOOO\n"
                                             "YOPWWWWW\n"
                                             "YOPWWWWW\n"
                                             "YOPWWWWW\n"
                                             "YYYYYYYY\n"));
    CHECK(generate(Random{2}, 11) == board_of("WWWWWWWW\n"
                                              "WWWWWWWW\n"
                                              "WWWOOWWW\n"
                                              "WWWOOWWW\n"
                                              "WWORROWW\n"
                                              "WWORROWW\n"
                                              "WWORROWW\n"
                                              "WWORROWW\n"
                                              "WWWOOWWW\n"
                                              "WWWOOWWW\n"
                                              "WWWWWWWW\n"
                                              "WWWWWWWW\n"));
    CHECK(generate(Random{3}, 20) == board_of("RRRRRRRR\n"
                                              "RRRRRRRR\n"
                                              "RRRBBRRR\n"
                                              "RRBYYBRR\n"
                                              "RBYBBYBR\n"
                                              "BYBWWBYB\n"
                                              "BYBWWBYB\n"
                                              "RBYBBYBR\n"
                                              "RRBYYBRR\n"
                                              "RRRBBRRR\n"
                                              "RRRRRRRR\n"
                                              "RRRRRRRR\n"));
}

TEST_CASE("how the solver runs does not change a generated picture") {
    CHECK(generate(Random{4}, 14, {.parallel = false}) == generate(Random{4}, 14));
}

TEST_CASE("different seeds seldom give the same picture") {
    for (const int par : {3, 4, 10}) {
        CAPTURE(par);
        std::set<std::string> grids;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            grids.insert(picture::to_text_grid(generate(Random{seed}, par).value()));
        }
        CHECK(grids.size() >= 27);
    }
}

TEST_CASE("every pattern family fills the board at each of its pars") {
    Random random{1};
    for (const Family& family : pattern_families()) {
        CAPTURE(family.name);
        for (int par = static_cast<int>(family.pars.low); par <= family.pars.high; ++par) {
            const Scheme scheme = pick_scheme(random, par);
            CHECK(family.draw(random, scheme, par).size() == handout_size);
        }
    }
}

TEST_CASE("a picture in one colour, swamped by one, or faint is not well coloured") {
    CHECK(is_well_coloured(board_of("RRRR\nWBBW")));
    CHECK_FALSE(is_well_coloured(board_of("RRRR\nWRRW")));
    CHECK_FALSE(is_well_coloured(board_of("RRRR\nRRRB")));
    CHECK_FALSE(is_well_coloured(board_of("YWYW\nWYWR")));
}

TEST_CASE("a stopped generator gives nothing, never another picture") {
    const SolverControl stopped{.should_stop = [] { return true; }};
    CHECK_FALSE(generate(Random{1}, 3, stopped).has_value());
    CHECK_FALSE(last_resort(3, stopped).has_value());

    const std::optional<Board> whole = generate(Random{3}, 20);
    for (const int patience : {1, 2, 5, 20}) {
        std::atomic<int> asked = 0;
        const auto cut_short =
            generate(Random{3}, 20, {.should_stop = [&] { return ++asked > patience; }});
        CHECK((!cut_short || cut_short == whole));
    }
}

}  // namespace
}  // namespace parlour::testing::paint_tests
