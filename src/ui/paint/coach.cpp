#include "ui/paint/coach.hpp"

#include "platform/stopwatch.hpp"

namespace parlour::ui {
namespace {

/// These limits apply only to boards that are too large for proof.
constexpr double seconds_for_par = 10;
constexpr double seconds_for_hint = 0.5;

}  // namespace

paint::Solution solve_within(const paint::Board& from, const paint::Board& target, double seconds,
                             const std::stop_token& stop,
                             const std::function<void(const paint::Solution&)>& on_progress) {
    const bool timed = !provable(target.size());
    const platform::Stopwatch stopwatch;
    paint::SolverControl control{.parallel = false};
    control.should_stop = [&] {
        return stop.stop_requested() || (timed && stopwatch.seconds() > seconds);
    };
    if (timed) control.on_progress = on_progress;
    return paint::solve(from, target, control);
}

Score par_score(const paint::Solution* solution) {
    if (!solution) return {"Par", "…"};
    return {solution->proven() ? "Par" : "Best known", std::to_string(solution->length())};
}

Coach::Coach(platform::Background& background, const PaintGame& game)
    : background_(&background), start_(game.states().front()), target_(*game.puzzle().target) {}

Coach::Task Coach::start(const paint::Board& board, double seconds) {
    const auto work = [board, target = target_, seconds](const std::stop_token& stop,
                                                         const auto& report) {
        const auto on_progress = [&](const paint::Solution& best) { report({best}); };
        report({solve_within(board, target, seconds, stop, on_progress), true});
    };
    return {board, background_->start<Report>(work)};
}

void Coach::collect(Task& task) {
    const std::optional<Report> report = task.job.take();
    if (!report) return;
    analysis_.record(*task.board, report->solution);
    if (report->final) task = {};
}

void Coach::update(const PaintGame& game, bool hint_wanted) {
    if (!std::exchange(begun_, true)) par_ = start(start_, seconds_for_par);
    collect(par_);
    collect(position_);
    const auto unknown = [&](const paint::Board& board) {
        return !analysis_.from(board) && par_.board != board;
    };
    if (!provable(target_.size())) {
        if (hint_wanted && unknown(game.state()) && position_.board != game.state())
            position_ = start(game.state(), seconds_for_hint);
        return;
    }
    for (std::size_t index = game.states().size(); index-- > 0 && !position_.board;) {
        if (unknown(game.states()[index]))
            position_ = start(game.states()[index], seconds_for_hint);
    }
}

}  // namespace parlour::ui
