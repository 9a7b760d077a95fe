#include "bench/bench.hpp"
#include "games/replay.hpp"
#include "platform/stopwatch.hpp"
#include "ui/keeper.hpp"

namespace parlour::bench {
namespace {

struct SaveTimes {
    double open = 0;
    double report = 0;
    double worst_move = 0;
};

SavedGame finished_game(Random& random) {
    const ball::Puzzle puzzle = ball::random_puzzle(random, 100);
    Session<ball::Rules> game{puzzle};
    while (game.playing())
        game.play({random.between(static_cast<int>(game.state().possible.low),
                                  static_cast<int>(game.state().possible.high))});
    SavedGame saved = write_down(game, {static_cast<std::int64_t>(random.next() >> 1)});
    saved.standing.par = 7;
    return saved;
}

SaveTimes time_with(int games, bool& right) {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() /
        fmt::format("parlour-bench-{:x}", Random::unpredictable().next());
    Random random{1};
    for (store::Store store{folder}; games > 0; --games) store.save(finished_game(random));

    SaveTimes times;
    {
        const platform::Stopwatch opening;
        ui::Keeper keeper{{.data_directory = folder}};
        times.open = opening.seconds();
        const platform::Stopwatch reporting;
        keeper.ask_for_report({.kind = Kind::Ball, .mode = "Plain", .most = 11});
        keeper.wait_until_written();
        times.report = reporting.seconds();
        right &= keeper.take_report().value().games.size() == 11;
        for (int move = 0; move < 1000; ++move) {
            const platform::Stopwatch saving;
            keeper.keep(finished_game(random), {});
            keeper.wait_until_written();
            times.worst_move = std::max(times.worst_move, saving.seconds());
        }
        right &= !keeper.take_warning();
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
