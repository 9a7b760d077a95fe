#include "base/text.hpp"
#include "ui/change/counter.hpp"
#include "ui/change/parts.hpp"
#include "ui/change/way_view.hpp"

namespace parlour::ui {
namespace {

class FewestActivity final : public Activity {
public:
    explicit FewestActivity(Random random)
        : random_(random), game_(change::random_puzzle(random_)) {}

    void new_game() {
        game_ = Session<change::Rules>{change::random_puzzle(random_)};
        clear_notice();
    }

    std::string subtitle() const override { return "Fewest coins"; }
    std::vector<Score> scores() const override {
        return {{"Coins", std::to_string(change::coins_in(game_.state().tray))},
                {"Checks", std::to_string(game_.state().checks)}};
    }

    std::vector<Action> actions() override {
        return {new_game_action([this] { new_game(); }), undo_action(game_), redo_action(game_),
                check_action<change::Check>(game_), show_best_action<change::GiveUp>(game_)};
    }

    std::optional<ResultCard> result() override {
        if (game_.playing()) return std::nullopt;
        if (game_.outcome() == Outcome::GaveUp)
            return ResultCard{std::nullopt,
                              "Revealed",
                              fmt::format("The fewest is {}.", coins()),
                              {{"Play Again", [this] { new_game(); }}}};
        return ResultCard{
            Rating{},
            "Fewest coins!",
            fmt::format("{}, after {}.", coins(), count_of(game_.state().checks, "check")),
            {{"Play Again", [this] { new_game(); }}}};
    }

    Help help() const override {
        return {{"Pay the exact amount in as few coins as you can.",
                 "Click a coin to pay it, or to take it off the tray.",
                 "Press Check. The largest coin is not always best."},
                {{"1 … 4", "Pay that coin, counting from the left"},
                 {"Enter", "Check"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (const auto move = draw_counter(ui, area, game_.puzzle(), game_.state().tray))
            accepted(game_.play(*move));
    }

    void draw_side(Ui& ui, Rect& column) override {
        heading(ui, column, "Your checks");
        if (game_.state().checks == 0) remark(ui, column, "None yet.");
        for (std::size_t index = game_.moves().size(); index-- > 0;) {
            if (!std::holds_alternative<change::Check>(game_.moves()[index])) continue;
            const change::State& state = game_.states()[index + 1];
            prose(ui, column,
                  fmt::format("Check {}: {}", state.checks,
                              count_of(change::coins_in(state.tray), "coin")),
                  {ui.theme.text, TextSize::Small}, unit / 2);
            draw_way(ui, column.cut_top(4 * unit, 1.5F * unit), state.tray, game_.puzzle().coins,
                     {});
        }
    }

private:
    std::string coins() const { return count_of(change::coins_in(game_.state().tray), "coin"); }

    Message status() const override {
        const change::Cents amount = game_.puzzle().amount;
        if (game_.outcome() == Outcome::Won)
            return {fmt::format("That is the best: {}¢ in {}!", amount, coins()), Tone::Good};
        if (game_.outcome() == Outcome::GaveUp)
            return {
                fmt::format("The best pays {}¢ in {}, as the tray now shows.", amount, coins())};
        if (!game_.moves().empty() && std::holds_alternative<change::Check>(game_.moves().back())) {
            return {fmt::format("You paid in {}, but it can be done in fewer. Take some back.",
                                coins()),
                    Tone::Problem};
        }
        if (change::value_of(game_.state().tray, game_.puzzle().coins) == amount)
            return {
                fmt::format("Paid in {}. Press Check to see whether that is the fewest.", coins())};
        return {fmt::format("Pay exactly {}¢ with as few coins as you can.", amount)};
    }

    Random random_;
    Session<change::Rules> game_;
};

}  // namespace

std::unique_ptr<Activity> make_fewest_activity(Random random) {
    return std::make_unique<FewestActivity>(random);
}

}  // namespace parlour::ui
