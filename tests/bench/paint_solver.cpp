#include <algorithm>
#include <cstdio>
#include <map>
#include <numeric>

#include "bench/bench.hpp"
#include "bench/sat_baseline.hpp"
#include "games/paint/files/picture.hpp"
#include "games/paint/solver/solver.hpp"
#include "os/stopwatch.hpp"

namespace parlour::bench {
namespace {

constexpr double baseline_seconds = 20;

struct Times {
    std::vector<double> seconds;
    int proven = 0;

    void add(double time, bool proof) {
        seconds.insert(std::ranges::upper_bound(seconds, time), time);
        proven += proof ? 1 : 0;
    }
    double total() const { return std::reduce(seconds.begin(), seconds.end()); }
    void print(std::string_view name) const {
        fmt::print("| {} | {} of {} | {:.1f} | {:.1f} | {:.0f} |\n", name, proven, seconds.size(),
                   1000 * median(seconds), 1000 * seconds.back(), 1000 * total());
    }
};

}  // namespace

bool paint_solver(const Options& options) {
    const auto listed = read_table(options.data / "paint" / "par.tsv");
    const auto board_in = [&](const std::string& file) {
        return picture::read_board(read(options.data / "paint" / file)).value();
    };
    bool right = true;
    const auto check = [&](const std::vector<std::string>& row, int par) {
        if (par == std::stoi(row[1])) return;
        fmt::print("{}: found {}, but {} is listed\n", row[0], par, row[1]);
        right = false;
    };

    Times ours;
    std::map<std::string, Times> families;
    std::int64_t nodes = 0;
    for (const auto& row : listed) {
        const paint::Board target = board_in(row[0]);
        const os::Stopwatch stopwatch;
        const paint::Solution solution = paint::solve(paint::Board{target.size()}, target);
        ours.add(stopwatch.seconds(), solution.proven());
        families[row[0].substr(0, row[0].find('-'))].add(stopwatch.seconds(), solution.proven());
        nodes += solution.nodes;
        check(row, solution.length());
    }
    const long megabytes = peak_megabytes();

    fmt::print("| solver | proven | median, ms | worst, ms | total, ms |\n|---|---|---|---|---|\n");
    for (const auto& [family, times] : families) times.print("Parlour, " + family);
    ours.print("Parlour, all");
    if (options.baseline) {
        Times theirs;
        for (const auto& row : listed) {
            const SatResult result = par_by_sat(board_in(row[0]), baseline_seconds);
            fmt::print(stderr, "CaDiCaL, {}: {:.1f} s\n", row[0], result.seconds);
            theirs.add(result.seconds, result.par.has_value());
            if (result.par) check(row, *result.par);
        }
        theirs.print("CaDiCaL, all");
        fmt::print("\nParlour is at least {:.0f} times as fast.", theirs.total() / ours.total());
    }
    fmt::print("\nParlour searched {} nodes, in at most {} MB.\n", nodes, megabytes);
    return right;
}

}  // namespace parlour::bench
