#pragma once

#include "engine/replay.hpp"
#include "engine/solve_job.hpp"
#include "view/activity.hpp"
#include "view/next_step.hpp"

namespace parlour::ui {

/// An activity that plays one kind of game. It owns the session, and every change to that goes
/// through here and is told to the log. So resuming, undo, saving and codes are written once.
template <Game G>
class GameView : public Activity {
public:
    GameView(const Services& services, std::string_view kind) : Activity(services), kind_(kind) {}

    void prepare() override {
        if (std::exchange(initialised_, true)) return;
        const SavedGame* current = services().log.current(kind_);
        current ? open(*current, Opening::Play) : first_game();
    }

    void start_if_idle() final {
        prepare();
        if (!game_ && !waiting()) new_game();
    }

    void open(const SavedGame& stored, Opening why) final {
        initialised_ = true;
        const std::optional<typename G::Puzzle> puzzle = decode<G>(stored.code);
        if (!puzzle || G::kind_of(*puzzle) != kind_) return refuse_to_open(why);
        if constexpr (SolvedBeforePlay<G>) {
            wait_for(SolvePuzzle<G>{stored.code},
                     [this, stored, puzzle, why](typename G::PerfectPlay perfect) {
                         install(stored, Session<G>{*puzzle, std::move(perfect)}, why);
                     });
        } else {
            install(stored, Session<G>{*puzzle}, why);
        }
    }

    std::optional<SavedGame> saved() const final {
        return game_ ? std::optional{to_saved_game(*game_, header_)} : std::nullopt;
    }
    std::optional<Stars> stars() const final {
        std::optional<Stars> stars = game_ ? stars_of(*game_) : std::nullopt;
        // Help that came after a win does not change it, even if its moves are undone and redone.
        const SavedGame* stored = services().log.current(kind_);
        if (stars && stored && stored->header.id == header_.id) stars->assisted = stored->assisted;
        return stars;
    }

    std::string subtitle() const override { return header_.name; }
    std::vector<Action> actions() override {
        return {new_game_action(), undo_action(), redo_action()};
    }

protected:
    /// Deals a puzzle, and calls `start` or `open` with it.
    virtual void new_game() = 0;
    /// Where none was saved.
    virtual void first_game() { new_game(); }
    /// A game has been started or opened: time to reset what belongs to the view.
    virtual void on_open() {}
    /// Calls `show_overlay` with a review of the game, if there is such a thing.
    virtual void review() {}

    /// False for a past game that is only being reviewed.
    bool recording() const { return recording_; }
    bool has_game() const { return game_.has_value(); }
    const Session<G>& game() const { return game_.value(); }
    const GameHeader& header() const { return header_; }
    /// Its place on the game's ladder, if it is from there.
    std::optional<int> stage() const {
        return services().games.game_of(kind_)->stage_of(header_.source);
    }
    /// Puts the game's name, if it has one, before the words.
    std::string named(std::string_view words) const {
        return header_.name.empty() ? std::string{words}
                                    : fmt::format("{} · {}", header_.name, words);
    }

    void start(const typename G::Puzzle& puzzle, GameHeader header = {}) {
        open(unplayed<G>(puzzle, std::move(header)), Opening::Deal);
    }
    /// For a job that deals a puzzle.
    void start_dealt(const auto& request) {
        wait_for(request, [this](const SavedGame& dealt) { open(dealt, Opening::Deal); });
    }
    /// False, with the reason on the message line, if the rules refuse it.
    bool play(const typename G::Move& move) {
        const bool made = accepted(game_->play(move));
        services().sound(made ? Sound::Move : Sound::Refusal);
        if (!made) return false;
        if (answer_seen_) game_->set_assisted();
        record();
        if (game_->outcome() == Outcome::Won) celebrate();
        return true;
    }

    void give_up(std::function<void()> move) {
        if (!header_.daily) return services().with_help(move);
        services().confirm(
            {"Give up this daily puzzle?",
             "You will see the answer, and cannot earn three stars on it after that.",
             "Yes, Give Up", "Play On"},
            std::move(move));
    }

    /// Call it on showing the answer. The end of a game does that by itself, unless `shows_answer`
    /// says otherwise.
    void see_answer() {
        if (!std::exchange(answer_seen_, true))
            services().log.record_answer_seen(encode<G>(game_->puzzle()));
    }
    bool answer_seen() const { return answer_seen_; }
    virtual bool shows_answer() const { return true; }

    /// For a game whose rules have no move for giving up. It is stored as lost, and playing on is
    /// another game.
    void concede() {
        set_assisted();
        SavedGame lost = *saved();
        lost.result.outcome = Outcome::GaveUp;
        if (recording_) header_.id = services().log.record(lost);
    }

    /// A button, at Dear ImGui's cursor, to watch the algorithm solve this puzzle.
    void offer_step_through(Ui& ui, const std::function<void()>& show) {
        if (!button(ui, "step-through", "Step Through", small_row)) return;
        const auto reveal = [this, show] {
            see_answer();
            if (game_->playing()) set_assisted();
            show();
        };
        answer_seen_ ? reveal() : give_up(reveal);
    }

    /// Undoes all but that many moves.
    void rewind(int kept) {
        game_->rewind(kept);
        clear_notice();
        record();
    }
    void set_assisted() {
        if (game_->assisted()) return;
        game_->set_assisted();
        record();
    }
    void learn(typename Session<G>::PerfectPlay perfect) {
        game_->learn(std::move(perfect));
        record();
    }
    void rename(std::string name) {
        header_.name = std::move(name);
        record();
    }

    Action new_game_action(Look look = Look::Plain) {
        return {"new",
                "New Game",
                [this] { new_game(); },
                Action::Side::Left,
                look,
                {platform::control(Key::N)},
                Action::Priority::Seldom};
    }
    Action undo_action() {
        return {"undo",
                "Undo",
                [this] { rewind(game_->move_count() - 1); },
                Action::Side::Left,
                enabled_if(game_->can_undo()),
                {platform::control(Key::Z)}};
    }
    Action redo_action() {
        const auto redo = [this] {
            game_->redo();
            clear_notice();
            record();
        };
        return {"redo",
                "Redo",
                redo,
                Action::Side::Left,
                enabled_if(game_->can_redo()),
                {platform::control(Key::Y), {.key = Key::Z, .control = true, .shift = true}},
                Action::Priority::Seldom};
    }
    Action hint_action(std::function<void()> run, Look look) {
        return free_hint_action([this, run = std::move(run)] { services().with_help(run); }, look);
    }

    /// For a game in which hints are a part of play.
    static Action free_hint_action(std::function<void()> run, Look look) {
        return {"hint", "Hint", std::move(run), Action::Side::Right, look, {{Key::H}}};
    }

    /// A card that leads on through whatever the game is a part of, or else to a new game.
    ResultCard card(std::string title, const std::string& detail,
                    std::string again = "Play Again") {
        auto [actions, extra_detail] = next_step_after(services(), *saved());
        if (actions.empty()) actions.push_back({"again", std::move(again), [this] { new_game(); }});
        actions.push_back({"review", "Review", [this] { review(); }});
        return {std::move(title), detail + extra_detail, std::move(actions)};
    }

private:
    /// A stage's or a rated puzzle was made at random, and shares a code only by chance.
    void check_answer_seen(const SavedGame& stored) {
        if (header_.source.collection == rated_collection || stage()) return;
        seen_lookup_ = services().log.if_seen(stored, [this] {
            answer_seen_ = true;
            if (!game_->playing() || game_->assisted()) return;
            set_assisted();
            notify("You have seen this puzzle's answer, so this try earns two stars at most.");
        });
    }

    void install(SavedGame stored, Session<G> fresh, Opening why) {
        // A won game may have been undone since.
        const bool conceded = stored.result.outcome == Outcome::GaveUp;
        if (why == Opening::Review && !conceded)
            stored.cursor = static_cast<int>(std::ranges::count(stored.moves, ' ')) + 1;
        std::optional<Session<G>> replayed = replay(stored, std::move(fresh));
        if (!replayed || (why == Opening::Review && replayed->playing() && !conceded))
            return refuse_to_open(why);
        if (!replayed->playing() && replayed->move_count() == 0)
            return refuse_to_open(
                why,
                "That puzzle is solved before its first move, as a picture with no "
                "paint on it is, so there is nothing to play.");
        close_overlay();
        clear_notice();
        game_ = std::move(replayed);
        header_ = stored.header;
        zoom() = {};
        recording_ = why != Opening::Review;
        answer_seen_ = false;
        seen_lookup_.cancel();
        if (why == Opening::Play) check_answer_seen(stored);
        if (recording_ && header_.id != 0) services().log.resume(stored);
        record();
        on_open();
        if (const auto words = opening_message(services(), *saved())) notify(*words);
        if (why == Opening::Review) review();
    }

    void refuse_to_open(Opening why,
                        std::string reason =
                            "A saved game's moves do not replay, so it was not opened. It is "
                            "still in the database.") {
        services().request(Warn{std::move(reason)});
        if (game_ || why == Opening::Review) return;
        // The game that was under way stays so.
        const SavedGame* current =
            std::exchange(fallback_tried_, true) ? nullptr : services().log.current(kind_);
        current ? open(*current, why) : first_game();
    }

    void record() {
        if (!recording_) return;
        header_.id = services().log.record(to_saved_game(*game_, header_));
        if (!game_->playing() && shows_answer()) see_answer();
    }

    std::string_view kind_;
    std::optional<Session<G>> game_;
    GameHeader header_;
    bool initialised_ = false;
    bool fallback_tried_ = false;
    bool recording_ = false;
    bool answer_seen_ = false;
    platform::Job seen_lookup_;
};

}  // namespace parlour::ui
