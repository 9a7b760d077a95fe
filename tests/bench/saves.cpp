#include "base/job_bytes.hpp"
#include "bench/bench.hpp"
#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/list.hpp"
#include "hosts/desktop/job_threads.hpp"
#include "os/stopwatch.hpp"
#include "saves/game_log.hpp"

namespace parlour::bench {
namespace {

struct SaveTimes {
    double open = 0;
    double report = 0;
    double worst_move = 0;
};

GameRecord finished_game(Random& random) {
    const ball::Puzzle puzzle = ball::random_puzzle(random, 100);
    Session<ball::Rules> game{puzzle};
    while (game.playing())
        game.play({random.between(static_cast<int>(game.state().possible.low),
                                  static_cast<int>(game.state().possible.high))});
    GameRecord record = record_of(game, {.id = saves::new_id(random.next())});
    for (Entry& entry : record.entries) entry.stamp.time = time_now();
    return record;
}

SaveTimes time_with(int games, bool& right) {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() /
        fmt::format("parlour-bench-{:x}", Random::unpredictable().next());
    Random random{1};
    for (saves::Store store{folder}; games > 0; --games) store.save(finished_game(random));

    SaveTimes times;
    {
        const GameList list{all_games()};
        const os::Stopwatch opening;
        saves::Store store{folder};
        right &= saves::load_progress(store, list).games.size() == 2;
        desktop::JobThreads threads{{store_job(store)}, [] {}};
        times.open = opening.seconds();
        const auto ask = [&](saves::StoreRequest::Task task) {
            threads.start({1, std::string{saves::StoreRequest::key},
                           to_bytes(saves::StoreRequest{std::move(task)}), platform::Lane::Saves});
            threads.wait_for_all();
            return from_bytes<saves::StoreRequest::Reply>(threads.take_replies().at(0).bytes);
        };
        const os::Stopwatch reporting;
        right &= ask(saves::ProgressQuery{
                         {.kind = "ball", .mode = "plain", .with_entries = true, .most = 11}})
                     .report.games.size() == 11;
        times.report = reporting.seconds();
        for (int move = 0; move < 1000; ++move) {
            const os::Stopwatch saving;
            right &= !ask(finished_game(random)).save_error;
            times.worst_move = std::max(times.worst_move, saving.seconds());
        }
    }
    std::filesystem::remove_all(folder);
    return times;
}

}  // namespace

bool saves(const Options& /*options*/) {
    bool right = true;
    const SaveTimes few = time_with(100, right);
    const SaveTimes many = time_with(100'000, right);
    fmt::print("| task | 100,000 games, ms | 100 games, ms | ratio |\n|---|---|---|---|\n");
    const auto print = [&](std::string_view task, double SaveTimes::* time) {
        fmt::print("| {} | {:.2f} | {:.2f} | {:.1f} |\n", task, 1000 * (many.*time),
                   1000 * (few.*time), (many.*time) / (few.*time));
    };
    print("open and read at the start", &SaveTimes::open);
    print("read the progress page", &SaveTimes::report);
    print("the slowest of 1,000 commits", &SaveTimes::worst_move);
    return right;
}

}  // namespace parlour::bench
