#include "view/review.hpp"

#include "base/text.hpp"
#include "games/knapsack/view/balls.hpp"
#include "games/knapsack/view/jobs.hpp"
#include "games/knapsack/view/screens.hpp"

namespace parlour::ui {
namespace {

using knapsack::Choice;
using knapsack::dollars;

class KnapsackReview final : public Review {
public:
    KnapsackReview(const Services& services, const KnapsackGame& game)
        : Review(services), puzzle_(game.puzzle()) {
        sacks_.push_back(
            {game.state().checks == 0 ? "Your sack" : "Your first check", first_answer(game).sack});
        sacks_.push_back({"Greedy: dearest first", game.perfect().dearest_first});
        if (puzzle_.weighted())
            sacks_.push_back({"Greedy: most per kg first", game.perfect().densest_first});
        sacks_.push_back({"The best", game.state().sack});
        seek(last_step());
    }

    std::string subtitle() const override { return "Review"; }
    std::vector<Score> scores() const override {
        return {{"Yours", dollars(worth(sacks_.front()))}, {"Best", dollars(worth(sacks_.back()))}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, puzzle_.weighted() ? "Why greedy can miss" : "Why greedy is right here");
        muted_text(
            ui,
            puzzle_.weighted()
                ? "A tempting ball may leave room that nothing fills well. Only trying it both "
                  "ways, in and out, is sure. The table does that without trying every sack."
                : "Every ball takes the same room. If a sack left out a dearer ball than one it "
                  "holds, swapping them would gain. So the best sack is the top few.");
        if (!button(ui, "table", "See the Table")) return;
        wait_for(knapsack::FillTable{puzzle_}, [this](Result<knapsack::Table> table) {
            if (accepted(table)) show(make_best_table(services(), puzzle_, std::move(*table)));
        });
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
            draw_sack_bar(ui, area.row(index, count, ui.spacing()), sacks_[index]);
    }

    /// Draws a card with the sack's name, its value and its load at this step.
    void draw_sack_bar(Ui& ui, Rect area, const Sack& sack) const {
        const Choice packed{
            sack.balls.begin(),
            sack.balls.begin() + std::min<std::ptrdiff_t>(step(), std::ssize(sack.balls))};
        const knapsack::Ball total = total_of(packed, puzzle_);
        ui.paint.fill(area, ui.theme.panel, corner);
        Rect inside = ui.compact() ? area.inset(unit, unit / 2) : area.inset(2 * unit, unit);
        inside = inside.centred(inside.width, std::min(inside.height, 11 * unit));
        const Rect title = inside.cut_top(3 * unit, ui.compact() ? 0 : unit / 2);
        ui.paint.text(title.part(0, 0, 0.8F, 1), sack.name,
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        ui.paint.text(title, dollars(total.value),
                      {total.value == worth(sacks_.back()) ? ui.theme.accent : ui.theme.text,
                       TextSize::Body, Weight::Bold, Align::Right});

        draw_load_bar(ui, inside, puzzle_, packed);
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
        return {
            fmt::format("{} {}. {} {}.", sacks_.front().name, against_best(worth(sacks_.front())),
                        puzzle_.weighted() ? "Greedy packing, which grabs whatever looks best,"
                                           : "Taking the dearest first",
                        against_best(greedy)),
            worth(sacks_.front()) == best ? Tone::Good : Tone::Plain};
    }

    knapsack::Puzzle puzzle_;
    std::vector<Sack> sacks_;
};

}  // namespace

std::unique_ptr<Activity> make_knapsack_review(const Services& services, const KnapsackGame& game) {
    return std::make_unique<KnapsackReview>(services, game);
}

}  // namespace parlour::ui
