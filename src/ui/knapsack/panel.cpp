#include "base/text.hpp"
#include "games/replay.hpp"
#include "ui/art/icons.hpp"
#include "ui/art/sack.hpp"
#include "ui/knapsack/parts.hpp"
#include "ui/knapsack/table.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

using knapsack::dollars;

enum class Stage { TopFew, Weights };

class KnapsackActivity final : public Activity {
public:
    KnapsackActivity(Stage stage, std::function<void()> next_stage)
        : stage_(stage), next_stage_(std::move(next_stage)) {
        start(stage == Stage::TopFew ? knapsack::handout_puzzle() : deal());
    }

    std::string subtitle() const override {
        if (!origin().name.empty()) return origin().name;
        return stage_ == Stage::TopFew ? "Level 1: every ball the same size"
                                       : "Level 2: balls have weights";
    }
    std::vector<Score> scores() const override {
        return {{"In the sack", total()}, {"Checks", std::to_string(game_.state().checks)}};
    }

    std::vector<Action> actions() override {
        return checking_actions<knapsack::Check, knapsack::GiveUp>(
            game_, [this] { start(deal()); },
            [this] { return hint_text(game_.puzzle(), game_.state().sack); });
    }

    std::optional<ResultCard> result() override {
        if (game_.playing()) return std::nullopt;
        const Action again = stage_ == Stage::TopFew
                                 ? Action{"Next Level", next_stage_}
                                 : Action{"Play Again", [this] { start(deal()); }};
        const std::vector<Action> next{again, {"Review", [this] { review(); }}};
        const std::string_view reason =
            game_.puzzle().weighted()
                ? ""
                : " The dearest balls are always best here: any swap for a cheaper one only loses.";
        if (game_.outcome() == Outcome::GaveUp)
            return ResultCard{std::nullopt, "Revealed",
                              fmt::format("The best is {}.{}", total(), reason), next};
        return ResultCard{Rating{grade_by_checks(game_.state().checks), game_.assisted()},
                          "Best sack!",
                          fmt::format("{}, after {}.{}", total(),
                                      count_of(game_.state().checks, "check"), reason),
                          next};
    }

    Help help() const override {
        return {{stage_ == Stage::TopFew ? "The sack has room for only a few balls."
                                         : "The sack can carry only so much weight.",
                 "Click a ball to pack it, or to take it out again.",
                 "Press Check when no sack could be worth more."},
                {{"Arrows, Space", "Choose a ball; pack it or take it out"},
                 {"Enter, H", "Check; hint"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (const auto moved = draw_knapsack_table(ui, area, game_.puzzle(), game_.state().sack))
            accepted(game_.play(*moved));
    }

    void draw_side(Ui& ui, Rect& column) override {
        remark(ui, column, "New Game deals random balls. Or make your own puzzle here.");
        const auto field = [&](std::string_view name, std::string& text, bool valid) {
            heading(ui, column, name);
            return text_field(ui, name, column.cut_top(control_height, 1.5F * unit), text,
                              {.wrong = !valid})
                .entered;
        };
        bool entered = field("Values", typed_values_,
                             knapsack::parse_puzzle(typed_values_, "", "0").has_value());
        if (stage_ == Stage::Weights)
            entered |=
                field("Weights", typed_weights_,
                      knapsack::parse_puzzle(typed_values_, typed_weights_, "0").has_value());
        entered |= field(stage_ == Stage::Weights ? "Capacity" : "Balls that fit", typed_capacity_,
                         knapsack::parse_puzzle("0", "", typed_capacity_).has_value());
        if (button(ui, "Play These", column.cut_top(control_height)) || entered) {
            const auto puzzle =
                knapsack::parse_puzzle(typed_values_, typed_weights_, typed_capacity_)
                    .and_then(knapsack::playable);
            // A second copy of a daily could be given up for its answer.
            if (puzzle == game_.puzzle() && origin().daily && game_.playing())
                return notify("These are the balls that you are playing now.");
            if (accepted(puzzle)) start(*puzzle);
        }
    }

    std::optional<SavedGame> save() const override {
        return with_checks(write_down(game_, origin()), game_.state().checks);
    }
    void review() override { open(make_knapsack_review(game_)); }

private:
    bool restore(const SavedGame& saved) override {
        auto replayed = replay<knapsack::Rules>(saved);
        if (!replayed || replayed->puzzle().weighted() != (stage_ == Stage::Weights)) return false;
        game_ = std::move(*replayed);
        show_in_fields();
        return true;
    }
    std::string total() const {
        return dollars(total_of(game_.state().sack, game_.puzzle()).value);
    }
    knapsack::Puzzle deal() {
        return stage_ == Stage::TopFew ? knapsack::random_puzzle(random_)
                                       : knapsack::random_weighted_puzzle(random_);
    }

    void start(knapsack::Puzzle puzzle) {
        game_ = KnapsackGame{std::move(puzzle)};
        begin_game();
        show_in_fields();
    }

    void show_in_fields() {
        typed_values_ = typed_weights_ = "";
        for (const knapsack::Ball& ball : game_.puzzle().balls) {
            const std::string comma = typed_values_.empty() ? "" : ", ";
            typed_values_ += comma + to_string(ball.value);
            if (stage_ == Stage::Weights) typed_weights_ += comma + to_string(ball.weight);
        }
        typed_capacity_ = to_string(game_.puzzle().capacity);
    }

    Message status() const override {
        const knapsack::Puzzle& puzzle = game_.puzzle();
        const knapsack::Choice& sack = game_.state().sack;
        // A long list would not fit the message line, and the sack shows it anyway.
        const std::string balls =
            sack.size() <= 10 ? knapsack::describe(sack) : "the balls now in the sack";
        if (game_.outcome() == Outcome::Won)
            return {fmt::format("That is the best: {}, from {}!", total(), balls), Tone::Good};
        if (game_.outcome() == Outcome::GaveUp)
            return {fmt::format("The best is {}, from {}.", total(), balls)};
        if (!game_.moves().empty() &&
            std::holds_alternative<knapsack::Check>(game_.moves().back())) {
            return {fmt::format("Your sack is worth {}, but a better one exists. Keep looking.",
                                total()),
                    Tone::Problem};
        }
        if (total_of(sack, puzzle).weight == puzzle.capacity)
            return {fmt::format("The sack is full and worth {}. Press Check, or swap a ball.",
                                total())};
        const std::string room = puzzle.weighted() ? to_string(puzzle.capacity) + " kg"
                                                   : count_of(puzzle.capacity.whole_part(), "ball");
        return {fmt::format("Click balls to pack the highest total. The sack holds {}.", room)};
    }

    Random random_ = Random::unpredictable();
    Stage stage_;
    std::function<void()> next_stage_;
    KnapsackGame game_{knapsack::Puzzle{}};
    std::string typed_values_;
    std::string typed_weights_;
    std::string typed_capacity_;
};

void draw_knapsack_emblem(const Painter& paint, Rect square) {
    art::draw_sack(paint, square.part(0.02F, 0, 0.84F, 0.97F));
    art::draw_ball(paint, square.at(0.82F, 0.82F), square.width * 0.18F, ball_colour(1));
}

}  // namespace

void make_knapsack_panel(Panel& panel, const Services& /*services*/) {
    panel.draw_emblem = draw_knapsack_emblem;
    panel.add("Level 1",
              std::make_unique<KnapsackActivity>(Stage::TopFew, [&panel] { panel.current = 1; }));
    panel.add("Level 2", std::make_unique<KnapsackActivity>(Stage::Weights, nullptr));
}

}  // namespace parlour::ui
