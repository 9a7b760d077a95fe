#include "games/paint/rules/peel.hpp"
#include "games/paint/view/easel.hpp"
#include "games/paint/view/screens.hpp"
#include "games/paint/view/side.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

class Peeler final : public Activity {
public:
    Peeler(const Services& services, const PaintGame& game, const Coach& coach, PeelPlan& plan,
           std::function<void()> play)
        : Activity(services), game_(game), coach_(coach), plan_(plan), play_(std::move(play)) {}

    std::string subtitle() const override { return "Peeling: the last move first"; }
    std::vector<Score> scores() const override {
        return {{"Plan", std::to_string(length())}, par_score(coach_.par())};
    }

    std::vector<Action> actions() override {
        const auto keep = [this](std::size_t moves) {
            return [this, moves] {
                plan_.keep_first(moves);
                clear_notice();
            };
        };
        const auto play = [this] {
            close();
            play_();
        };
        const Look look = enabled_if(!plan_.moves().empty());
        return {back_action(),
                {"undo",
                 "Undo",
                 keep(plan_.moves().size() - 1),
                 Action::Side::Left,
                 look,
                 {platform::control(Key::Z)}},
                low_priority({"restart", "Restart", keep(0), Action::Side::Left, look}),
                {"forwards",
                 "Play Forwards",
                 play,
                 Action::Side::Right,
                 enabled_if(left() == 0, Look::Main),
                 {{Key::Enter}}}};
    }

    Help help() const override {
        return {{"The last move leaves its lines all in one colour. Find such a line, and peel it.",
                 "Peeled cells are hatched, and count as any colour, since they are painted over "
                 "later.",
                 "When nothing is left, play your plan forwards. Peeling costs no stars."},
                {{"Arrows, Space, R, C", "Move the cursor; pick its cell, row or column"},
                 {well_keys_in_words(target().palette()), "The colours"},
                 {"Ctrl+Z, Enter", "Undo; play the plan forwards"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        const Easel::Picks before = easel_.picks();
        const std::optional<paint::Move> move = easel_.draw(
            ui, area, target(), left() > 0,
            {.shown_instead = &target(), .peeled = covered_by(plan_.moves(), target().size())});
        if (easel_.picks() != before) clear_notice();
        if (!move) return;
        const bool fits = accepted(check_peel(*move, plan_.moves(), target()));
        services().sound(fits ? Sound::Move : Sound::Refusal);
        if (!fits) return;
        plan_.add(*move);
        easel_.select({});
    }

    void draw_side(Ui& ui) override {
        heading(ui, "Plan backwards");
        muted_text(
            ui,
            "A line that is all one colour could be the last move. Peel it, and its cells count "
            "as any colour for the moves before it. Peeling costs no stars.");
        heading(ui, "Your plan, from its end");
        if (plan_.moves().empty()) muted_text(ui, "Nothing yet.");
        for (int index = 0; index < std::ssize(plan_.moves()); ++index)
            draw_move(ui, index + 1, plan_.moves()[index], target().palette(), std::nullopt);
    }

private:
    const paint::Board& target() const { return *game_.puzzle().target; }
    std::int64_t length() const { return game_.move_count() + std::ssize(plan_.moves()); }
    std::int64_t left() const {
        return std::ssize(left_to_peel(plan_.moves(), game_.state(), target()));
    }

    Message status() const override {
        if (left() == 0) {
            const paint::Solution* par = coach_.par();
            return {fmt::format("Your plan takes {}{}. Press Play Forwards to watch it.",
                                count_of(length(), "move"),
                                par ? ", " + compare_with_par(static_cast<int>(length()),
                                                              par->length(), par->proven())
                                    : ""),
                    Tone::Good};
        }
        if (const auto prompt = easel_.prompt(target().palette(), "peel")) return {*prompt};
        if (plan_.moves().empty())
            return {
                "Which move came last? Find a line that is all one colour, and pick it and its "
                "colour."};
        return {fmt::format("Hatched cells now count as any colour. {} left to peel.",
                            count_of(left(), "cell is", "cells are"))};
    }

    const PaintGame& game_;
    const Coach& coach_;
    PeelPlan& plan_;
    std::function<void()> play_;
    Easel easel_;
};

}  // namespace

std::unique_ptr<Activity> make_peeler(const Services& services, const PaintGame& game,
                                      const Coach& coach, PeelPlan& plan,
                                      std::function<void()> play) {
    return std::make_unique<Peeler>(services, game, coach, plan, std::move(play));
}

}  // namespace parlour::ui
