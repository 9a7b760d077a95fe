#pragma once

#include "view/game_view.hpp"

namespace parlour::ui {

/// A game that is won by checking an answer, with the rules' moves for that and for giving up.
template <Game G, class Check, class GiveUp>
class CheckingView : public GameView<G> {
public:
    using GameView<G>::GameView;

    std::vector<Action> actions() override {
        const bool playing = this->game().playing();
        std::vector<Action> actions = GameView<G>::actions();
        const auto give_up = [this] { this->give_up([this] { this->play(GiveUp{}); }); };
        actions.insert(
            actions.end(),
            {{"check",
              "Check",
              [this] { this->play(Check{}); },
              Action::Side::Right,
              enabled_if(playing, Look::Main),
              {{Key::Enter}, {Key::C}}},
             this->hint_action([this] { hint(); }, enabled_if(playing)),
             seldom({"give-up", "Give Up", give_up, Action::Side::Right, enabled_if(playing)})});
        return actions;
    }

protected:
    /// Calls `hint_from` with a job that finds the words.
    virtual void hint() = 0;

    void hint_from(const auto& request) {
        this->mark_assisted();
        this->wait_for(request,
                       [this](const std::string& words) { this->notify("Hint: " + words); });
    }
    /// Lists the checks so far, the latest first. `draw_one` is given the state after each.
    void draw_checks(Ui& ui, const std::function<void(const typename G::State&)>& draw_one) const {
        const Session<G>& game = this->game();
        heading(ui, "Your checks");
        if (game.state().checks == 0)
            remark(ui, game.playing() ? "None yet. Be right on the first check for three stars."
                                      : "None.");
        for (int index = game.move_count(); index-- > 0;) {
            if (std::holds_alternative<Check>(game.moves()[index]))
                draw_one(game.states()[index + 1]);
        }
    }

    bool just_checked() const {
        return this->game().move_count() > 0 &&
               std::holds_alternative<Check>(this->game().moves().back());
    }
};

}  // namespace parlour::ui
