#include <set>

#include "classroom/hand_in.hpp"
#include "support/boards.hpp"
#include "support/layout.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"
#include "support/tour.hpp"

namespace parlour::testing {
namespace {

constexpr std::string_view broken_job = "Some work could not be done: it broke.";

TEST_CASE("the whole tour can be taken though every job fails at its first try") {
    Player player{{}};
    std::set<platform::JobId> tried;
    player.host().breaks = [&](const platform::JobRequest& job) {
        return tried.insert(job.id).second;
    };
    for (const std::string step : tour) {
        CAPTURE(step);
        player.follow(step);
        for (int tries = 0; has(player.words(), broken_job); ++tries) {
            REQUIRE(tries < 50);
            player.click("Try Again");
        }
    }
    CHECK(player.host().jobs_run.size() >= 15);
}

TEST_CASE("a puzzle that cannot be opened leaves a way back, on a phone") {
    Player player{{}, {360, 640}};
    player.host().breaks = [](const platform::JobRequest& job) {
        return job.lane != platform::Lane::Saves;
    };
    player.click("#knapsack");
    CHECK_HAS(player.words(), broken_job);
    check_layout(player.scene(), {360, 640});
    player.click("Try Again");
    CHECK_HAS(player.words(), broken_job);
    player.click("Go to Today");
    CHECK_HAS(player.words(), "Past days");
}

TEST_CASE(
    "a player whose browser may erase the saves is told once, when there is something to lose") {
    const Scratch folder;
    const auto visit_today = [](Player& player) {
        player.host().saves_last = platform::Keeping::ForAWeek;
        player.click("#today");
        return has(player.words(), "stay away for a week");
    };
    {
        Player player{{.data_directory = folder.path()}, {360, 640}};
        CHECK_FALSE(visit_today(player));
        player.click("#ball/daily");
        player.find_the_ball();
        CHECK(visit_today(player));
        check_layout(player.scene(), {360, 640});
        player.host().choices = {"kept.db"};
        player.click("Back Up");
        CHECK(player.host().files.contains("kept.db"));
    }
    Player player{{.data_directory = folder.path()}};
    CHECK_FALSE(visit_today(player));
    player.click("#settings");
    CHECK_HAS(player.words(), "erases it if you stay away for a week");
}

TEST_CASE("an empty Home Screen app offers to restore, until the first move") {
    Player player{{}};
    player.host().on_home_screen = true;
    player.click("#today");
    CHECK(player.offers("Restore"));
    player.click({"#ball/daily", "Box 1", "#today"});
    CHECK_FALSE(player.offers("Restore"));
}

TEST_CASE("the picture of the day is made once") {
    const Scratch folder;
    const Start start{.data_directory = folder.path()};
    CHECK(Player{start}.host().jobs_run.contains(std::string{DealPuzzle::key}));
    Player player{start};
    player.click("#paint/daily");
    CHECK_FALSE(player.host().jobs_run.contains(std::string{DealPuzzle::key}));
    CHECK(player.code() + '\n' == run_parlour({"new", "paint", "--daily", "2026-12-25"}).out);
}

TEST_CASE("a large picture's par is worked out once, and not for a sheet with no key") {
    paint::Board banner = plain_board({12, 12}, paint::Paint::White);
    for (int column = 0; column < 12; ++column) banner[{3, column}] = paint::Paint::Red;
    const Scratch folder;
    const Start start{.address = code_of(banner), .data_directory = folder.path()};
    CHECK(Player{start}.host().jobs_run["paint.solve"] == 1);
    Player player{start};
    CHECK(player.host().jobs_run["paint.solve"] == 0);
    CHECK_HAS(player.words(), "Par = 1\n");

    std::vector<std::string> sheet{"sheet", code_of(banner), "--data-dir", folder.path()};
    CHECK(run_parlour(sheet).err.empty());
    sheet.emplace_back("--answers");
    const Ran first = run_parlour(sheet);
    CHECK_HAS(first.err, "Working out par for puzzle 1 of 1");
    const Ran second = run_parlour(sheet);
    CHECK((second.err.empty() && second.out == first.out));

    // A memo that does not paint the picture is not believed.
    const std::string memos = contents(folder.path() / "memos.txt");
    folder.add("memos.txt", memos.substr(0, memos.find(' ')) + " 1 R1,0,0,0\n");
    CHECK(run_parlour(sheet).err == first.err);
}

TEST_CASE("marking works out a large picture's par only for a win, and only once") {
    const Scratch folder;
    paint::Board banner = plain_board({12, 12}, paint::Paint::White);
    banner[{0, 0}] = paint::Paint::Red;
    const std::string set =
        code_of(classroom::PuzzleSet{"Flag", false, {{code_of(banner)}}}).value();
    const auto news_of_marking = [&](std::string_view moves) {
        const classroom::HandIn work{"Ann", set, {{parse_entries(moves)}}};
        const Ran ran =
            run_parlour({"mark", set, "-", "--data-dir", folder.path()}, to_text(work, "Flag"));
        CHECK(ran.status == 0);
        return ran.err;
    };
    CHECK(news_of_marking("R2,0,0,0").empty());
    CHECK_HAS(news_of_marking("R0,0,1,1"), "Working out par for puzzle 1 of 1");
    CHECK(news_of_marking("R0,0,1,1").empty());
}

}  // namespace
}  // namespace parlour::testing
