#include "classroom/marking.hpp"

#include "bench/bench.hpp"
#include "classroom/report.hpp"
#include "engine/daily.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/list.hpp"
#include "games/paint/solver/solver.hpp"
#include "os/stopwatch.hpp"

namespace parlour::bench {
namespace {

template <Game G>
Attempt attempt_of(const Session<G>& game) {
    Attempt attempt(game.moves().size());
    std::ranges::transform(game.moves(), attempt.begin(), entry_of<G>);
    return attempt;
}

template <Game G>
Attempt moves_of(const typename G::Puzzle& puzzle, const std::vector<typename G::Move>& moves) {
    Session<G> game{puzzle};
    for (const typename G::Move& move : moves) game.play(move);
    return attempt_of(game);
}

/// A try that is not the best, where the game allows one to be finished quickly.
Attempt a_try_at(const std::string& code) {
    if (const auto picture = decode<paint::Rules>(code)) {
        std::vector<paint::Move> moves{{paint::Paint::White, {.row = 0}}};
        for (const paint::Cell cell : picture->size.cells())
            moves.push_back({(*picture->target)[cell], {.cell = cell}});
        return moves_of<paint::Rules>(*picture, moves);
    }
    if (const auto secret = decode<colour::Rules>(code))
        return moves_of<colour::Rules>(*secret,
                                       {colour::Guess{black}, colour::Guess{secret->secret}});
    if (const auto boxes = decode<ball::Rules>(code)) return attempt_of(perfect_game(*boxes));
    if (const auto balls = decode<knapsack::Rules>(code))
        return moves_of<knapsack::Rules>(
            *balls, {knapsack::MoveBall{0}, knapsack::Check{}, knapsack::GiveUp{}});
    return moves_of<change::Rules>(decode<change::Rules>(code).value(),
                                   {change::AddCoin{0}, change::GiveUp{}});
}

}  // namespace

bool marking(const Options& /*options*/) {
    const GameList games{all_games()};
    classroom::PuzzleSet set{"A week", true};
    for (const GameModule& game : games)
        set.items.push_back({seeded_puzzle(game, "marking").value().code, true});
    set.items.push_back({seeded_puzzle(games[0], "marking", {{"--par", "14"}}).value().code, true});
    set.items.push_back(
        {seeded_puzzle(*games.find("change"), "marking", {{"--find-all", ""}}).value().code, true});
    set.items.push_back({daily_puzzle(games[0], parse_date("2026-12-27").value()).code, true});

    fmt::print("{:>9} {:>12} {:>12} {:>6}\n", "hand-ins", "the same, s", "one each, s", "ratio");
    bool whole = true;
    for (const std::size_t count : {120, 1200}) {
        std::array<double, 2> seconds{};
        for (const bool each : {false, true}) {
            set.per_student = each;
            const classroom::Exercises exercises{set, games};
            std::vector<classroom::Submission> submissions;
            while (submissions.size() < count) {
                classroom::HandIn work{fmt::format("Student {}", submissions.size()),
                                       code_of(set).value()};
                for (const GameRecord& puzzle : exercises.games_of(work.name))
                    work.attempts.emplace_back(2, a_try_at(puzzle.code));
                submissions.push_back({work.name, to_text(work, set.title)});
            }
            const os::Stopwatch stopwatch;
            Notebook notebook;
            const classroom::ClassMarks marks = mark(set, submissions, games, notebook);
            whole &= marks.students.size() == count && !marks_as_csv(marks).empty() &&
                     !marks_as_page(marks).empty();
            seconds.at(each ? 1 : 0) = stopwatch.seconds();
        }
        fmt::print("{:9} {:12.2f} {:12.2f} {:6.1f}\n", count, seconds[0], seconds[1],
                   seconds[1] / seconds[0]);
    }
    return whole;
}

}  // namespace parlour::bench
