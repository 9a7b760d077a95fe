// Several devices, each with two tabs, play at random and restore each other's backups.

#include <deque>

#include "engine/deal.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "support/saved_games.hpp"
#include "support/tab.hpp"

namespace parlour::testing {
namespace {

constexpr int days_played = 4;
constexpr Date first_day = std::chrono::year{2026} / 12 / 25;

void restore_into(saves::Store& store, const std::string& backup) {
    REQUIRE(saves::restore(store, GameList{all_games()}, saves::read_backup(backup).value()));
}

std::vector<GameRecord> all_in(saves::Store& store) {
    std::vector<GameRecord> all;
    store.read([&](saves::Database& database) { all = database.games({.with_entries = true}); });
    return all;
}

std::string in_words(const Results& results, const GameList& games) {
    const GameModule& game = *games.find("knapsack");
    const std::string_view kind = game.practice->kind;
    std::string words =
        fmt::format("rating {} after {}, streak {}, levels {}", results.ratings().of(kind).rating,
                    results.ratings().of(kind).games, results.days().best_streak(),
                    results.stars_on_levels(game));
    for (const Date date : results.days().played())
        words +=
            fmt::format(", {} {}", to_string(date), entries_of(*results.days().find(date, game)));
    for (const GameRecord* mistake : results.mistakes(kind)) words += ", " + mistake->code;
    return words;
}

class History {
public:
    explicit History(std::uint64_t seed) : random_(seed) {
        for (int device = 0; device < 3; ++device) {
            saves::Store& store = devices.emplace_back(std::nullopt);
            for (int tab = 0; tab < 2; ++tab) tabs_.emplace_back(store, random_.next());
        }
        for (int puzzle = 0; puzzle < 40; ++puzzle)
            puzzles_.push_back(game.deal(Random{random_.next()}, {}).value());
        constexpr int steps = 500;
        for (int step = 0; step < steps; ++step) {
            Tab& tab = tabs_[random_.between(0, 5)];
            tab.host.date = first_day + std::chrono::days{step * days_played / steps};
            // The clocks disagree, and jump both ways.
            tab.host.now = step + random_.between(0, 50);
            take_step(tab);
        }
    }

    const GameList games{all_games()};
    const GameModule& game = *games.find("knapsack");
    std::deque<saves::Store> devices;

private:
    void take_step(Tab& tab) {
        const GameRecord* current = tab.log.current(game.practice->kind);
        const int choice = random_.between(0, 19);
        if (choice == 0) return tab.come_to_front();
        if (choice == 1)
            return restore_into(tab.store, saves::back_up(devices[random_.between(0, 2)]).value());
        if (choice == 2 || !current || current->finished()) return open_one(tab);

        const auto add = [&](std::string_view word) {
            tab.add<knapsack::Rules>(game.practice->kind, word);
        };
        const Session<knapsack::Rules> session = replay<knapsack::Rules>(*current).value();
        if (choice == 3) return add("hint");
        if (choice == 4) return add("X");
        if (choice == 5 && session.can_undo()) return add("undo");
        if (choice < 14 && session.state().sack == session.perfect().best) return add("C");
        add(entry_of<knapsack::Rules>(knapsack::Arrange{choice < 14
                                                            ? session.perfect().best
                                                            : session.perfect().dearest_first})
                .move);
    }

    void open_one(Tab& tab) {
        const int day = random_.between(0, days_played - 1);
        const std::array<Origin, 4> origins{origin::Day{first_day + std::chrono::days{day}},
                                            origin::Rated{random_.between(800, 1400)},
                                            game.levels[random_.between(1, 3)].origin,
                                            origin::Free{}};
        const int origin = random_.between(0, 3);
        GameRecord wanted = origin == 0 ? puzzles_[day] : random_.pick(puzzles_);
        wanted.header.origin = origins.at(origin);
        tab.open(wanted);
    }

    Random random_;
    std::deque<Tab> tabs_;
    std::vector<GameRecord> puzzles_;
};

TEST_CASE("devices merged in any order, any number of times, have the same records and results") {
    int splits = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        History history{seed};
        std::vector<std::string> backups;
        backups.reserve(history.devices.size() + 2);
        for (saves::Store& device : history.devices)
            backups.push_back(saves::back_up(device).value());
        backups.insert(backups.end(), {backups[0], backups[2]});

        Random random{seed};
        std::optional<std::vector<GameRecord>> first;
        for (saves::Store& device : history.devices) {
            random.shuffle(backups);
            for (const std::string& backup : backups) restore_into(device, backup);
            std::vector<GameRecord> records = all_in(device);
            if (!first) first = records;
            CHECK(records == *first);

            const Results expected{*first, history.games};
            random.shuffle(records);
            CHECK(in_words({records, history.games}, history.games) ==
                  in_words(expected, history.games));
            // A window reads only some of the records.
            const Tab window{device, 1};
            CHECK(in_words(window.log.results(), window.games) ==
                  in_words(expected, history.games));
            CHECK(expected.ratings().of(history.game.practice->kind).games > 5);
        }
        std::set<std::int64_t> ids;
        for (const GameRecord& game : *first) splits += ids.insert(game.header.id).second ? 0 : 1;
    }
    CHECK(splits > 5);
}

}  // namespace
}  // namespace parlour::testing
