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
          hiding_(puzzle.temper == ball::Temper::Plain ? Hiding::AtRandom
                  : puzzle.temper == ball::Temper::Sly ? Hiding::Sly
                                                       : Hiding::Lying) {
        follow_hiding();
    }

    void draw(Ui& ui) override {
        bench_slider(ui, "boxes", "Boxes", boxes_, box_counts());
        if (choose(ui, "hiding", "Ball", {"At random", "By hand", "Sly", "Lying"}, hiding_,
                   bench_row(ui, "Ball")))
            follow_hiding();
        chosen_ = std::min(chosen_, boxes_);
        if (hiding_ == Hiding::ByHand) bench_slider(ui, "chosen", "In box", chosen_, {1, boxes_});
        stat_row(ui, "Par", count_of(static_cast<int>(pars_.at(boxes_)), "guess", "guesses"));
        ui.gap(unit);

        bench_plot(ui, "pars", {"Par, for any number of boxes", pars_, "boxes", boxes_});
        if (hiding_ != Hiding::ByHand) return;
        Plot depths{"Guesses that halving takes", {}, "the ball's box", chosen_};
        for (const ball::TreeNode& node : ball::decision_tree(boxes_, {}))
            depths.values.push_back(to_float(node.depth));
        bench_plot(ui, "depths", depths);
    }

    Result<GameRecord> game(Random random) const override {
        ball::Puzzle puzzle = ball::random_puzzle(random, boxes_, temper());
        if (hiding_ == Hiding::ByHand) puzzle.ball = chosen_;
        const GameRecord game = unplayed<ball::Rules>(puzzle);
        return hiding_ == Hiding::ByHand ? helped(game) : game;
    }

private:
    enum class Hiding { AtRandom, ByHand, Sly, Lying };

    ball::Temper temper() const {
        if (hiding_ == Hiding::Lying) return ball::Temper::Lying;
        return hiding_ == Hiding::Sly ? ball::Temper::Sly : ball::Temper::Plain;
    }

    Range box_counts() const {
        return hiding_ == Hiding::Lying
                   ? Range{ball::box_count_range.low, ball::most_boxes_for_a_liar}
                   : ball::box_count_range;
    }

    void follow_hiding() {
        boxes_ = std::min(boxes_, static_cast<int>(box_counts().high));
        pars_ = {0};
        for (int boxes = 1; boxes <= box_counts().high; ++boxes)
            pars_.push_back(to_float(ball::par({boxes, 1, temper()})));
    }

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
    std::vector<float> pars_;  ///< This is indexed by the number of boxes.
};

}  // namespace

std::unique_ptr<Workbench> make_ball_workbench(const Services& services, std::string_view code) {
    const ball::Puzzle puzzle = decode<ball::Rules>(code).value_or(ball::Puzzle{});
    return puzzle.priced() ? make_priced_workbench(services, puzzle.prices)
                           : std::make_unique<BallWorkbench>(puzzle);
}

}  // namespace parlour::ui
