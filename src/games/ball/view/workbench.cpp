#include "base/text.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/ball/view/box.hpp"
#include "games/ball/view/screens.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

class BallWorkbench final : public Workbench {
public:
    /// The ball's place is not copied from `puzzle`, because that would give the game away.
    explicit BallWorkbench(const ball::Puzzle& puzzle)
        : boxes_(puzzle.boxes),
          hiding_(puzzle.temper != ball::Temper::Plain ? Hiding::Sly : Hiding::AtRandom) {}

    void draw(Ui& ui) override {
        bench_slider(ui, "boxes", "Boxes", boxes_, ball::box_count_range);
        choose(ui, "hiding", "Ball", {"At random", "By hand", "Sly"}, hiding_,
               bench_row(ui, "Ball"));
        chosen_ = std::min(chosen_, boxes_);
        if (hiding_ == Hiding::ByHand) bench_slider(ui, "chosen", "In box", chosen_, {1, boxes_});
        stat_row(ui, "Par", count_of(ball::par(boxes_), "guess", "guesses"));
        ui.gap(unit);

        Plot pars{"Par, for any number of boxes", {}, "boxes", boxes_};
        for (int boxes = 0; boxes <= ball::box_count_range.high; ++boxes)
            pars.values.push_back(to_float(ball::par(boxes)));
        bench_plot(ui, "pars", pars);
        if (hiding_ != Hiding::ByHand) return;
        Plot depths{"Guesses that halving takes", {}, "the ball's box", chosen_};
        for (const ball::TreeNode& node : ball::decision_tree(boxes_, {}))
            depths.values.push_back(to_float(node.depth));
        bench_plot(ui, "depths", depths);
    }

    Result<GameRecord> game(Random random) const override {
        ball::Puzzle puzzle = ball::random_puzzle(
            random, boxes_, hiding_ == Hiding::Sly ? ball::Temper::Sly : ball::Temper::Plain);
        if (hiding_ == Hiding::ByHand) puzzle.ball = chosen_;
        const GameRecord game = unplayed<ball::Rules>(puzzle);
        return hiding_ == Hiding::ByHand ? helped(game) : game;
    }

private:
    enum class Hiding { AtRandom, ByHand, Sly };

    void draw_outcome(Ui& ui) const override {
        Rect area = ui.reserve(14 * unit);
        ui.paint.fill(area, ui.theme.panel, corner);
        const Packing places = Packing::best(area.inset(unit), boxes_, 8 * unit);
        for (int box = 1; box <= boxes_; ++box) {
            const Rect slot = places.cell(box - 1).inset(std::max(0.5F, places.pitch * 0.05F));
            const bool has_ball = hiding_ == Hiding::ByHand && box == chosen_;
            if (places.pitch >= 3 * unit) {
                art::draw_box(ui.paint, slot,
                              {.open = has_ball ? 1.0F : 0.0F, .has_ball = has_ball});
            } else {
                ui.paint.fill(slot, has_ball ? art::ball_red : art::cardboard);
            }
        }
    }

    int boxes_;
    Hiding hiding_;
    int chosen_ = 1;
};

}  // namespace

std::unique_ptr<Workbench> make_ball_workbench(const Services& services, std::string_view code) {
    const ball::Puzzle puzzle = decode<ball::Rules>(code).value_or(ball::Puzzle{});
    return puzzle.priced() ? make_priced_workbench(services, puzzle.prices)
                           : std::make_unique<BallWorkbench>(puzzle);
}

}  // namespace parlour::ui
