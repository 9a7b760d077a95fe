#include "games/paint/view/jobs.hpp"

#include "base/job_bytes.hpp"
#include "games/paint/files/levels.hpp"
#include "games/paint/rules/drawing.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/rules/generator/generator.hpp"
#include "games/paint/solver/analysis.hpp"

namespace parlour::paint {
namespace {

/// The solver gets one thread, which leaves a core for drawing.
SolverControl until_cancelled(const JobContext& context) {
    return {.should_stop = [&context] { return context.stop.stop_requested(); }, .parallel = false};
}

}  // namespace

Solution SolveBoard::run(const JobContext& context) const {
    SolverControl control = until_cancelled(context);
    control.effort = effort;
    // A short delay stops worse answers from flickering past just before a quick proof.
    const double quiet_seconds = quickly_proven(target.size()) ? 0.06 : 0;
    std::optional<Solution> unreported;
    const auto report_best = [&] {
        if (unreported && context.seconds() >= quiet_seconds)
            context.report(to_bytes(*std::exchange(unreported, std::nullopt)));
    };
    control.on_progress = [&](const Solution& best) {
        unreported = best;
        report_best();
    };
    control.should_stop = [&] {
        report_best();
        return context.stop.stop_requested();
    };
    return solve(from, target, control);
}

std::vector<Move> FindNearest::run(const JobContext& context) const {
    SolverControl control = until_cancelled(context);
    control.effort = Effort::Fair;
    const Move nearest = nearest_perfect_move(played, position, target, best, control);
    std::vector<Move> finish = solve(painted(position, nearest), target, control).moves;
    finish.insert(finish.begin(), nearest);
    return std::ssize(finish) == best.length() ? finish : best.moves;
}

Board WeaveChallenge::run(const JobContext& context) const {
    return make_challenge(random, par, until_cancelled(context)).value_or(Challenge{}).picture;
}

Board Weave::run(const JobContext& context) const {
    return generate(random, par, {until_cancelled(context).should_stop}).value_or(Board{});
}

std::vector<int> ParByRows::run(const JobContext& context) const {
    std::vector<int> pars;
    for (Size size{target.size().columns, 1}; size.rows <= target.size().rows; ++size.rows)
        pars.push_back(
            solve(resized(target.cleared(), size), resized(target, size), until_cancelled(context))
                .length());
    return pars;
}

Result<picture::Readings> ReadPicture::run(const JobContext& context) const {
    return context.read_file(file, picture::check_start).and_then(picture::read_both_ways);
}

}  // namespace parlour::paint
