#include <ranges>

#include "base/text.hpp"
#include "games/paint/rules/peel.hpp"
#include "games/paint/view/easel.hpp"
#include "games/paint/view/guide.hpp"
#include "games/paint/view/screens.hpp"
#include "games/paint/view/side.hpp"

namespace parlour::ui {
namespace {

class Peeler final : public Activity {
public:
    Peeler(const Services& services, const PaintGame& game, const Coach& coach, PeelPlan& plan,
           bool guided, std::function<void()> play)
        : Activity(services),
          game_(game),
          coach_(coach),
          plan_(plan),
          guided_(guided),
          play_(std::move(play)) {
        take_stock();
    }

    std::string subtitle() const override { return "Peel: plan backwards"; }
    std::vector<Score> scores() const override {
        return {{"Plan", std::to_string(length_)}, par_score(coach_.par())};
    }

    std::vector<Action> actions() override {
        const auto keep = [this](std::size_t moves) {
            return [this, moves] {
                plan_.keep_first(moves);
                take_stock();
                clear_notice();
            };
        };
        const auto play = [this] {
            close();
            play_();
        };
        const Look look = enabled_if(!plan_.moves().empty());
        return {{"undo",
                 "Undo",
                 keep(plan_.moves().size() - 1),
                 Shown::Often,
                 look,
                 {platform::control(Key::Z)}},
                {"restart", "Restart", keep(0), Shown::Often, look},
                {"forwards",
                 "Play Forwards",
                 play,
                 Shown::First,
                 enabled_if(left_ == 0, Look::Main),
                 {{Key::Enter}}}};
    }

    Help help() const override {
        return {{"The last move leaves its line all in one colour. Find such a line, and peel it.",
                 "Peeled cells count as any colour, since they are painted over later. A row, a "
                 "column and a cell of one colour make one move.",
                 "When nothing is left, play your plan forwards. Peeling costs no stars."},
                {{"Arrows", "Move the cursor"},
                 {"Space, R, C", "Peel its cell, its row or its column"},
                 {"Ctrl+Z, Enter", "Undo; play the plan forwards"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        const std::optional<GuideStep> step = guide_step();
        easel_.draw(ui, area, target(), true,
                    {.shown_instead = &target(),
                     .peeled = covered_by(plan_.moves(), target().size()),
                     .to_swipe = step ? step->to_swipe : paint::Selection{}});
        if (easel_.selection().empty()) return;
        const Result<std::vector<paint::Move>> longer =
            with_peeled(plan_.moves(), easel_.selection(), target());
        easel_.select({});
        services().sound(longer ? Sound::Move : Sound::Refusal);
        if (!accepted(longer)) return;
        plan_.set(*longer);
        take_stock();
    }

    void draw_side(Ui& ui) override {
        heading(ui, "Your plan, from its end");
        if (plan_.moves().empty()) muted_text(ui, "Nothing yet.");
        for (int index = 0; index < std::ssize(plan_.moves()); ++index)
            draw_move(ui, index + 1, plan_.moves()[index], target().palette(), std::nullopt);
    }

private:
    const paint::Board& target() const { return *game_.puzzle().target; }

    /// Call this after each change to the plan.
    void take_stock() {
        left_ = std::ssize(left_to_peel(plan_.moves(), game_.state(), target()));
        length_ = left_ > 0 ? game_.move_count() + std::ssize(plan_.moves())
                            : std::ssize(game_of_plan(game_.moves(), plan_.moves(), target()));
    }

    /// Returns the step that peels the latest part of a perfect game that still shows.
    std::optional<GuideStep> guide_step() const {
        if (!guided_ || left_ == 0 || !coach_.par()) return std::nullopt;
        for (const paint::Move& move : std::views::reverse(coach_.par()->moves)) {
            for (const paint::Selection& part : move.where.parts()) {
                if (!paint_to_peel(part, plan_.moves(), target())) continue;
                GuideStep step = guide_to_select(services(), part);
                step.message.text =
                    fmt::format("{} {}",
                                why_it_can_be_peeled({move.paint, part}, plan_.moves().empty(),
                                                     target().palette()),
                                step.message.text);
                return step;
            }
        }
        return std::nullopt;
    }

    Message status() const override {
        if (left_ == 0) {
            const paint::Solution* par = coach_.par();
            return {fmt::format("Your plan takes {}{}. Now play it forwards.",
                                count_of(length_, "move"),
                                par ? ", " + compare_with_par(static_cast<int>(length_),
                                                              par->length(), par->proven())
                                    : ""),
                    Tone::Good, guided_ ? "Play Forwards" : ""};
        }
        if (const std::optional<GuideStep> step = guide_step()) return step->message;
        if (plan_.moves().empty())
            return {std::string{services().for_device(
                "Which move came last? Swipe along a line that is all one colour, or tap a cell, "
                "to peel it. This costs no stars.",
                "Which move came last? Drag along a line that is all one colour, or click a cell, "
                "to peel it. This costs no stars.")}};
        return {fmt::format("Peeled cells now count as any colour. {} left to peel.",
                            count_of(left_, "cell is", "cells are"))};
    }

    const PaintGame& game_;
    const Coach& coach_;
    PeelPlan& plan_;
    bool guided_;
    std::function<void()> play_;
    Easel easel_;
    std::int64_t left_ = 0;    ///< This many cells are wrong on the board, and not peeled.
    std::int64_t length_ = 0;  ///< The game would have this many moves, with the plan.
};

}  // namespace

std::unique_ptr<Activity> make_peeler(const Services& services, const PaintGame& game,
                                      const Coach& coach, PeelPlan& plan, bool guided,
                                      std::function<void()> play) {
    return std::make_unique<Peeler>(services, game, coach, plan, guided, std::move(play));
}

}  // namespace parlour::ui
