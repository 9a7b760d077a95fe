#include "ui/review.hpp"

#include "base/text.hpp"
#include "games/knapsack/rules/solver.hpp"
#include "ui/knapsack/parts.hpp"
#include "ui/knapsack/table.hpp"

namespace parlour::ui {
namespace {

using knapsack::Choice;
using knapsack::dollars;
using knapsack::Greed;

class KnapsackReview final : public Review {
public:
    explicit KnapsackReview(const KnapsackGame& game) : puzzle_(game.puzzle()) {
        const auto checked = std::ranges::find(game.states(), 1, &knapsack::State::checks);
        sacks_.push_back(checked == game.states().end()
                             ? Sack{"Your sack", game.states()[game.moves().size() - 1].sack}
                             : Sack{"Your first check", checked->sack});
        sacks_.push_back({"Greedy: dearest first", greedy_choice(puzzle_, Greed::ByValue)});
        if (puzzle_.weighted())
            sacks_.push_back({"Greedy: most per kg first", greedy_choice(puzzle_, Greed::ByRatio)});
        sacks_.push_back({"The best", game.state().sack});
        seek(last_step());
    }

    std::string subtitle() const override { return "Review"; }
    std::vector<Score> scores() const override {
        return {{"Yours", dollars(worth(sacks_.front()))}, {"Best", dollars(worth(sacks_.back()))}};
    }

    void draw_side(Ui& ui, Rect& column) override {
        heading(ui, column,
                puzzle_.weighted() ? "Why greedy can miss" : "Why greedy is right here");
        remark(ui, column,
               puzzle_.weighted()
                   ? "A tempting ball may leave room that nothing fills well. Only trying it both "
                     "ways, in and out, is sure. The table does that without trying every sack."
                   : "Every ball takes the same room. If a sack left out a dearer ball than one it "
                     "holds, swapping them would gain. So the best sack is the top few.");
        if (button(ui, "See the Table", column.cut_top(control_height))) {
            auto table = fill_table(puzzle_);
            if (accepted(table)) open(make_table_view(puzzle_, std::move(*table)));
        }
    }

private:
    struct Sack {
        std::string_view name;
        Choice balls;
    };

    Decimal worth(const Sack& sack) const { return total_of(sack.balls, puzzle_).value; }
    int last_step() const override {
        return static_cast<int>(std::ranges::max(sacks_, {}, [](const Sack& sack) {
                                    return sack.balls.size();
                                }).balls.size());
    }

    void draw_step(Ui& ui, Rect area) override {
        const auto count = static_cast<int>(sacks_.size());
        for (int index = 0; index < count; ++index)
            draw_sack_bar(ui, area.row(index, count, unit), sacks_[index]);
    }

    /// The sack's room as a bar, filled by weight.
    void draw_sack_bar(Ui& ui, Rect area, const Sack& sack) const {
        const Choice packed{
            sack.balls.begin(),
            sack.balls.begin() + std::min<std::ptrdiff_t>(step(), std::ssize(sack.balls))};
        const knapsack::Ball total = total_of(packed, puzzle_);
        ui.paint.fill(area, ui.theme.panel, corner);
        Rect inside = area.inset(2 * unit, unit);
        inside = inside.centred(inside.width, std::min(inside.height, 11 * unit));
        const Rect title = inside.cut_top(3 * unit, unit / 2);
        ui.paint.text(title, sack.name, {ui.theme.text, TextSize::Body, Weight::Bold});
        ui.paint.text(title, dollars(total.value),
                      {total.value == worth(sacks_.back()) ? ui.theme.accent : ui.theme.text,
                       TextSize::Body, Weight::Bold, Align::Right});

        ui.paint.fill(inside, ui.theme.control, corner / 2);
        const float per_unit =
            inside.width / real(std::max<std::int64_t>(puzzle_.capacity.whole_part(), 1));
        for (const int ball : packed) {
            const Rect block =
                inside.cut_left(per_unit * real(puzzle_.balls[ball].weight.whole_part())).inset(1);
            ui.paint.fill(block, ball_colour(ball), corner / 2);
            const std::string weight =
                puzzle_.weighted() ? fmt::format(" · {} kg", to_string(puzzle_.balls[ball].weight))
                                   : "";
            if (block.width >= 3 * unit)
                ui.paint.stamp(block.centred(block.width - unit, line_height(TextSize::Body)),
                               dollars(puzzle_.balls[ball].value) + weight, ball_lettering);
        }
    }

    Message status() const override {
        if (step() < last_step())
            return {fmt::format("Each sack after {}. The grey is room that is left.",
                                count_of(step(), "ball"))};
        const Decimal best = worth(sacks_.back());
        const Decimal greedy = std::max(worth(sacks_[1]), worth(sacks_[sacks_.size() - 2]));
        const auto against_best = [&](Decimal value) {
            return value == best ? std::string{"found the best"}
                                 : fmt::format("fell {} short", dollars(best - value));
        };
        return {fmt::format("Your first check {}. {} {}.", against_best(worth(sacks_.front())),
                            puzzle_.weighted() ? "Greedy packing, which grabs whatever looks best,"
                                               : "Taking the dearest first",
                            against_best(greedy)),
                worth(sacks_.front()) == best ? Tone::Good : Tone::Plain};
    }

    knapsack::Puzzle puzzle_;
    std::vector<Sack> sacks_;
};

}  // namespace

std::unique_ptr<Activity> make_knapsack_review(const KnapsackGame& game) {
    return std::make_unique<KnapsackReview>(game);
}

}  // namespace parlour::ui
