#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/rating.hpp"
#include "games/saved_game.hpp"
#include "games/session.hpp"
#include "picture/picture.hpp"
#include "ui/kit/dialog.hpp"

namespace parlour::ui {

enum class Tone { Plain, Good, Problem };

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
};

struct Score {
    std::string label;
    std::string value;
};

/// A button under the board, and its keys.
struct Action {
    /// Starting and undoing go on the left; playing and getting help on the right.
    enum class Side { Left, Right };

    std::string label;
    std::function<void()> run;
    Side side = Side::Left;
    Look look = Look::Plain;
    std::vector<KeyPress> keys;
};

struct ResultCard {
    std::optional<Rating> rating;  ///< None after giving up.
    std::string title;
    std::string detail;
    std::vector<Action> actions;  ///< The first is the main one.
    /// Room under the detail for a picture.
    float picture_height = 0;
    std::function<void(Ui&, Rect)> draw_picture;
};

struct KeyHelp {
    std::string_view keys;
    std::string_view does;
};

struct Help {
    std::array<std::string_view, 3> rules;
    std::vector<KeyHelp> keys;
    /// Whether the rules of a first visit come with the switch for symbols.
    bool offers_symbols = false;
};

/// One way to play a game. The shell draws the frame that all games share from what the activity
/// says; the activity draws its board and its side column, and turns input into moves.
class Activity {
public:
    virtual ~Activity() = default;

    /// This activity, or the one that is open over it.
    Activity& front() { return overlay_ && !overlay_->closed_ ? overlay_->front() : *this; }

    virtual std::string subtitle() const = 0;
    virtual std::vector<Score> scores() const = 0;
    virtual std::vector<Action> actions() = 0;
    virtual std::optional<ResultCard> result() { return std::nullopt; }
    virtual Help help() const = 0;
    Message message() const { return notice_ ? *notice_ : status(); }

    virtual void draw_board(Ui& ui, Rect area) = 0;
    /// Cuts what it draws from the top of the column, which scrolls if it must.
    virtual void draw_side(Ui& ui, Rect& column) = 0;

    /// A notice replaces the status until the player's next step.
    void notify(std::string text, Tone tone = Tone::Plain) {
        notice_ = Message{std::move(text), tone};
    }

    struct Pending {
        Question question;
        std::function<void()> on_yes;
    };
    std::optional<Pending> take_question() { return std::exchange(pending_, std::nullopt); }

    /// The game as it should be stored, if there is one.
    virtual std::optional<SavedGame> save() const { return std::nullopt; }
    /// The code that gives a friend this puzzle.
    virtual std::optional<std::string> code() const {
        const std::optional<SavedGame> saved = save();
        return saved ? std::optional{saved->code} : std::nullopt;
    }
    /// Takes a picture to work on. False if it is not an editor.
    virtual bool edit(const picture::Picture& /*picture*/) { return false; }
    /// Opens its list of puzzles. False if it has none.
    virtual bool browse() { return false; }
    bool load(const SavedGame& game) {
        if (!restore(game)) return false;
        origin_ = game.origin;
        clear_notice();
        if (overlay_) overlay_->close();
        return true;
    }
    /// Opens the review of the game, if it has one.
    virtual void review() {}

protected:
    /// The message that follows from the state of the game.
    virtual Message status() const = 0;

    /// Takes up a stored game. False, with nothing changed, if it is not this activity's sort or
    /// its moves do not replay.
    virtual bool restore(const SavedGame& /*game*/) { return false; }
    /// Call it for each new game, which makes it a game of its own in the store.
    void begin_game(std::string name = {}) {
        origin_ = Origin::fresh(std::move(name));
        clear_notice();
    }
    const Origin& origin() const { return origin_; }
    /// Has the shell put the question, and goes on only after a yes.
    void ask_first(Question question, std::function<void()> then) {
        pending_ = Pending{std::move(question), std::move(then)};
    }
    void give_up_by(std::function<void()> move) {
        if (!origin_.daily) return move();
        ask_first({"Give up this daily puzzle?",
                   "There is one a day, and it cannot be tried again.", "Yes, Give Up", "Play On"},
                  std::move(move));
    }
    void clear_notice() { notice_.reset(); }
    /// Shows the reason if a step was refused. True if it was not.
    template <class T>
    bool accepted(const Result<T>& step) {
        clear_notice();
        if (!step) notify(step.error().message, Tone::Problem);
        return step.has_value();
    }

    /// Puts another activity, such as a review, in this one's place until it closes itself.
    void open(std::unique_ptr<Activity> overlay) { overlay_ = std::move(overlay); }
    void close() { closed_ = true; }

    Action back_action() {
        return {"Back", [this] { close(); }, Action::Side::Left, Look::Plain, {{Key::Escape}}};
    }
    static Action new_game_action(std::function<void()> run, Look look = Look::Plain) {
        return {"New Game", std::move(run), Action::Side::Left, look, {platform::control(Key::N)}};
    }
    static Action hint_action(std::function<void()> run, Look look) {
        return {"Hint", std::move(run), Action::Side::Right, look, {{Key::H}}};
    }
    template <Game G>
    Action undo_action(Session<G>& session) {
        const auto undo = [this, &session] {
            session.undo();
            clear_notice();
        };
        return {"Undo",
                undo,
                Action::Side::Left,
                session.can_undo() ? Look::Plain : Look::Disabled,
                {platform::control(Key::Z)}};
    }
    template <Game G>
    Action redo_action(Session<G>& session) {
        const auto redo = [this, &session] {
            session.redo();
            clear_notice();
        };
        return {"Redo",
                redo,
                Action::Side::Left,
                session.can_redo() ? Look::Plain : Look::Disabled,
                {platform::control(Key::Y), {.key = Key::Z, .control = true, .shift = true}}};
    }
    /// The standing of a puzzle that is won by checking an answer.
    static SavedGame with_checks(SavedGame saved, int checks) {
        saved.standing.measure = checks;
        saved.standing.par = 1;
        if (saved.standing.outcome == Outcome::Won)
            saved.standing.stars = Rating{grade_by_checks(checks), saved.assisted}.stars();
        return saved;
    }
    /// The actions of a puzzle that is won by checking an answer. A hint marks it as assisted.
    template <class Check, class GiveUp, Game G>
    std::vector<Action> checking_actions(Session<G>& session, std::function<void()> new_game,
                                         const std::function<std::string()>& hint) {
        const auto give_hint = [this, &session, hint] {
            session.mark_assisted();
            notify("Hint: " + hint());
        };
        const auto look = [&](Look while_playing) {
            return session.playing() ? while_playing : Look::Disabled;
        };
        return {new_game_action(std::move(new_game)),
                undo_action(session),
                redo_action(session),
                {"Check",
                 [this, &session] { accepted(session.play(Check{})); },
                 Action::Side::Right,
                 look(Look::Main),
                 {{Key::Enter}}},
                hint_action(give_hint, look(Look::Plain)),
                {"Give Up",
                 [this, &session] {
                     give_up_by([this, &session] { accepted(session.play(GiveUp{})); });
                 },
                 Action::Side::Right, look(Look::Plain)}};
    }

private:
    Origin origin_ = Origin::fresh();
    std::optional<Message> notice_;
    std::optional<Pending> pending_;
    /// Kept after it closes, since it closes from inside its own code.
    std::unique_ptr<Activity> overlay_;
    bool closed_ = false;
};

}  // namespace parlour::ui
