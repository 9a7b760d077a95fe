#include <ranges>

#include "base/text.hpp"
#include "games/change/view/call_tree.hpp"
#include "games/change/view/screens.hpp"
#include "view/step_through.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

using change::Call;
using Does = CallTree::Step::Does;

/// The names are the handout's.
constexpr std::array<std::string_view, 11> recursion_code{
    "makeChange(amount, coins):",
    " if amount == 0: return [[]]",
    " if coins == []: return []",
    " if asked before: return that answer",
    " coin, rest = head(coins), tail(coins)",
    " if coin > amount:",
    "  return makeChange(amount, rest)",
    " less = makeChange(amount - coin, coins)",
    " used = mapPrepend(coin, less)",
    " skipped = makeChange(amount, rest)",
    " return append(used, skipped)"};
constexpr int remembering_line = 3;

int line_run_by(Call::Kind kind, Does does) {
    switch (kind) {
        case Call::Kind::Paid: return 1;
        case Call::Kind::NoCoins: return 2;
        case Call::Kind::Remembered: return remembering_line;
        case Call::Kind::TooBig: return 6;
        case Call::Kind::Choice: break;
    }
    return 7 + static_cast<int>(does);
}

constexpr float stack_row_height = 2.5F * unit;

class RecursionView final : public StepThrough {
public:
    RecursionView(const Services& services, const change::Payment& payment, change::Traces traces,
                  std::optional<Action> instead)
        : StepThrough(services),
          coins_(payment.coins),
          coin_style_(payment.currency),
          plain_(std::move(traces.plain), coins_),
          remembering_(std::move(traces.remembering), coins_),
          instead_(std::move(instead)) {}

    std::string subtitle() const override {
        return fmt::format("{} {}", instead_ ? "A small example:" : "The recursion for",
                           art::amount_name(tree().calls()[0].amount, coin_style_));
    }

    std::vector<Score> scores() const override {
        std::vector<Score> scores{
            {"Calls", fmt::format("{} / {}", calls_made().size(), tree().calls().size())}};
        if (remembers_) scores.push_back({"Saved", std::to_string(saved_by(calls_made()))});
        return scores;
    }

    std::vector<Action> actions() override {
        const bool close_up = camera_.has_value();
        return {{"over",
                 "Step Over",
                 [this] { seek(tree().step_over(step())); },
                 Shown::First,
                 enabled_if(step() < last_step()),
                 {{Key::O}}},
                {"stack", shows_stack_ ? "Tree" : "Stack", [this] { shows_stack_ = !shows_stack_; },
                 shares_room_ ? Shown::First : Shown::Never},
                {"whole",
                 close_up ? "Whole Tree" : "Follow",
                 [this, close_up] { look_through(close_up ? std::optional<Camera>{} : Camera{}); },
                 Shown::Often,
                 Look::Plain,
                 {{Key::T}}},
                {"out",
                 "Smaller",
                 [this] { zoom_by(1 / 1.5F); },
                 Shown::Seldom,
                 enabled_if(close_up),
                 {{Key::Minus}}},
                {"in",
                 "Larger",
                 [this] { zoom_by(1.5F); },
                 Shown::Seldom,
                 Look::Plain,
                 {{Key::Plus}, {.key = Key::Plus, .shift = true}}}};
    }

    Help help() const override {
        Help help = StepThrough::help();
        help.rules[2] = "Step Over runs a whole call at once, and shows what it returned.";
        help.keys.insert(help.keys.begin() + 1,
                         {{"O", "Step over"}, {"T", "Follow the calls, or see the whole tree"}});
        return help;
    }

    void draw_side(Ui& ui) override {
        if (instead_ && button(ui, instead_->id, instead_->label, small_row)) {
            close();
            instead_->run();
        }
        heading(ui, "The idea");
        muted_text(ui,
                   "Every way either uses the first coin or skips it. mapPrepend puts a coin on "
                   "the front of each way in a list.");
        muted_text(ui, "[[]] is one way, with no coins in it. [] is no ways at all.");
        const bool at_the_end = step() == last_step();
        if (checkbox(ui, "remember", "Remember answers", remembers_))
            seek(at_the_end ? last_step() : 0);
        if (remembers_)
            muted_text(
                ui, fmt::format(
                        "A repeated call is gold, and makes no more. In all, that saves {} of {}.",
                        group_digits(saved_by(tree().calls())),
                        count_of(std::ssize(plain_.calls()), "call")));
        if (ui.compact()) return;
        heading(ui, "Stack of calls");
        draw_stack(ui, ui.reserve(std::max(ui.room().height - unit, 5 * stack_row_height), 0));
    }

private:
    const CallTree& tree() const { return remembers_ ? remembering_ : plain_; }
    int last_step() const override { return static_cast<int>(tree().steps().size()) - 1; }
    Does does() const { return tree().steps()[step()].does; }
    int current() const { return tree().steps()[step()].call; }
    const Call& call() const { return tree().calls()[current()]; }
    int ways_of(std::optional<int> index) const { return tree().calls()[index.value()].ways; }
    std::string written_call(int index, std::size_t most_coins) const {
        return fmt::format("makeChange({})", tree().arguments_of(index, most_coins));
    }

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

    void look_through(const std::optional<Camera>& camera) {
        camera_ = camera;
        shows_stack_ = false;
    }

    /// The whole tree is one step smaller than the smallest close-up.
    void zoom_by(float factor) {
        if (!camera_) return look_through(Camera{});
        if (factor < 1 && camera_->is_at_smallest()) return look_through(std::nullopt);
        camera_->zoom_by(factor);
    }

    bool has_values() const override { return true; }

    std::vector<std::string> values() const {
        std::vector<std::string> values;
        const auto add = [&](std::string_view name, int index,
                             std::optional<change::Cents> front = {}) {
            constexpr int most_ways = 20;
            values.push_back(fmt::format(
                "{} {}", name, list_returned(tree().calls(), index, coins_, most_ways, front)));
        };
        if (const std::optional<int> with = call().with; with && does() != Does::AskWith) {
            if (does() == Does::Prepend) add("less =", *with);
            add("used =", *with, coins_[call().first]);
            if (does() == Does::Return) add("skipped =", call().without.value());
        }
        if (does() == Does::Return) add("returns", current());
        return values;
    }

    Moment moment() const override {
        Moment now{.lines = {recursion_code.begin(), recursion_code.end()},
                   .current_line = line_run_by(call().kind, does()),
                   .call = written_call(current(), 8),
                   .values = values()};
        if (!remembers_) {
            now.lines.erase(now.lines.begin() + remembering_line);
            now.current_line -= now.current_line > remembering_line ? 1 : 0;
        }
        return now;
    }

    void draw_picture(Ui& ui, Rect area) override {
        shares_room_ = ui.compact();
        if (shares_room_ && shows_stack_) return draw_stack(ui, area);
        if (camera_) return tree().draw_close_up(ui, area, *camera_, step());
        (remembers_ ? remembering_ : plain_).draw_whole(ui, area, step());
        if (ui.wheel_over(area) > 0) camera_.emplace();
    }

    /// The first call is at the top, as in the tree. A deep stack loses its middle.
    void draw_stack(const Ui& ui, Rect area) const {
        std::vector<std::string> rows;
        for (std::optional<int> index = current(); index; index = tree().calls()[*index].parent)
            rows.push_back(written_call(*index, 4));
        std::ranges::reverse(rows);
        // In a narrow column the arguments matter more than the name.
        if (ui.paint.text_width(rows.front(), TextSize::Small) > area.width - unit) {
            for (std::string& row : rows) row.erase(0, row.find('('));
        }
        const int room = std::max(static_cast<int>(area.height / stack_row_height), 3);
        if (const std::ptrdiff_t extra = std::ssize(rows) - room; extra > 0) {
            rows.erase(rows.begin() + 2, rows.begin() + 2 + extra);
            rows[1] = fmt::format("… {} more", extra + 1);
        }
        for (const std::string& text : rows) {
            const Rect row = area.cut_top(stack_row_height - 2, 2);
            const bool running = &text == &rows.back();
            ui.paint.fill(row, running ? ui.theme.accent : ui.theme.control, corner / 2);
            ui.paint.text(row.inset(unit / 2, 0), text,
                          {running ? ui.theme.on_accent : ui.theme.text, TextSize::Small});
        }
    }

    std::string explanation() const {
        if (call().kind == Call::Kind::Paid)
            return "Nothing is left to pay. There is one way to do that, with no coins: [[]].";
        const std::string amount = art::amount_name(call().amount, coin_style_);
        if (call().kind == Call::Kind::NoCoins)
            return fmt::format("No coins are left, so there is no way to pay {}: [].", amount);
        if (call().kind == Call::Kind::Remembered)
            return fmt::format("This was answered before, which saves {}.",
                               count_of(call().calls - 1, "call"));
        const std::string coin = art::coin_name(coins_[call().first], coin_style_);
        if (call().kind == Call::Kind::TooBig)
            return fmt::format(
                "A {} coin is too big for {}, so {}.", coin, amount,
                does() == Does::Return ? "the answer is the one without it" : "go on without it");
        if (does() == Does::AskWith)
            return fmt::format(
                "To make {}, either use a {} coin or skip it. First use one, and ask for the ways "
                "to make {}.",
                amount, coin, art::amount_name(call().amount - coins_[call().first], coin_style_));
        if (does() == Does::Prepend && ways_of(call().with) == 0)
            return fmt::format("No ways came back, so there is nothing to put the {} coin on.",
                               coin);
        if (does() == Does::Prepend)
            return fmt::format("Put the {} coin on the front of each way that came back.", coin);
        if (does() == Does::AskWithout)
            return fmt::format("Now skip the {} coin, and make {} from the rest.", coin, amount);
        return fmt::format("For {}: {} with a {} coin, and then {} without.", amount,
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
    std::optional<Action> instead_;
    bool remembers_ = false;
    bool shares_room_ = false;  ///< A compact layout has room for the stack or the tree.
    bool shows_stack_ = false;
    std::optional<Camera> camera_;  ///< Without one, the whole tree is shown.
};

}  // namespace

std::unique_ptr<Activity> make_recursion_view(const Services& services,
                                              const change::Payment& payment, change::Traces traces,
                                              std::optional<Action> instead) {
    return std::make_unique<RecursionView>(services, payment, std::move(traces),
                                           std::move(instead));
}

}  // namespace parlour::ui
