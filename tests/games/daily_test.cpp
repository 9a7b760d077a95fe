#include <bit>
#include <cstdlib>

#include "engine/daily.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"
#include "games/list.hpp"
#include "os/environment.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

Date day(const char* text) { return parse_date(text).value(); }

GameRecord daily_win(const char* date, const char* started) {
    const GameHeader header{.origin = origin::Day{day(date)}, .started = day(started)};
    return {header, "fewest", "M-SMYYJ28VY1P6", parse_entries("C end"), {Outcome::Won, 5, 1, 1, 3}};
}

/// The date in a zone at a time of day in UTC.
std::string date_in(const char* zone, const char* utc_date, int minutes) {
    const char* before = std::getenv("TZ");
    const std::optional<std::string> restore =
        before ? std::optional<std::string>{before} : std::nullopt;
    setenv("TZ", zone, 1);
    const Date date = os::local_date(
        std::chrono::system_clock::to_time_t(day(utc_date) + std::chrono::minutes{minutes}));
    restore ? setenv("TZ", restore->c_str(), 1) : unsetenv("TZ");
    return to_string(date);
}

TEST_CASE("the date turns at local midnight, through daylight saving and in any zone") {
    // New York's 8 March 2026 has 23 hours, and its 1 November has 25.
    CHECK(date_in("America/New_York", "2026-03-08", 299) == "2026-03-07");
    CHECK(date_in("America/New_York", "2026-03-08", 300) == "2026-03-08");
    CHECK(date_in("America/New_York", "2026-03-09", 239) == "2026-03-08");
    CHECK(date_in("America/New_York", "2026-03-09", 240) == "2026-03-09");
    CHECK(date_in("America/New_York", "2026-11-02", 299) == "2026-11-01");
    CHECK(date_in("America/New_York", "2026-11-02", 300) == "2026-11-02");
    CHECK(date_in("Pacific/Kiritimati", "2028-02-28", 630) == "2028-02-29");
    CHECK(date_in("Pacific/Pago_Pago", "2028-02-28", 630) == "2028-02-27");
}

TEST_CASE("a streak runs over leap days and year ends, and lasts until a whole day is missed") {
    const GameList games{all_games()};
    std::vector<GameRecord> wins;
    for (const char* date : {"2027-12-31", "2028-01-01", "2028-02-28", "2028-02-29", "2028-03-01"})
        wins.push_back(daily_win(date, date));
    const Days log{wins, games};
    CHECK(log.streak(day("2028-01-01")) == 2);
    CHECK(log.streak(day("2028-03-01")) == 3);
    CHECK(log.streak(day("2028-03-02")) == 3);
    CHECK(log.streak(day("2028-03-03")) == 0);
    // The player has flown west, back into the day before.
    CHECK(log.streak(day("2028-02-29")) == 3);
    CHECK(log.best_streak() == 3);
}

TEST_CASE("an archive game is a win but keeps no streak, and one that was sent early does") {
    const GameList games{all_games()};
    const std::vector wins{daily_win("2026-12-24", "2026-12-25"),
                           daily_win("2026-12-28", "2026-12-27")};
    const Days log{wins, games};
    CHECK(log.total(day("2026-12-24")).won == 1);
    CHECK(log.streak(day("2026-12-25")) == 0);
    CHECK(log.streak(day("2026-12-28")) == 1);
}

/// Returns a game's dailies for 52 weeks from a Monday, having checked that none repeats.
template <Game G>
std::vector<typename G::Puzzle> year_of(std::string_view key) {
    const GameList games{all_games()};
    std::vector<typename G::Puzzle> puzzles;
    std::set<std::string> codes;
    for (Date date = day("2027-01-04"); date < day("2028-01-03"); date += std::chrono::days{1}) {
        const std::string code = daily_puzzle(*games.find(key), date).code;
        CHECK(codes.insert(code).second);
        puzzles.push_back(decode<G>(code).value());
    }
    return puzzles;
}

/// Checks that every week gets harder from day to day.
template <class Puzzle>
void check_weeks_rise(const std::vector<Puzzle>& year, const auto& measure) {
    for (std::size_t index = 1; index < year.size(); ++index) {
        if (index % 7 != 0) CHECK(measure(year[index]) > measure(year[index - 1]));
    }
}

TEST_CASE("each day's colours are five to mix from memory, and subtler than the day before") {
    const auto year = year_of<colour::OneShot>("colour");
    CHECK(std::ranges::all_of(year, &colour::OneShot::Puzzle::from_memory));
    check_weeks_rise(year, [](const colour::OneShot::Puzzle& round) {
        return colour::subtlety_of(round.secrets.back());
    });
    for (const colour::OneShot::Puzzle& round : year)
        CHECK(colour::grade_round(points(round, std::vector(5, black))) == Grade::Won);
}

TEST_CASE("on each day's priced boxes, no habit makes par") {
    const auto year = year_of<ball::Rules>("ball");
    check_weeks_rise(year, [](const ball::Puzzle& shelf) { return shelf.boxes; });
    for (const ball::Puzzle& shelf : year) {
        CHECK(Range{8, 15}.contains(std::ssize(shelf.prices)));
        CHECK(beats_every_habit(ball::Costs{shelf.prices}));
    }
}

TEST_CASE(
    "greedy fails on each day's change, and from Wednesday so does one fewer of the largest") {
    const auto year = year_of<change::Rules>("change");
    check_weeks_rise(year, [](const change::Puzzle& puzzle) { return difficulty_of(puzzle); });
    for (std::size_t index = 0; index < year.size(); ++index) {
        const change::Puzzle& puzzle = year[index];
        for (int held_back = 0; held_back <= (index % 7 < 2 ? 0 : 1); ++held_back) {
            change::Cents owed = puzzle.amount;
            std::int64_t coins = 0;
            for (const change::Cents coin : puzzle.coins.values()) {
                const std::int64_t count = owed / coin - (coin == puzzle.coins[0] ? held_back : 0);
                owed -= count * coin;
                coins += count;
            }
            CHECK(coins > change::coin_count(change::Rules::solve(puzzle).fewest));
        }
    }
}

TEST_CASE("both greedy packings fail on each day's sack, and from Wednesday so does any one swap") {
    const auto year = year_of<knapsack::Rules>("knapsack");
    check_weeks_rise(year, [](const knapsack::Puzzle& puzzle) { return difficulty_of(puzzle); });
    for (std::size_t index = 0; index < year.size(); ++index) {
        const knapsack::Puzzle& puzzle = year[index];
        const auto [best, dearest, densest] = knapsack::Rules::solve(puzzle);
        const std::vector<knapsack::Ball> sacks = every_sack(puzzle);
        for (const knapsack::Choice& greedy : {dearest, densest}) {
            std::size_t packed = 0;
            for (const int ball : greedy) packed |= std::size_t{1} << ball;
            int fewest_taken_out = std::numeric_limits<int>::max();
            for (std::size_t sack = 0; sack < sacks.size(); ++sack) {
                if (sacks[sack].weight <= puzzle.capacity &&
                    sacks[sack].value == total_of(best, puzzle).value)
                    fewest_taken_out = std::min(fewest_taken_out, std::popcount(packed & ~sack));
            }
            CHECK(fewest_taken_out >= (index % 7 < 2 ? 1 : 2));
        }
    }
}

}  // namespace
}  // namespace parlour::testing
