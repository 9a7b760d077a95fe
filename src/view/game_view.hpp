#pragma once

#include "engine/replay.hpp"
#include "engine/solve_job.hpp"
#include "view/activity.hpp"

namespace parlour::ui {

/// An activity that plays one kind of game. It owns the session, and every change to that goes
/// through here and is told to the log. So resuming, undo, saving and codes are written once.
template <Game G>
class GameView : public Activity {
public:
    GameView(const Services& services, std::string_view kind) : Activity(services), kind_(kind) {}

    void prepare() override {
        if (std::exchange(begun_, true)) return;
        const SavedGame* current = services().log.current(kind_);
        current ? open(*current, Opening::Play) : first_game();
    }

    void get_under_way() final {
        prepare();
        if (!game_ && !waiting()) new_game();
    }

    void open(const SavedGame& stored, Opening why) final {
        begun_ = true;
        const std::optional<typename G::Puzzle> puzzle = decode<G>(stored.code);
        if (!puzzle || G::kind_of(*puzzle) != kind_) return refuse(why);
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
        return game_ ? std::optional{write_down(*game_, header_)} : std::nullopt;
    }
    std::optional<Rating> rating() const final { return game_ ? rating_of(*game_) : std::nullopt; }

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

    bool has_game() const { return game_.has_value(); }
    const Session<G>& game() const { return game_.value(); }
    const GameHeader& header() const { return header_; }
    /// Puts the game's name, if it has one, before the words.
    std::string named(std::string_view words) const {
        return header_.name.empty() ? std::string{words}
                                    : fmt::format("{} · {}", header_.name, words);
    }

    void start(const typename G::Puzzle& puzzle, GameHeader header = {}) {
        open(unplayed<G>(puzzle, std::move(header)), Opening::Play);
    }
    /// For a job that deals a puzzle.
    void start_dealt(const auto& request) {
        wait_for(request, [this](const SavedGame& dealt) { open(dealt, Opening::Play); });
    }
    /// False, with the reason on the message line, if the rules refuse it.
    bool play(const typename G::Move& move) {
        if (!accepted(game_->play(move))) return false;
        record();
        return true;
    }
    void give_up(std::function<void()> move) {
        if (!header_.daily) return move();
        services().ask_first(
            {"Give up this daily puzzle?", "There is one a day, and it cannot be tried again.",
             "Yes, Give Up", "Play On"},
            std::move(move));
    }
    /// Undoes all but that many moves.
    void rewind(int kept) {
        game_->rewind(kept);
        clear_notice();
        record();
    }
    void mark_assisted() {
        if (game_->assisted()) return;
        game_->mark_assisted();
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
                Action::Need::Seldom};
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
                Action::Need::Seldom};
    }
    static Action hint_action(std::function<void()> run, Look look) {
        return {"hint", "Hint", std::move(run), Action::Side::Right, look, {{Key::H}}};
    }
    /// For a result card.
    std::vector<Action> again_or_review(std::string again = "Play Again") {
        return {{"again", std::move(again), [this] { new_game(); }},
                {"review", "Review", [this] { review(); }}};
    }

private:
    void install(SavedGame stored, Session<G> fresh, Opening why) {
        // A won game may have been undone since.
        if (why == Opening::Review)
            stored.cursor = static_cast<int>(std::ranges::count(stored.moves, ' ')) + 1;
        std::optional<Session<G>> replayed = replay(stored, std::move(fresh));
        if (!replayed || (why == Opening::Review && replayed->playing())) return refuse(why);
        if (!replayed->playing() && replayed->move_count() == 0)
            return refuse(why,
                          "That puzzle is solved before its first move, as a picture with no "
                          "paint on it is, so there is nothing to play.");
        close_overlay();
        clear_notice();
        game_ = std::move(replayed);
        header_ = stored.header;
        zoom() = {};
        recording_ = why == Opening::Play;
        if (recording_ && header_.id != 0) services().log.resume(stored);
        record();
        on_open();
        if (why == Opening::Review) review();
    }

    void refuse(Opening why, std::string reason =
                                 "A saved game's moves do not replay, so it was not opened. It is "
                                 "still in the database.") {
        services().request(Warn{std::move(reason)});
        if (game_ || why != Opening::Play) return;
        // The game that was under way stays so.
        const SavedGame* current =
            std::exchange(refused_, true) ? nullptr : services().log.current(kind_);
        current ? open(*current, why) : first_game();
    }

    void record() {
        if (recording_) header_.id = services().log.record(write_down(*game_, header_));
    }

    std::string_view kind_;
    std::optional<Session<G>> game_;
    GameHeader header_;
    bool begun_ = false;
    bool refused_ = false;
    bool recording_ = false;
};

}  // namespace parlour::ui
