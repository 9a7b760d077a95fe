#include "base/text.hpp"
#include "games/change/view/screens.hpp"
#include "games/change/view/way_view.hpp"
#include "view/review.hpp"

namespace parlour::ui {
namespace {

using change::Call;

constexpr float node_height = 5.5F * unit;

/// However large the tree, it draws only the last few calls on the path to the current one. The
/// branches beside that path are folded to one node each.
class RecursionView final : public Review {
public:
    RecursionView(const Services& services, const change::Question& question,
                  std::vector<Call> calls)
        : Review(services),
          calls_(std::move(calls)),
          coins_(question.coins),
          mint_(question.currency) {}

    std::string subtitle() const override {
        return fmt::format("The recursion for {}", amount(calls_[0]));
    }
    std::vector<Score> scores() const override {
        return {{"Call", fmt::format("{} / {}", step() + 1, calls_.size())},
                {"Ways", std::to_string(found().size())}};
    }

    void draw_side(Ui& ui) override {
        heading(ui, "The idea");
        remark(ui,
               "Every way either uses the first coin or does not. So ask both smaller questions, "
               "and join their answers.");
        heading(ui, "Ways so far, newest first");
        const std::vector<const Call*> ways = found();
        if (ways.empty()) remark(ui, "None yet.");
        for (std::size_t back = 1; back <= std::min<std::size_t>(ways.size(), 10); ++back)
            draw_way(ui, ui.reserve(4 * unit, unit), ways[ways.size() - back]->used, coins_, mint_);
    }

private:
    int last_step() const override { return static_cast<int>(calls_.size()) - 1; }
    std::string amount(const Call& call) const { return art::amount_name(call.amount, mint_); }
    std::string coin(const Call& call) const { return art::coin_name(coins_[call.first], mint_); }

    std::vector<const Call*> found() const {
        std::vector<const Call*> ways;
        for (const Call& call : std::span{calls_}.first(step() + 1)) {
            if (call.is_way()) ways.push_back(&call);
        }
        return ways;
    }

    void draw_step(Ui& ui, Rect area) override {
        ui.paint.fill(area, ui.theme.panel, 2 * corner);
        area = ui.compact() ? area.inset(unit / 2) : area.inset(2 * unit, 1.5F * unit);
        const float node_width =
            ui.compact() ? std::min(15 * unit, (area.width - unit) / 3) : 15 * unit;
        Rect chosen = area.cut_top(4.5F * unit, unit);
        ui.paint.text(chosen.cut_left(12 * unit), "Coins chosen",
                      {ui.theme.muted, TextSize::Small, Weight::Bold});
        draw_way(ui, chosen, calls_[step()].used, coins_, mint_);

        const int levels = std::max(2, static_cast<int>(area.height / (node_height + 4 * unit)));
        std::vector<int> path{step()};
        while (std::ssize(path) + 1 < levels && calls_[path.front()].parent)
            path.insert(path.begin(), *calls_[path.front()].parent);

        // Using a coin goes left and skipping it goes right. The whole is then centred. With little
        // width, the path goes straight down and only the branches go aside.
        const float sideways =
            ui.compact() ? node_width + unit / 2
                         : std::min((area.width - node_width) / real(levels), node_width * 0.75F);
        const float drift = ui.compact() ? 0 : sideways;
        std::vector<float> across{0};
        for (std::size_t level = 1; level < path.size(); ++level)
            across.push_back(across.back() +
                             (calls_[path[level - 1]].with == path[level] ? -drift : drift));
        const auto [leftmost, rightmost] = std::ranges::minmax(across);
        const auto place = [&](int index, float x, std::size_t level) {
            const Point centre{area.centre().x + x - (leftmost + rightmost) / 2,
                               area.y + node_height / 2 +
                                   (area.height - node_height) * real(level) / real(levels - 1)};
            return ui.glide({"call", index}, Rect::around(centre, node_width, node_height));
        };

        for (std::size_t level = 0; level < path.size(); ++level) {
            const Call& call = calls_[path[level]];
            const Rect node = place(path[level], across[level], level);
            for (const auto& [child, side] : {std::pair{call.with, -1.0F}, {call.without, 1.0F}}) {
                if (!child) continue;
                const bool on_path = level + 1 < path.size() && child == path[level + 1];
                const Rect below =
                    place(*child, across[level] + side * (on_path ? drift : sideways), level + 1);
                ui.paint.line({node.at(0.5F, 1), below.at(0.5F, 0)},
                              on_path ? ui.theme.accent : ui.theme.line, on_path ? 2.5F : 1.5F);
                const Rect label = Rect::around(
                    (node.at(0.5F, 1) + below.at(0.5F, 0)) * 0.5F + Point{side * 8.5F * unit, -2},
                    12 * unit, 2 * unit);
                const std::string choice =
                    fmt::format("{} {}", side < 0 ? "use" : "no more", coin(call));
                if (ui.compact()) {
                    const Rect over = Rect::around(
                        below.at(0.5F, 0) - Point{0, 1.25F * unit},
                        ui.paint.text_width(choice, TextSize::Small) + unit / 2, 2 * unit);
                    ui.paint.fill(over, ui.theme.panel);
                    ui.paint.text(
                        over, choice,
                        {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
                } else {
                    ui.paint.text(label, choice,
                                  {ui.theme.muted, TextSize::Small, Weight::Regular,
                                   side < 0 ? Align::Right : Align::Left});
                }
                if (!on_path) draw_call(ui, below, *child, false);
            }
            draw_call(ui, node, path[level], true);
        }
    }

    void draw_call(Ui& ui, Rect node, int index, bool on_path) const {
        const Call& call = calls_[index];
        const bool current = index == step();
        const bool answered = on_path ? !call.with && !call.without : index < step();
        if (on_path || answered)
            ui.paint.fill(node, current ? ui.theme.accent : ui.theme.control, corner);
        if (!current) ui.paint.outline(node, on_path ? ui.theme.accent : ui.theme.line, corner);
        const Rgb ink = current               ? ui.theme.on_accent
                        : on_path || answered ? ui.theme.text
                                              : ui.theme.muted;
        Rect inside = node.inset(unit / 2);
        ui.paint.stamp(inside.cut_top(line_height(TextSize::Body)), amount(call), ink);
        const std::string coins =
            call.first + 1 == coins_.size() ? coin(call) + " only" : coin(call) + " and less";
        ui.paint.stamp(inside.centred(inside.width, ui.compact() ? 16 : 14),
                       answered ? count_of(call.ways, "way") : coins, ink);
    }

    Message status() const override {
        const Call& call = calls_[step()];
        const std::string end = step() == last_step() ? fmt::format(" That is all: {}.",
                                                                    count_of(calls_[0].ways, "way"))
                                                      : "";
        if (call.kind == Call::Kind::Choice)
            return {fmt::format(
                "To make {}, either use a {} coin or use no more of them. First, use one.",
                amount(call), coin(call))};
        if (call.kind == Call::Kind::TooBig)
            return {fmt::format("A {} coin is too big for {}, so go on without it.", coin(call),
                                amount(call))};
        if (call.kind == Call::Kind::Paid)
            return {"Nothing is left to pay, so the chosen coins are a way." + end, Tone::Good};
        if (call.ways == 0)
            return {fmt::format("Only {} coins are left, and they cannot make {}: a dead end.{}",
                                coin(call), amount(call), end)};
        return {fmt::format("Only {} coins are left, and it takes {} to make {}: a way.{}",
                            coin(call), group_digits(call.used.back()), amount(call), end),
                Tone::Good};
    }

    std::vector<Call> calls_;
    change::CoinSet coins_;
    art::Mint mint_;
};

}  // namespace

std::unique_ptr<Activity> make_recursion_view(const Services& services,
                                              const change::Question& question,
                                              std::vector<Call> calls) {
    return std::make_unique<RecursionView>(services, question, std::move(calls));
}

}  // namespace parlour::ui
