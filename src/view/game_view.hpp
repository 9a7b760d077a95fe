#pragma once

#include "engine/replay.hpp"
#include "engine/solve_job.hpp"
#include "view/activity.hpp"
#include "view/next_step.hpp"

namespace parlour::ui {

/// This activity plays one kind of game. It owns the session, and every change to the session goes
/// through here and is recorded in the log, so resuming, undo, saving and codes are written once.
template <Game G>
class GameView : public Activity {
public:
    GameView(const Services& services, std::string_view kind) : Activity(services), kind_(kind) {}

    void prepare() override {
        if (std::exchange(initialised_, true)) return;
        const GameRecord* current = services().log.current(kind_);
        current ? open(*current, Opening::Play) : first_game();
    }

    void start_if_idle() final {
        prepare();
        if (!game_ && !waiting()) new_game();
    }

    void open(const GameRecord& stored, Opening why) final {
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

    std::optional<GameRecord> saved() const final {
        return game_ ? std::optional{to_saved_game(*game_, header_)} : std::nullopt;
    }
    std::optional<Stars> stars() const final {
        std::optional<Stars> stars = game_ ? stars_of(*game_) : std::nullopt;
        // Help taken after a win does not change its stars, even if moves are undone and redone.
        const GameRecord* stored = services().log.current(kind_);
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
    /// Starts the game to show when there is no saved game to resume.
    virtual void first_game() { new_game(); }
    /// Runs after a game is started or opened, so that the view can reset its own state.
    virtual void on_open() {}
    /// A game that has a review overrides this, and passes the review to `show_overlay`.
    virtual void review() {}

    /// Returns false for a past game that is only being reviewed.
    bool recording() const { return recording_; }
    bool has_game() const { return game_.has_value(); }
    const Session<G>& game() const { return game_.value(); }
    const GameHeader& header() const { return header_; }
    /// Returns the puzzle's index on the game's ladder, or nullopt if it is not from the ladder.
    std::optional<int> stage() const {
        return services().games.game_of(kind_)->stage_of(header_.source);
    }
    /// Prefixes `words` with the game's name, if it has one.
    std::string with_game_name(std::string_view words) const {
        return header_.name.empty() ? std::string{words}
                                    : fmt::format("{} · {}", header_.name, words);
    }

    void start(const typename G::Puzzle& puzzle, GameHeader header = {}) {
        open(unplayed<G>(puzzle, std::move(header)), Opening::Deal);
    }
    /// Runs a job that deals a puzzle, and opens the game that the job returns.
    void deal_and_start(const auto& request) {
        wait_for(request, [this](const GameRecord& dealt) { open(dealt, Opening::Deal); });
    }
    /// Returns false, and puts the reason on the message line, if the rules refuse the move.
    bool play(const typename G::Move& move) {
        const bool made = accepted(game_->play(move));
        services().sound(made ? Sound::Move : Sound::Refusal);
        if (!made) return false;
        if (answer_seen_) game_->set_assisted();
        record();
        if (game_->outcome() == Outcome::Won) celebrate();
        return true;
    }

    /// Calls `move`, but asks first if the puzzle is a daily one or the player has never taken
    /// help.
    void give_up(std::function<void()> move) {
        if (!header_.daily) return services().with_assistance(move);
        services().confirm(
            {"Give up this daily puzzle?",
             "You will see the answer, and cannot earn three stars on it after that.",
             "Yes, Give Up", "Play On"},
            std::move(move));
    }

    /// Call this on showing the answer. The end of a game calls it too, unless `shows_answer`
    /// returns false.
    void record_answer_seen() {
        if (!std::exchange(answer_seen_, true))
            services().log.record_answer_seen(encode<G>(game_->puzzle()));
    }
    bool answer_seen() const { return answer_seen_; }
    virtual bool shows_answer() const { return true; }

    /// Gives up a game whose rules have no move for that. The game is stored as lost, and playing
    /// on counts as another game.
    void concede() {
        set_assisted();
        GameRecord lost = *saved();
        lost.result.outcome = Outcome::GaveUp;
        if (recording_) header_.id = services().log.record(lost);
    }

    /// Draws a button, at Dear ImGui's cursor, for watching the algorithm solve this puzzle.
    void offer_step_through(Ui& ui, const std::function<void()>& show) {
        if (!button(ui, "step-through", "Step Through", small_row)) return;
        const auto reveal = [this, show] {
            record_answer_seen();
            if (game_->playing()) set_assisted();
            show();
        };
        answer_seen_ ? reveal() : give_up(reveal);
    }

    /// Undoes all but the first `kept` moves.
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
    /// Stores what a solver has found out about the puzzle's best play.
    void learn(typename Session<G>::PerfectPlay perfect) {
        game_->set_perfect_play(std::move(perfect));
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
        return free_hint_action([this, run = std::move(run)] { services().with_assistance(run); },
                                look);
    }

    /// Makes a Hint action that costs no star, for a game in which hints are a part of play.
    static Action free_hint_action(std::function<void()> run, Look look) {
        return {"hint", "Hint", std::move(run), Action::Side::Right, look, {{Key::H}}};
    }

    /// Makes a result card whose main action goes on through the set, ladder or practice that the
    /// game belongs to, or else starts a new game.
    ResultCard make_result_card(std::string title, const std::string& detail,
                                std::string again = "Play Again") {
        auto [actions, extra_detail] = next_step_after(services(), *saved());
        if (actions.empty()) actions.push_back({"again", std::move(again), [this] { new_game(); }});
        actions.push_back({"review", "Review", [this] { review(); }});
        return {std::move(title), detail + extra_detail, std::move(actions)};
    }

private:
    /// Makes the game assisted if its answer has been seen before. A stage or a rated puzzle is
    /// exempt, because it was dealt at random and repeats a code only by chance.
    void check_answer_seen(const GameRecord& stored) {
        if (header_.source.collection == rated_collection || stage()) return;
        seen_lookup_ = services().log.if_answer_seen(stored, [this] {
            answer_seen_ = true;
            if (!game_->playing() || game_->assisted()) return;
            set_assisted();
            notify("You have seen this puzzle's answer, so this try earns two stars at most.");
        });
    }

    void install(GameRecord stored, Session<G> fresh, Opening why) {
        // A review replays every move, since the player may have undone some after winning.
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
        // Fall back to the game in progress, but only once, since it may be refused too.
        const GameRecord* current =
            std::exchange(fallback_tried_, true) ? nullptr : services().log.current(kind_);
        current ? open(*current, why) : first_game();
    }

    void record() {
        if (!recording_) return;
        header_.id = services().log.record(to_saved_game(*game_, header_));
        if (!game_->playing() && shows_answer()) record_answer_seen();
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
