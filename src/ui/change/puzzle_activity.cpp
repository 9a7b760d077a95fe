#include "base/text.hpp"
#include "games/change/rules/analysis.hpp"
#include "games/replay.hpp"
#include "ui/change/counter.hpp"
#include "ui/change/parts.hpp"
#include "ui/change/way_view.hpp"

namespace parlour::ui {
namespace {

using change::Goal;

class ChangePuzzleActivity final : public Activity {
public:
    explicit ChangePuzzleActivity(Goal goal) : game_(change::random_puzzle(random_, goal)) {}

    std::string subtitle() const override {
        return (origin().name.empty() ? "" : origin().name + " · ") +
               (fewest() ? "Fewest coins" : "Find every way");
    }
    std::vector<Score> scores() const override {
        const Score progress =
            fewest() ? Score{"Coins", std::to_string(change::coins_in(game_.state().tray))}
                     : Score{"Found", std::to_string(game_.state().found.size())};
        return {progress, {"Checks", std::to_string(game_.state().checks)}};
    }

    std::vector<Action> actions() override {
        return checking_actions<change::Check, change::GiveUp>(
            game_, [this] { new_game(); },
            [this] { return hint_text(game_.puzzle(), game_.state()); });
    }

    std::optional<ResultCard> result() override {
        if (game_.playing()) return std::nullopt;
        const std::vector<Action> next{{"Play Again", [this] { new_game(); }},
                                       {"Review", [this] { review(); }}};
        if (game_.outcome() == Outcome::GaveUp)
            return ResultCard{std::nullopt, "Revealed", fmt::format("The answer is {}.", answer()),
                              next};
        return ResultCard{
            Rating{grade_by_checks(game_.state().checks), game_.assisted()},
            fewest() ? "The fewest!" : "Every way!",
            fmt::format("{}, after {}.", answer(), count_of(game_.state().checks, "check")), next};
    }

    Help help() const override {
        Help help{{"Pay the exact amount in as few coins as you can.",
                   "Click a coin to pay it, or to take it off the tray.",
                   "Press Check. The largest coin is not always best."},
                  {{"1 … 4", "Pay that coin, counting from the left"},
                   {"Enter, H", "Check; hint"},
                   {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
        if (!fewest())
            help.rules = {"Find every way to pay. Order does not matter.",
                          "Click coins. Each exact payment joins your list.",
                          "Press Check when you think you have them all."};
        return help;
    }

    void draw_board(Ui& ui, Rect area) override {
        if (const auto move = draw_counter(ui, area, game_.puzzle(), game_.state().tray))
            accepted(game_.play(*move));
    }

    void draw_side(Ui& ui, Rect& column) override {
        if (fewest()) return draw_checks(ui, column);
        const bool revealed = game_.outcome() == Outcome::GaveUp;
        heading(ui, column, revealed ? "Every way" : "Your ways");
        std::vector<change::Way> ways = revealed ? all_ways(game_.puzzle()) : game_.state().found;
        if (ways.empty()) remark(ui, column, "None yet.");
        // In the handout's order, a gap in the list is easier to see.
        std::ranges::sort(ways, std::greater{});
        for (const change::Way& way : ways)
            draw_way(ui, column.cut_top(4.5F * unit, unit), way, game_.puzzle().coins, {});
    }

    std::optional<SavedGame> save() const override {
        return with_checks(write_down(game_, origin()), game_.state().checks);
    }
    void review() override { open(make_change_review(game_)); }

private:
    bool restore(const SavedGame& saved) override {
        auto replayed = replay<change::Rules>(saved);
        if (!replayed || replayed->puzzle().goal != game_.puzzle().goal) return false;
        game_ = std::move(*replayed);
        return true;
    }
    bool fewest() const { return game_.puzzle().goal == Goal::Fewest; }
    std::string answer() const {
        return fewest() ? count_of(change::coins_in(game_.state().tray), "coin")
                        : count_of(std::ssize(all_ways(game_.puzzle())), "way");
    }
    template <class Kind>
    bool just_did() const {
        return !game_.moves().empty() && std::holds_alternative<Kind>(game_.moves().back());
    }

    void new_game() {
        game_ = ChangeGame{change::random_puzzle(random_, game_.puzzle().goal)};
        begin_game();
    }

    void draw_checks(Ui& ui, Rect& column) const {
        heading(ui, column, "Your checks");
        if (game_.state().checks == 0)
            remark(ui, column,
                   game_.playing() ? "None yet. Be right on the first check for three stars."
                                   : "None.");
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

    Message every_way_status() const {
        const change::Cents amount = game_.puzzle().amount;
        if (game_.outcome() == Outcome::Won)
            return {fmt::format("That is all of them: {} to pay {}¢!", answer(), amount),
                    Tone::Good};
        if (game_.outcome() == Outcome::GaveUp)
            return {fmt::format("There are {}, and you found {}.", answer(),
                                game_.state().found.size())};
        if (!best_finish(game_.puzzle(), game_.state().tray))
            return {"No coins make up the rest. Click one on the tray to take it back.",
                    Tone::Problem};
        if (just_did<change::Check>())
            return {"At least one way is still missing. Keep looking.", Tone::Problem};
        if (just_did<change::AddCoin>() && change::coins_in(game_.state().tray) == 0) {
            if (game_.state().found == game_.states()[game_.moves().size() - 1].found)
                return {"You had that way already. Try another.", Tone::Problem};
            return {"A new way! Find another, or press Check if that is all.", Tone::Good};
        }
        return {fmt::format("Find every way to pay exactly {}¢ with these coins.", amount)};
    }

    Message status() const override {
        if (!fewest()) return every_way_status();
        const change::Cents amount = game_.puzzle().amount;
        if (game_.outcome() == Outcome::Won)
            return {fmt::format("That is the best: {}¢ in {}!", amount, answer()), Tone::Good};
        if (game_.outcome() == Outcome::GaveUp)
            return {
                fmt::format("The best pays {}¢ in {}, as the tray now shows.", amount, answer())};
        if (just_did<change::Check>())
            return {fmt::format("You paid in {}, but it can be done in fewer. Take some back.",
                                answer()),
                    Tone::Problem};
        if (change::value_of(game_.state().tray, game_.puzzle().coins) == amount)
            return {fmt::format("Paid in {}. Press Check to see whether that is the fewest.",
                                answer())};
        return {fmt::format("Pay exactly {}¢ with as few coins as you can.", amount)};
    }

    Random random_ = Random::unpredictable();
    ChangeGame game_;
};

}  // namespace

std::unique_ptr<Activity> make_change_puzzle(Goal goal) {
    return std::make_unique<ChangePuzzleActivity>(goal);
}

}  // namespace parlour::ui
