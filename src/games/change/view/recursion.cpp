#include <fmt/ranges.h>
#include <ranges>
#include "base/text.hpp"
#include "games/change/view/call_tree.hpp"
#include "games/change/view/screens.hpp"
#include "games/change/view/way_view.hpp"
#include "view/step_through.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

using change::Call;
using Does = CallTree::Step::Does;

class RecursionView final : public StepThrough {
public:
    RecursionView(const Services& services, const change::Payment& payment, change::Traces traces)
        : StepThrough(services),
          coins_(payment.coins),
          coin_style_(payment.currency),
          plain_(std::move(traces.plain), coins_, coin_style_),
          remembering_(std::move(traces.remembering), coins_, coin_style_) {}

    std::string subtitle() const override {
        return fmt::format("The recursion for {}", amount(tree().calls()[0]));
    }

    std::vector<Score> scores() const override {
        std::vector<Score> scores{
            {"Calls", fmt::format("{} / {}", calls_made().size(), tree().calls().size())}};
        if (remembers_) scores.push_back({"Saved", std::to_string(saved_by(calls_made()))});
        return scores;
    }

    std::vector<Action> actions() override {
        const auto zoom = [this](float factor) {
            return [this, factor] { camera_.zoom_by(factor); };
        };
        const bool whole = camera_.sees_all();
        return {back_action(),
                {"whole",
                 whole ? "Follow" : "Whole Tree",
                 [this, whole] { whole ? camera_.follow() : camera_.show_all(); },
                 Action::Side::Right,
                 Look::Plain,
                 {{Key::T}}},
                {"out",
                 "Smaller",
                 zoom(1 / 1.5F),
                 Action::Side::Right,
                 enabled_if(!whole),
                 {{Key::Minus}}},
                {"in",
                 "Larger",
                 zoom(1.5F),
                 Action::Side::Right,
                 Look::Plain,
                 {{Key::Plus}, {.key = Key::Plus, .shift = true}}}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "The idea");
        muted_text(
            ui,
            "Every way either uses the first coin or does not. So ask both smaller questions, "
            "and join their answers.");
        const bool at_the_end = step() == last_step();
        if (checkbox(ui, "remember", "Remember answers", remembers_))
            seek(at_the_end ? last_step() : 0);
        if (remembers_) {
            muted_text(
                ui, fmt::format(
                        "A repeated call is gold, and makes no more. In all, that saves {} of {}.",
                        group_digits(saved_by(tree().calls())),
                        count_of(std::ssize(plain_.calls()), "call")));
            return;
        }
        heading(ui, "Ways so far, newest first");
        int shown = 0;
        for (auto index = static_cast<int>(calls_made().size()); index-- > 0 && shown < 10;) {
            if (calls_made()[index].kind != Call::Kind::Paid) continue;
            draw_way(ui, ui.reserve(4 * unit, unit), coins_used(tree().calls(), index, coins_),
                     coins_, coin_style_);
            ++shown;
        }
        if (shown == 0) muted_text(ui, "None yet.");
    }

private:
    const CallTree& tree() const { return remembers_ ? remembering_ : plain_; }
    int last_step() const override { return static_cast<int>(tree().steps().size()) - 1; }
    Does does() const { return tree().steps()[step()].does; }
    const Call& call() const { return tree().calls()[tree().steps()[step()].call]; }
    int ways_of(std::optional<int> index) const { return tree().calls()[index.value()].ways; }
    std::string amount(const Call& of) const { return art::amount_name(of.amount, coin_style_); }

    std::span<const Call> calls_made() const {
        const auto indices = std::views::iota(0, static_cast<int>(tree().calls().size()));
        return std::span{tree().calls()}.first(*std::ranges::partition_point(
            indices, [&](int index) { return tree().is_made(index, step()); }));
    }

    static std::int64_t saved_by(std::span<const Call> calls) {
        std::int64_t saved = 0;
        for (const Call& one : calls)
            saved += one.kind == Call::Kind::Remembered ? one.calls - 1 : 0;
        return saved;
    }

    Moment moment() const override {
        Moment now{
            {"ways(amount, coins = [coin, …rest]):", " if no money is left: return one empty way",
             " if no coins are left: return no ways", " if this was asked before: return that",
             " if coin is too big: return ways(amount, rest)", " with = ways(amount − coin, coins)",
             " without = ways(amount, rest)", " return with and without, joined"}};
        constexpr int remembering_line = 3;
        // The lines are in the order of `Call::Kind`, and then of `Does` for a choice.
        now.current_line = 1 + static_cast<int>(call().kind) +
                           (call().kind == Call::Kind::Choice ? static_cast<int>(does()) : 0);
        if (!remembers_) {
            now.lines.erase(now.lines.begin() + remembering_line);
            now.current_line -= now.current_line > remembering_line ? 1 : 0;
        }
        const std::span left = std::span{coins_.values()}.subspan(call().first);
        now.call = fmt::format("ways({}, [{}{}])", call().amount,
                               fmt::join(left.first(std::min<std::size_t>(left.size(), 8)), ", "),
                               left.size() > 8 ? ", …" : "");
        if (does() == Does::Return) now.result = count_of(call().ways, "way");
        return now;
    }

    void draw_picture(Ui& ui, Rect area) override { tree().draw(ui, area, camera_, step()); }

    std::string explanation() const {
        if (call().kind == Call::Kind::Paid)
            return "No money is left, so the coins that were used on the way here are a way.";
        if (call().kind == Call::Kind::NoCoins)
            return fmt::format("No coins are left, with {} still to pay: a dead end.",
                               amount(call()));
        if (call().kind == Call::Kind::Remembered)
            return fmt::format("This was answered before, which saves {}.",
                               count_of(call().calls - 1, "call"));
        const std::string coin = art::coin_name(coins_[call().first], coin_style_);
        if (call().kind == Call::Kind::TooBig)
            return fmt::format(
                "A {} coin is too big for {}, so {}.", coin, amount(call()),
                does() == Does::Return ? "the answer is the one without it" : "go on without it");
        if (does() == Does::AskWith)
            return fmt::format(
                "To make {}, either use a {} coin or use no more of them. First, use one.",
                amount(call()), coin);
        if (does() == Does::AskWithout)
            return fmt::format("Using a {} coin gave {}. Now make {} with none of them.", coin,
                               count_of(ways_of(call().with), "way"), amount(call()));
        return fmt::format("For {}: {} with a {} coin, and {} without.", amount(call()),
                           count_of(ways_of(call().with), "way"), coin, ways_of(call().without));
    }

    Message status() const override {
        const std::string end = step() == last_step()
                                    ? fmt::format(" That is all: {}.", count_of(call().ways, "way"))
                                    : "";
        return {explanation() + end, call().kind == Call::Kind::Paid ? Tone::Good : Tone::Plain};
    }

    change::CoinSet coins_;
    art::CoinStyle coin_style_;
    CallTree plain_;
    CallTree remembering_;
    bool remembers_ = false;
    Camera camera_;
};

}  // namespace

std::unique_ptr<Activity> make_recursion_view(const Services& services,
                                              const change::Payment& payment,
                                              change::Traces traces) {
    return std::make_unique<RecursionView>(services, payment, std::move(traces));
}

}  // namespace parlour::ui
