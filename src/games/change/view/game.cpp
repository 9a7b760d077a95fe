#include "base/text.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/change/view/counter.hpp"
#include "games/change/view/jobs.hpp"
#include "games/change/view/screens.hpp"
#include "games/change/view/way_view.hpp"
#include "view/checking_view.hpp"

namespace parlour::ui {
namespace {

using change::Goal;

class ChangeView final : public CheckingView<change::Rules> {
public:
    ChangeView(const Services& services, Goal goal)
        : CheckingView(services, change::Rules::kind_of({.goal = goal})), goal_(goal) {}

    std::string subtitle() const override {
        return with_game_name(fewest() ? "Fewest coins" : "Find every way");
    }
    std::optional<ResultCard> result_card() override {
        if (game().playing()) return std::nullopt;
        if (game().outcome() == Outcome::GaveUp)
            return make_result_card("Revealed", fmt::format("The answer is {}.", answer()));
        return make_result_card(
            fewest() ? "The fewest!" : "Every way!",
            fmt::format("{}, after {}.", answer(), count_of(game().state().checks, "check")));
    }

    Help help() const override {
        Help help{{"Pay the exact amount in as few coins as you can.",
                   "Pick a coin to pay it, or to take it off the tray.",
                   "Par is to be right on your first Check. The largest coin is not always best."},
                  {{"1 … 4", "Pay that coin, counting from the left"},
                   {"C or Enter, H", "Check; hint"},
                   {"Delete", "Clear the tray"},
                   {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
        if (!fewest())
            help.rules = {"Find every way to pay. Order does not matter.",
                          "Pick coins. Each exact payment joins your list.",
                          "Press Check when you think you have them all."};
        return help;
    }

    void draw_board(Ui& ui, Rect area) override {
        // The list is a part of the game, so it stays on screen.
        if (ui.layout == Layout::Portrait && !fewest()) {
            const ScrollArea list{
                ui, "found", ui.at(area.cut_top(area.height * 0.33F, unit).inset(-unit, 0)), unit};
            draw_found(ui);
        }
        if (const auto move = draw_counter(ui, area, game(), visible_hint())) play(*move);
    }

    void draw_side(Ui& ui) override {
        offer_step_through(ui, [this] { step_through(); });
        if (fewest())
            return draw_checks(ui, [&](const change::State& state) {
                wrapped_text(ui,
                             fmt::format("Check {}: {}", state.checks,
                                         count_of(change::coin_count(state.tray), "coin")),
                             {ui.theme.text, TextSize::Small}, unit / 2);
                draw_way_row(ui, state.tray, game().puzzle().coins, {});
            });
        draw_found(ui);
    }

private:
    void draw_found(Ui& ui) const {
        const bool revealed = game().outcome() == Outcome::GaveUp;
        heading(ui, revealed ? "Every way" : "Your ways");
        std::vector<change::Way> ways = revealed ? game().perfect().ways : game().state().found;
        if (ways.empty()) muted_text(ui, "None yet.");
        // In the handout's order, a gap in the list is easier to see.
        std::ranges::sort(ways, std::greater{});
        for (const change::Way& way : ways) draw_way_row(ui, way, game().puzzle().coins, {});
    }

    void new_game() override { deal_and_start(change::DealCoins{services().random(), goal_}); }
    void hint() override { show_hint_from(change::FindHint{game().puzzle(), game().state()}); }
    void review() override { show(make_change_review(services(), game())); }

    void draw_position(Ui& ui, Rect area, const ChangeGame& shown, int made) const override {
        // Each kind of coin has a row, since a tray is too long for half of a phone's width.
        const change::CoinSet& coins = shown.puzzle().coins;
        const auto kinds = static_cast<int>(coins.size());
        area = area.centred(area.width, std::min(area.height, 7 * unit * to_float(kinds)));
        for (int kind = 0, row = 0; kind < kinds; ++kind) {
            change::Way part(kinds);
            part[kind] = shown.states()[made].tray[kind];
            if (part[kind] > 0) draw_way(ui, area.row(row++, kinds, unit / 2), part, coins, {});
        }
    }

    bool same_answer(const change::State& one, const change::State& other) const override {
        return fewest() ? one.tray == other.tray : one.found == other.found;
    }

    void step_through() {
        if (fewest()) return show(make_fewest_table(services(), game()));
        const change::Payment payment{game().puzzle().amount, game().puzzle().coins};
        wait_for(change::TraceRecursion{payment}, [this, payment](Result<change::Traces> traces) {
            if (accepted(traces))
                show(make_recursion_view(services(), payment, std::move(*traces)));
        });
    }

    bool fewest() const { return goal_ == Goal::Fewest; }
    std::string answer() const {
        return fewest() ? count_of(change::coin_count(game().state().tray), "coin")
                        : count_of(std::ssize(game().perfect().ways), "way");
    }

    Message every_way_status() const {
        const change::Cents amount = game().puzzle().amount;
        if (game().outcome() == Outcome::Won)
            return {fmt::format("That is all of them: {} to pay {}¢!", answer(), amount),
                    Tone::Good};
        if (game().outcome() == Outcome::GaveUp)
            return {fmt::format("You found {} of {}.", game().state().found.size(), answer())};
        if (!best_finish(game().puzzle(), game().perfect(), game().state().tray))
            return {"No coins make up the rest. Take one back off the tray.", Tone::Problem};
        if (just_checked())
            return {"At least one way is still missing. Keep looking.", Tone::Problem};
        if (game().move_count() > 0 &&
            std::holds_alternative<change::TradeCoin>(game().moves().back()) &&
            change::value_of(game().state().tray, game().puzzle().coins) == amount) {
            if (game().state().found == game().states()[game().moves().size() - 1].found)
                return {"You had that way already. Try another.", Tone::Problem};
            return {"A new way! Pick a coin to trade it in, or press Check if that is all.",
                    Tone::Good};
        }
        return {fmt::format("Find every way to pay exactly {}¢ with these coins.", amount)};
    }

    Message guidance() const override {
        const change::Way& tray = game().state().tray;
        const change::Way& best = game().perfect().fewest;
        if (tray == best) return {"Paid, in the fewest coins. Press Check.", Tone::Plain, "Check"};
        if (!std::ranges::equal(tray, best, std::less_equal{}))
            return {"A larger coin would have fitted. Undo is free, so take that back.",
                    Tone::Plain, "Undo"};
        const change::Cents coin =
            game().puzzle().coins[std::ranges::mismatch(tray, best).in1 - tray.begin()];
        return {
            fmt::format("Pay with as few coins as you can. Pick the largest that fits: {}¢.", coin),
            Tone::Plain, fmt::format("Pay {}¢", coin)};
    }

    Message game_status() const override {
        if (!fewest()) return every_way_status();
        const change::Cents amount = game().puzzle().amount;
        if (game().outcome() == Outcome::Won)
            return {fmt::format("That is the best: {}¢ in {}!", amount, answer()), Tone::Good};
        if (game().outcome() == Outcome::GaveUp)
            return {
                fmt::format("The best pays {}¢ in {}, as the tray now shows.", amount, answer())};
        if (just_checked())
            return {fmt::format("You paid in {}, but it can be done in fewer. Take some back.",
                                answer()),
                    Tone::Problem};
        if (change::value_of(game().state().tray, game().puzzle().coins) == amount)
            return {fmt::format("Paid in {}. Press Check to see whether that is the fewest.",
                                answer())};
        return {fmt::format("Pay exactly {}¢ with as few coins as you can.", amount)};
    }

    Goal goal_;
};

}  // namespace

std::unique_ptr<PlayView> make_change_view(const Services& services, Goal goal) {
    return std::make_unique<ChangeView>(services, goal);
}

}  // namespace parlour::ui
