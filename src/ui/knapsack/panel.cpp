#include "base/text.hpp"
#include "ui/art/icons.hpp"
#include "ui/art/sack.hpp"
#include "ui/knapsack/table.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

class KnapsackActivity final : public Activity {
public:
    explicit KnapsackActivity(const Launch& launch)
        : random_(launch.random_for(GameId::Knapsack)),
          game_(launch.names_puzzle_of(GameId::Knapsack) ? knapsack::random_puzzle(random_)
                                                         : knapsack::handout_puzzle()) {
        show_in_fields();
    }

    void new_game() {
        start(knapsack::random_puzzle(random_));
        show_in_fields();
    }

    std::string subtitle() const override {
        return fmt::format("{}, room for {}", count_of(std::ssize(game_.puzzle().values), "ball"),
                           group_digits(game_.puzzle().capacity));
    }
    std::vector<Score> scores() const override {
        return {{"In the sack", total()}, {"Checks", std::to_string(game_.state().checks)}};
    }

    std::vector<Action> actions() override {
        return {new_game_action([this] { new_game(); }), undo_action(game_), redo_action(game_),
                check_action<knapsack::Check>(game_), show_best_action<knapsack::GiveUp>(game_)};
    }

    std::optional<ResultCard> result() override {
        if (game_.playing()) return std::nullopt;
        if (game_.outcome() == Outcome::GaveUp) {
            const knapsack::Choice& yours = game_.states()[game_.moves().size() - 1].sack;
            return ResultCard{std::nullopt,
                              "Revealed",
                              fmt::format("The best is {}. You had {}.", total(),
                                          dollars(value_of(yours, game_.puzzle()))),
                              {{"Play Again", [this] { new_game(); }}}};
        }
        return ResultCard{
            Rating{},
            "Best sack!",
            fmt::format("{}, after {}.", total(), count_of(game_.state().checks, "check")),
            {{"Play Again", [this] { new_game(); }}}};
    }

    Help help() const override {
        return {{"The sack has room for only a few balls.",
                 "Click a ball to pack it, or to take it out again.",
                 "Press Check when no sack could be worth more."},
                {{"Arrows, Space", "Choose a ball; pack it or take it out"},
                 {"Enter", "Check"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (const auto moved = draw_knapsack_table(ui, area, game_.puzzle(), game_.state().sack))
            accepted(game_.play(*moved));
    }

    void draw_side(Ui& ui, Rect& column) override {
        heading(ui, column, "Make your own");
        remark(ui, column, "New Game deals random balls. Or type a puzzle here.");
        heading(ui, column, "Values");
        const FieldEvent values =
            text_field(ui, "Values", column.cut_top(control_height, 1.5F * unit), typed_values_,
                       {"3, 5, 1, 3, 2", !knapsack::parse_puzzle(typed_values_, "0")});
        heading(ui, column, "Balls that fit");
        const FieldEvent capacity =
            text_field(ui, "Balls that fit", column.cut_top(control_height, 2 * unit),
                       typed_capacity_, {"3", !knapsack::parse_puzzle("0", typed_capacity_)});
        if (button(ui, "Play These", column.cut_top(control_height)) || values.entered ||
            capacity.entered)
            start_own_puzzle();
    }

private:
    std::string total() const { return dollars(value_of(game_.state().sack, game_.puzzle())); }

    void start(knapsack::Puzzle puzzle) {
        game_ = Session<knapsack::Rules>{std::move(puzzle)};
        clear_notice();
    }

    void show_in_fields() {
        typed_values_.clear();
        for (const Decimal value : game_.puzzle().values)
            typed_values_ += (typed_values_.empty() ? "" : ", ") + to_string(value);
        typed_capacity_ = std::to_string(game_.puzzle().capacity);
    }

    void start_own_puzzle() {
        const Result<knapsack::Puzzle> puzzle =
            knapsack::parse_puzzle(typed_values_, typed_capacity_);
        if (!accepted(puzzle)) return;
        if (puzzle->values.size() > most_balls_in_window) {
            notify(
                fmt::format(
                    "The table holds {} balls, not {}. The command 'parlour knapsack' takes more.",
                    most_balls_in_window, puzzle->values.size()),
                Tone::Problem);
            return;
        }
        start(*puzzle);
    }

    Message status() const override {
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
        if (std::ssize(sack) == game_.puzzle().capacity)
            return {fmt::format("The sack is full and worth {}. Press Check, or swap a ball.",
                                total())};
        return {fmt::format("Click up to {} into the sack, for the highest total.",
                            count_of(game_.puzzle().capacity, "ball"))};
    }

    Random random_;
    Session<knapsack::Rules> game_;
    std::string typed_values_;
    std::string typed_capacity_;
};

void draw_emblem(const Painter& paint, Rect square) {
    art::draw_sack(paint, square.part(0.02F, 0, 0.84F, 0.97F));
    art::draw_ball(paint, square.at(0.82F, 0.82F), square.width * 0.18F, rgb(0x8FC1FF));
}

}  // namespace

Panel make_knapsack_panel(const Launch& launch, platform::Background& /*background*/) {
    Panel panel{draw_emblem};
    panel.add("Play", std::make_unique<KnapsackActivity>(launch));
    return panel;
}

}  // namespace parlour::ui
