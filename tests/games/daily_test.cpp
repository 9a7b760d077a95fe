#include <cstdlib>

#include "engine/daily.hpp"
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

TEST_CASE(
    "an archive game is a win but keeps no streak, and the shared result gives nothing away") {
    const GameList games{all_games()};
    const std::vector wins{daily_win("2026-12-24", "2026-12-25")};
    const Days log{wins, games};
    CHECK(log.total(day("2026-12-24")).won == 1);
    CHECK(log.streak(day("2026-12-25")) == 0);
    CHECK(log.share_lines(day("2026-12-24"), day("2026-12-25")) ==
          std::vector<std::string>{"Parlour 2026-12-24", "★★★ Change Maker · 1 check"});
}

}  // namespace
}  // namespace parlour::testing
