#include "games/ball/view/screens.hpp"

namespace parlour::ui {
namespace {

class PricedWorkbench final : public Workbench {
public:
    PricedWorkbench(const Services& services, ball::Prices prices)
        : log_(services.log),
          prices_(std::move(prices)),
          slider_range_{1, std::max(20, std::ranges::max(prices_))} {}

    void draw_outcome(Ui& ui) const override {
        const ball::Costs costs{prices_};
        stat_row(ui, "Par", fmt::format("${}", costs.par()));
        stat_row(ui, "Best first box",
                 gives_away() ? withheld_answer : std::to_string(costs.best_box(costs.all())));
        ui.gap(unit);
    }

    void draw(Ui& ui) override {
        auto boxes = static_cast<int>(prices_.size());
        bench_slider(ui, "boxes", "Boxes", boxes, ball::priced_box_counts);
        prices_.resize(boxes, 1);
        for (int box = 1; box <= boxes; ++box)
            bench_slider(ui, {"price", box}, fmt::format("Price {}", box), prices_[box - 1],
                         slider_range_);
        if (gives_away()) return;

        const ball::Costs costs{prices_};
        for (const ball::Habit habit : ball::all_habits)
            stat_row(ui, name_of(habit), fmt::format("${}", paid_by(habit, costs)));
        ui.gap(unit);
        Plot plot{"Money that is sure to be enough", std::vector<float>(boxes + 1), "the first box",
                  costs.best_box(costs.all())};
        for (int box = 1; box <= boxes; ++box)
            plot.values[box] = to_float(costs.starting_with(costs.all(), box));
        bench_plot(ui, "first", plot);
    }

    Result<GameRecord> game(Random /*random*/) const override {
        const GameRecord fresh = unplayed<ball::Rules>(ball::priced_puzzle(prices_));
        Result<GameRecord> allowed = unless_it_counts(fresh, log_);
        if (allowed && resembles_one_that_counts())
            return fail("This is much like a puzzle that you are playing for a result.");
        return allowed;
    }

private:
    std::vector<PuzzleInPlay<ball::Rules>> in_play() const {
        return puzzles_in_play<ball::Rules>(log_, {ball::priced_kind});
    }

    /// A shelf with most of the same prices in the same places has much the same best plan.
    bool resembles_one_that_counts() const {
        return std::ranges::any_of(in_play(), [this](const PuzzleInPlay<ball::Rules>& other) {
            const ball::Prices& theirs = other.puzzle.prices;
            std::size_t same = 0;
            for (std::size_t index = 0; index < std::min(theirs.size(), prices_.size()); ++index)
                same += theirs[index] == prices_[index] ? 1 : 0;
            return other.counts_once && 3 * same > 2 * std::max(theirs.size(), prices_.size());
        });
    }

    bool gives_away() const {
        return resembles_one_that_counts() ||
               std::ranges::any_of(in_play(), [this](const PuzzleInPlay<ball::Rules>& other) {
                   return other.puzzle.prices == prices_;
               });
    }

    const saves::GameLog& log_;
    ball::Prices prices_;
    Range slider_range_;
};

}  // namespace

std::unique_ptr<Workbench> make_priced_workbench(const Services& services,
                                                 const ball::Prices& prices) {
    return std::make_unique<PricedWorkbench>(services, prices);
}

}  // namespace parlour::ui
