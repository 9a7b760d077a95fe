#pragma once

#include "engine/checking.hpp"
#include "view/game_view.hpp"

namespace parlour::ui {

/// This is the base for a game that is won by checking an answer.
template <Game G>
class CheckingView : public GameView<G> {
public:
    using GameView<G>::GameView;
    using Check = typename G::Check;

    std::vector<Action> actions() override {
        const bool playing = this->game().playing();
        Action undo = this->undo_action();
        if (const auto back =
                this->game().can_undo() ? std::nullopt : undo_past_check(this->game())) {
            undo.look = Look::Plain;
            undo.run = [this, back] { this->play(*back); };
        }
        const auto initial_answer = G::current_answer(this->game().states().front());
        const Action clear{
            "clear",
            "Clear",
            [this, initial_answer] { this->play(typename G::Arrange{initial_answer}); },
            Shown::Often,
            enabled_if(playing && G::current_answer(this->game().state()) != initial_answer),
            {{Key::Delete}, {Key::Backspace}}};
        const auto give_up = [this] {
            this->give_up([this] { this->play(typename G::GiveUp{}); });
        };
        return {this->new_game_action(),
                undo,
                this->redo_action(),
                clear,
                this->hint_action([this] { hint(); }),
                {"check",
                 "Check",
                 [this] { check(); },
                 Shown::First,
                 enabled_if(playing, Look::Main),
                 {{Key::Enter}, {Key::C}}},
                this->give_up_action(give_up, enabled_if(playing))};
    }

    std::vector<Score> scores() const override {
        return {counted(this->game().state().checks, "Check"), {"Par", "1 check"}};
    }

protected:
    /// An override must call `show_hint_from` with a job request whose reply is an `ItemHint`.
    virtual void hint() = 0;

    /// Returns whether a check would judge the two states alike.
    virtual bool same_answer(const typename G::State& one, const typename G::State& other) const {
        return G::current_answer(one) == G::current_answer(other);
    }

    void show_hint_from(const auto& request) {
        this->wait_for(request, [this](const ItemHint& hint) {
            this->notify("Hint: " + hint.words);
            hint_ = hint;
        });
    }

    /// Returns the last hint while its text is on the message line, and an empty hint afterwards.
    ItemHint visible_hint() const {
        return this->message().text == "Hint: " + hint_.words ? hint_ : ItemHint{};
    }
    /// Lists the checks so far, the latest first. `draw_check` is passed the state after each
    /// check.
    void draw_checks(Ui& ui,
                     const std::function<void(const typename G::State&)>& draw_check) const {
        const Session<G>& game = this->game();
        heading(ui, "Your checks");
        if (game.state().checks == 0)
            muted_text(ui, game.playing() ? "None yet. Be right on the first check for three stars."
                                          : "None.");
        for (int index = game.move_count(); index-- > 0;) {
            if (std::holds_alternative<Check>(game.moves()[index]))
                draw_check(game.states()[index + 1]);
        }
    }

    bool just_checked() const {
        return this->game().move_count() > 0 &&
               std::holds_alternative<Check>(this->game().moves().back());
    }

private:
    void check() {
        const Session<G>& game = this->game();
        for (int index = 0; index < game.move_count(); ++index) {
            if (std::holds_alternative<Check>(game.moves()[index]) &&
                same_answer(game.states()[index], game.state()))
                return this->notify(
                    "You have checked that already, so it costs no check. It is not the answer "
                    "yet.",
                    Tone::Problem);
        }
        this->play(Check{});
    }

    ItemHint hint_;
};

}  // namespace parlour::ui
