#include "games/ball/view/screens.hpp"
#include "games/ball/view/shelf_view.hpp"

namespace parlour::ui {
namespace {

class PricedView final : public ShelfView {
public:
    explicit PricedView(const Services& services) : ShelfView(services, ball::priced_kind) {}

    std::string subtitle() const override {
        return with_game_name(fmt::format("{} priced boxes", game().puzzle().boxes));
    }

    std::vector<Score> scores() const override { return priced_scores(game()); }

    std::vector<Action> actions() override {
        const auto advise = [this] {
            const Range left = game().state().possible;
            return std::pair{costs().best_box(left), hint_text(costs(), left)};
        };
        return {new_game_action(), hint_about_box(advise)};
    }

    std::optional<ResultCard> result_card() override {
        if (game().playing()) return std::nullopt;
        const int over = game().state().paid - costs().par();
        ResultCard card = make_result_card("Found it!",
                                           fmt::format("You paid ${}, {}.", game().state().paid,
                                                       over > 0 ? fmt::format("${} over par", over)
                                                                : "and no plan is sure with less"),
                                           "New Game");
        if (over > 0) offer_another_try(card, "Try for Par");
        return card;
    }

    Help help() const override {
        return {
            {"One box hides a ball. You pay for each box that you open, the last one too.",
             "A miss tells you which side the ball is on. It is sly, and takes the side that costs "
             "you more.",
             "Par is the least money that is sure to find it. The middle box is not always best."},
            keys()};
    }

    void draw_side(Ui& ui) override {
        if (free_play())
            muted_text(ui,
                       "To choose how many boxes there are, and their prices, open the Workbench.");
        draw_history(ui);
    }

private:
    ball::Costs costs() const { return ball::Costs{game().puzzle().prices}; }

    void new_game() override {
        Random random = services().random();
        start(ball::priced_puzzle(
            ball::tricky_prices(random, has_game() ? game().puzzle().boxes : ball::default_boxes)));
    }

    void review() override {
        after_review_question([this] {
            see_answer();
            show(make_priced_review(services(), game()));
        });
    }

    Message game_status() const override {
        if (!game().playing())
            return {fmt::format("Correct! You got it for ${}!", game().state().paid), Tone::Good};
        if (!game().state().answer)
            return {
                "Find the ball cheaply. Each box that you open costs its price, and says higher or "
                "lower. The ball dodges to the costlier side."};
        if (game().state().possible.size() == 1)
            return {
                fmt::format("Go {} Only one box is left, and you pay for that too.", direction())};
        return {"Not there. Go " + direction()};
    }
};

}  // namespace

std::vector<Score> priced_scores(const BallGame& game) {
    return {{"Paid", fmt::format("${}", game.state().paid)},
            {"Par", fmt::format("${}", ball::Costs{game.puzzle().prices}.par())}};
}

std::unique_ptr<PlayView> make_priced_view(const Services& services) {
    return std::make_unique<PricedView>(services);
}

}  // namespace parlour::ui
