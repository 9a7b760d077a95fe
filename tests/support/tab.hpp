#pragma once

#include "app/job_types.hpp"
#include "games/list.hpp"
#include "saves/backup.hpp"
#include "saves/game_log.hpp"
#include "support/fake_host.hpp"
#include "support/testing.hpp"

namespace parlour::testing {

/// A tab has a window's log and none of its screens, so that several can be open at once.
struct Tab {
    Tab(saves::Store& shared_store, std::uint64_t seed)
        : store(shared_store), host({store_job(shared_store)}, seed) {}

    const GameList games{all_games()};
    saves::Store& store;
    FakeHost host;
    platform::Jobs jobs{host};
    std::vector<std::string> news;
    saves::StoreClient client{
        jobs, {}, [this](const std::string& words) { news.push_back(words); }};
    saves::StoredProgress first_read = saves::load_progress(store, games);
    Settings settings{first_read.settings,
                      [this](const SettingValues& changed) { client.write(changed); }};
    saves::GameLog log{games, first_read, client, settings, host};

    void finish_writing() {
        while (!host.waiting_jobs().empty()) host.run_job();
        for (platform::Event& event : host.take_events())
            jobs.deliver(std::get<platform::JobReply>(std::move(event)));
        REQUIRE_FALSE(jobs.failure());
    }
    void come_to_front() {
        saves::StoredProgress stored = saves::load_progress(store, games, log.current_codes());
        log.load(stored);
    }
    /// Opens a puzzle as the shell does, and returns the game that is then on screen.
    GameRecord open(const GameRecord& wanted) {
        const platform::Job fetching = log.fetch(wanted.code, [] {});
        finish_writing();
        GameRecord game = log.game_to_open(wanted);
        keep(game);
        return game;
    }
    /// Adds one entry, given as its word, to the game on a kind's screen.
    template <Game G>
    void add(std::string_view kind, std::string_view word) {
        GameRecord game = *log.current(kind);
        const std::vector<Entry> entry = parse_entries(word);
        add_entry(game, entry.at(0), replay(entry, replay<G>(game).value()).value());
        keep(game);
    }

private:
    void keep(GameRecord& game) {
        log.record(game);
        log.make_current(game);
        finish_writing();
    }
};

}  // namespace parlour::testing
