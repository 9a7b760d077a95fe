#include "base/text.hpp"
#include "games/knapsack/view/balls.hpp"
#include "games/knapsack/view/jobs.hpp"
#include "games/knapsack/view/screens.hpp"
#include "view/checking_view.hpp"

namespace parlour::ui {
namespace {

using knapsack::dollars;

class KnapsackView final : public CheckingView<knapsack::Rules> {
public:
    KnapsackView(const Services& services, std::string_view kind)
        : CheckingView(services, kind), weighted_(kind == knapsack::weights_kind) {}

    std::string subtitle() const override {
        return with_game_name(weighted_ ? "Weights" : "Same size");
    }

    std::optional<ResultCard> result_card() override {
        if (game().playing()) return std::nullopt;
        const std::string_view reason =
            game().puzzle().weighted()
                ? ""
                : " The dearest balls are always best here: any swap for a cheaper one only loses.";
        if (game().outcome() == Outcome::GaveUp)
            return make_result_card("Revealed", fmt::format("The best is {}.{}", total(), reason));
        return make_result_card("Best sack!",
                                fmt::format("{}, after {}.{}", total(),
                                            count_of(game().state().checks, "check"), reason));
    }

    Help help() const override {
        return {{!weighted_ ? "The sack has room for only a few balls."
                            : "The sack can carry only so much weight.",
                 "Pick a ball to pack it, or to take it out again.",
                 "Press Check when no sack could be worth more. Par is to be right on your first "
                 "check."},
                {{"Arrows, Space", "Choose a ball; pack it or take it out"},
                 {"C or Enter, H", "Check; hint"},
                 {"Delete", "Empty the sack"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (const auto moved = draw_balls_and_sack(ui, area, game().puzzle(), game().state().sack,
                                                   visible_hint().item))
            play(*moved);
    }

    void draw_side(Ui& ui) override {
        if (has_table(game().puzzle()))
            offer_step_through(ui, [this] {
                wait_for(
                    knapsack::FillTable{game().puzzle()}, [this](Result<knapsack::Table> table) {
                        if (accepted(table))
                            show(make_best_table(services(), game().puzzle(), std::move(*table)));
                    });
            });
        draw_checks(ui, [&](const knapsack::State& state) {
            const knapsack::Ball total = total_of(state.sack, game().puzzle());
            wrapped_text(ui,
                         fmt::format("Check {}: {}, from {}", state.checks, dollars(total.value),
                                     count_of(std::ssize(state.sack), "ball")),
                         {ui.theme.text, TextSize::Small});
        });
        ui.gap(unit);
        if (free_play())
            muted_text(ui,
                       "New Game deals random balls. To choose their values, their weights and the "
                       "size of "
                       "the sack, open the Workbench.");
    }

private:
    void first_game() override { weighted_ ? new_game() : start(knapsack::handout_puzzle()); }
    void new_game() override {
        deal_and_start(knapsack::DealBalls{services().random(), weighted_});
    }
    void hint() override {
        show_hint_from(knapsack::FindHint{game().puzzle(), game().state().sack});
    }
    void review() override { show(make_knapsack_review(services(), game())); }

    void draw_position(Ui& ui, Rect area, const KnapsackGame& shown, int made) const override {
        const knapsack::Choice& sack = shown.states()[made].sack;
        area = area.centred(area.width, std::min(area.height, 13 * unit));
        ui.paint.scaled_text(area.cut_top(area.height / 3, unit / 2),
                             dollars(total_of(sack, shown.puzzle()).value), ui.theme.text);
        draw_load_bar(ui, area, shown.puzzle(), sack);
    }

    std::string total() const {
        return dollars(total_of(game().state().sack, game().puzzle()).value);
    }

    Message guidance() const override {
        const ItemHint hint = hint_for(game().puzzle(), game().state().sack);
        if (!hint.item) return {"No sack is worth more. Press Check.", Tone::Plain, "Check"};
        const std::string value = dollars(game().puzzle().balls[*hint.item].value);
        return {hint.take_back
                    ? fmt::format("A dearer ball is left, so take out the {} one.", value)
                    : fmt::format("Fill the sack with the most money. Pack the {} ball.", value),
                Tone::Plain, fmt::format("Ball {}", *hint.item + 1)};
    }

    Message game_status() const override {
        const knapsack::Puzzle& puzzle = game().puzzle();
        const knapsack::Choice& sack = game().state().sack;
        // A long list would not fit the message line, and the sack shows it anyway.
        const std::string balls =
            sack.size() <= 10 ? knapsack::describe(sack) : "the balls now in the sack";
        if (game().outcome() == Outcome::Won)
            return {fmt::format("That is the best: {}, from {}!", total(), balls), Tone::Good};
        if (game().outcome() == Outcome::GaveUp)
            return {fmt::format("The best is {}, from {}.", total(), balls)};
        if (just_checked()) {
            return {fmt::format("Your sack is worth {}, but a better one exists. Keep looking.",
                                total()),
                    Tone::Problem};
        }
        if (total_of(sack, puzzle).weight == puzzle.capacity)
            return {fmt::format("The sack is full and worth {}. Press Check, or swap a ball.",
                                total())};
        const std::string room = puzzle.weighted() ? to_string(puzzle.capacity) + " kg"
                                                   : count_of(puzzle.capacity.whole_part(), "ball");
        return {fmt::format(
            "Pack the balls that are worth the most, then Check. The sack holds {}.", room)};
    }

    bool weighted_;
};

}  // namespace

std::unique_ptr<PlayView> make_knapsack_view(const Services& services, std::string_view kind) {
    return std::make_unique<KnapsackView>(services, kind);
}

}  // namespace parlour::ui
