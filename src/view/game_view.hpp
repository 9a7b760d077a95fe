#pragma once

#include "engine/merge.hpp"
#include "engine/replay.hpp"
#include "engine/solve_job.hpp"
#include "view/comparison.hpp"
#include "view/path.hpp"
#include "view/play_view.hpp"

namespace parlour::ui {

/// This activity plays one kind of game. It owns the session and its record, and all that happens
/// in the game goes through here as an entry, so resuming, undo, saving and codes are written once.
template <Game G>
class GameView : public PlayView {
public:
    using PlayView::PlayView;

    /// Follows the kind's current game, which another window, or a printed key, may have changed.
    void prepare() final {
        // A past game is on the stack only to lie under its review.
        if (reviewing_ || (!game_ && !starts_with_no_game())) return close();
        const saves::GameLog& log = services().log;
        if (!game_ || std::exchange(log_revision_, log.revision()) == log.revision()) return;
        const GameRecord* current = log.current(kind());
        if (current && extends(record_, *current)) return;
        if (current) return open(*current, Opening::Play);
        game_.reset();
        play_on(services(), module());
    }

    void start_free_play() final {
        const saves::GameLog& log = services().log;
        const GameRecord* begun = log.current(kind());
        if (!begun || !begun->is_free_play() || (begun->finished() && !begun->dealt()))
            begun = log.half_played(
                [this](const GameRecord& one) { return one.kind == kind() && one.is_free_play(); });
        if (begun) return open(GameRecord{*begun}, Opening::Play);
        game_.reset();
        clear_notice();
        first_game();
    }

    void open(const GameRecord& stored, Opening why) final {
        reviewing_ = why == Opening::Review;
        if (game_ && stored == record_) return services().log.make_current(record_);
        const std::optional<typename G::Puzzle> puzzle = decode<G>(stored.code);
        if (!puzzle || G::kind_of(*puzzle) != kind())
            return services().request(Warn{std::string{unplayable}});
        if constexpr (SolvedBeforePlay<G>) {
            wait_for(SolvePuzzle<G>{stored.code},
                     [this, stored, puzzle, why](typename G::PerfectPlay perfect) {
                         install(stored, Session<G>{*puzzle, std::move(perfect)}, why);
                     });
        } else {
            install(stored, Session<G>{*puzzle}, why);
        }
    }

    const GameRecord* record() const final { return game_ ? &record_ : nullptr; }
    std::optional<Stars> stars() const final {
        return game_ ? stars_of(*game_, record_.entries) : std::nullopt;
    }

    std::string subtitle() const override { return game_name(); }
    std::vector<Action> actions() override {
        return {new_game_action(), undo_action(), redo_action()};
    }

protected:
    /// Deals a puzzle, and calls `start` or `open` with it.
    virtual void new_game() = 0;
    /// Starts Free play, when there is no game of it to resume.
    virtual void first_game() { new_game(); }
    /// Returns true if `first_game` leaves the player to press New Game.
    virtual bool starts_with_no_game() const { return false; }
    /// Runs before the game on screen gives way to another.
    virtual void on_leave() {}
    /// Runs after a game is started or opened, so that the view can reset its own state.
    virtual void on_open() {}
    /// A game that has a review overrides this, and passes the review to `show`. Any other game
    /// is opened, to show how it ended.
    virtual void review() { services().play(record_); }

    /// Returns true for a past game that was opened only to be reviewed.
    bool reviewing() const { return reviewing_; }
    bool has_game() const { return game_.has_value(); }
    const Session<G>& game() const { return game_.value(); }
    const GameHeader& header() const { return record_.header; }
    /// Returns the game's origin if it is of that type, and otherwise null.
    template <class From>
    const From* from() const {
        return game_ ? record_.from<From>() : nullptr;
    }
    bool assisted() const { return record_.result.assisted; }
    std::string game_name() const {
        return !game_ || header().name.empty() ? "Free play" : shown_name(record_);
    }
    /// Returns the game's name, and after it `words` if the player has the switches that they name.
    std::string with_game_name(std::string_view words) const {
        return free_play() ? fmt::format("{} · {}", game_name(), words) : game_name();
    }

    /// Starts a puzzle that was dealt at random.
    void start(const typename G::Puzzle& puzzle, std::string name = {}) {
        open(unplayed<G>(puzzle, {std::move(name), origin::Free{.dealt = true}}), Opening::Play);
    }
    /// Runs a job that deals a puzzle at random, and starts the game that the job returns.
    void deal_and_start(const auto& request) {
        wait_for(request, [this](GameRecord dealt) {
            dealt.header.origin = origin::Free{.dealt = true};
            open(dealt, Opening::Play);
        });
    }
    /// Returns false, and puts the reason on the message line, if the rules refuse the move.
    bool play(const typename G::Move& move) {
        if (needs_another_game()) start_over_from_here();
        const bool made = accepted(game_->play(move));
        services().sound(made ? Sound::Move : Sound::Refusal);
        if (!made) return false;
        if (!assisted() && answer_seen()) record_.entries.push_back({Act::Helped});
        add(entry_of<G>(move));
        if (game_->outcome() == Outcome::Won) celebrate();
        return true;
    }

    /// Asks first, and then calls `move`.
    void give_up(std::function<void()> move) {
        ask_before_answer("Give up this puzzle?", "Yes, Give Up", std::move(move));
    }

    /// Records a hint or judging. Only the first of each can change a result.
    void take_help(Act help) {
        if (needs_another_game()) start_over_from_here();
        if (!has_act(record_.entries, help)) add({help});
    }
    bool answer_seen() const { return services().log.answer_seen(record_); }
    /// Call this on showing the answer.
    void see_answer() {
        if (!answer_seen() || (!record_.finished() && !assisted())) add({Act::Answer});
    }
    /// Ends a game whose rules have no move for giving up.
    void end_as_given_up() {
        if (!record_.finished()) add({Act::GiveUp});
    }

    /// Draws a button, at Dear ImGui's cursor, for watching the algorithm solve this puzzle.
    /// Outside Free play it waits until the game is over.
    void offer_step_through(Ui& ui, const std::function<void()>& step_through) {
        if (!free_play() && !record_.finished()) return;
        if (!button(ui, "step-through", "Step Through")) return;
        const auto reveal = [this, step_through] {
            see_answer();
            step_through();
        };
        answer_seen() ? reveal() : ask_before_answer("See the answer?", "Show Me", reveal);
    }

    /// Undoes all but the first `kept` moves, as far as the rules allow.
    void rewind(int kept) {
        clear_notice();
        while (game_->move_count() > kept && game_->can_undo()) {
            game_->undo();
            add_entry(record_, {Act::Undo}, *game_);
        }
        store();
    }
    /// Returns a new game of this puzzle, which starts with this game's first moves.
    GameRecord game_from_move(int kept) const {
        GameRecord next = another_try_at(record_);
        for (const typename G::Move& move : game_->moves().first(kept))
            next.entries.push_back(entry_of<G>(move));
        return kept > 0 && std::ranges::any_of(record_.entries, is_help, &Entry::act) ? helped(next)
                                                                                      : next;
    }
    /// Takes what a solver has found out about the puzzle's best play. A win that was waiting for
    /// that now gets its stars.
    void learn(typename Session<G>::PerfectPlay perfect) {
        if (!game_) return;
        game_->set_perfect_play(perfect);
        if (record_.result.outcome != Outcome::Won || record_.result.stars > 0) return;
        const std::span<const Entry> entries = until_end(record_.entries);
        record_.result = result_of(replay(entries, fresh_session()).value(), entries);
        services().log.record(record_);
    }
    void rename(std::string name) {
        record_.header.name = std::move(name);
        store();
    }

    /// Only Free play has the button. On a level, the key goes on to the next.
    Action new_game_action(Look look = Look::Plain) {
        return {"new",
                "New Game",
                [this] { level() ? play_level_after(services(), module(), *level()) : new_game(); },
                free_play() ? Shown::Seldom : Shown::Never,
                look,
                {platform::control(Key::N)}};
    }

    Action undo_action() {
        return {"undo",
                "Undo",
                [this] { rewind(game_->move_count() - 1); },
                Shown::Often,
                enabled_if(game_->can_undo()),
                {platform::control(Key::Z)}};
    }

    Action redo_action() {
        const auto redo = [this] {
            game_->redo();
            clear_notice();
            add({Act::Redo});
        };
        return {"redo",
                "Redo",
                redo,
                Shown::Seldom,
                enabled_if(game_->can_redo()),
                {platform::control(Key::Y), {.key = Key::Z, .control = true, .shift = true}}};
    }

    /// Makes the Hint action. A guided level has no button for it, since it points the way anyhow.
    Action hint_action(std::function<void()> run) {
        return {"hint",
                "Hint",
                [this, run = std::move(run)] { with_hint(run); },
                guided() ? Shown::Never : Shown::First,
                enabled_if(game_->playing()),
                {{Key::H}}};
    }

    /// Records a hint and then calls `run`, after asking if the player may not know the cost.
    void with_hint(const std::function<void()>& run) {
        const auto hint = [this, run] {
            take_help(Act::Hint);
            run();
        };
        if (!from<origin::Rated>() || assisted())
            return services().with_assistance(hint_question(), hint);
        services().confirm(
            {"Take a hint?", "A hint counts as a loss for your rating.", "Go Ahead", "Not Yet"},
            hint);
    }

    /// Give Up is never on the bar, where a thumb that was meant for Hint could find it.
    static Action give_up_action(std::function<void()> run, Look look,
                                 std::string label = "Give Up") {
        return {"give-up", std::move(label), std::move(run), Shown::Aside, look};
    }

    /// Makes a result card whose main action goes on through the set, day or path that the
    /// game belongs to, or else starts a new game.
    ResultCard make_result_card(std::string title, const std::string& detail,
                                std::string again = "Play Again") {
        auto [actions, extra_detail] = next_step_after(services(), record_);
        if (actions.empty()) actions.push_back({"again", std::move(again), [this] { new_game(); }});
        actions.push_back({"review", "Review", [this] { review(); }});
        return {std::move(title), detail + extra_detail, std::move(actions)};
    }

    /// Offers another try at a puzzle whose best answer is still to be found.
    void offer_another_try(ResultCard& card, std::string label) {
        std::erase_if(card.actions,
                      [](const Action& action) { return action.label == "Play Again"; });
        card.actions.insert(card.actions.begin() + 1, {"for-par", std::move(label),
                                                       [this] { services().play_again(record_); }});
    }

    /// Calls `open_review`, after asking if the player may not know that it gives the answer away.
    void after_review_question(const std::function<void()>& open_review) {
        answer_seen() || reviewing_ ? open_review()
                                    : services().with_assistance(review_question(), open_review);
    }

    /// Draws a small picture of a game after its first moves, for a comparison.
    virtual void draw_position(Ui& /*ui*/, Rect /*area*/, const Session<G>& /*shown*/,
                               int /*made*/) const {}

    struct FriendsGame {
        SharedGame shared;
        Session<G> game;
    };

    /// Replays the game of this puzzle that a friend sent, if there is one.
    std::optional<FriendsGame> friends_game() const {
        if (friends_code().empty()) return std::nullopt;
        Result<SharedGame> shared = read_shared_game(friends_code(), services().games);
        if (!shared || shared->game.code != record_.code) return std::nullopt;
        std::optional<Session<G>> played = replay(shared->game.entries, fresh_session());
        if (!played) return std::nullopt;
        shared->game.result = result_of(*played, shared->game.entries);
        return FriendsGame{std::move(*shared), std::move(*played)};
    }

private:
    Session<G> fresh_session() const { return {game_->puzzle(), game_->perfect()}; }

    std::optional<SharedGame> from_friend() const final {
        std::optional<FriendsGame> theirs = friends_game();
        return theirs ? std::optional{std::move(theirs->shared)} : std::nullopt;
    }

    void compare() final {
        const FriendsGame theirs = friends_game().value();
        const GameResult& result = theirs.shared.game.result;
        const bool reveals = result.outcome == Outcome::Won &&
                             services().games.find_kind(kind())->shows_answer(result);
        const std::array games{replay(until_end(record_.entries), fresh_session()).value(),
                               theirs.game};
        const auto open_comparison = [this, reveals, games, shared = theirs.shared] {
            if (reveals) see_answer();
            show(make_comparison(
                services(), record_, shared, [this, games](Ui& ui, Rect area, Side side, int made) {
                    draw_position(ui, area, games.at(static_cast<std::size_t>(side)), made);
                }));
        };
        reveals && !answer_seen()
            ? services().with_assistance(comparison_question(), open_comparison)
            : open_comparison();
    }

    void ask_before_answer(std::string_view question, std::string_view yes,
                           std::function<void()> reveal) {
        services().confirm(
            {question,
             from<origin::Rated>()
                 ? "You will see the answer, and that counts as a loss for your rating."
                 : "You will see the answer, and cannot earn three stars on it after that.",
             yes, "Play On"},
            std::move(reveal));
    }

    void add(Entry entry) {
        add_entry(record_, std::move(entry), *game_);
        store();
    }

    /// A game is scored once, so playing on from a finished picture is another game. So is starting
    /// a level from its first move, once the answer that assisted it has expired.
    bool needs_another_game() const {
        if (record_.finished()) return game_->playing();
        return game_->move_count() == 0 && help_has_expired(record_, services().host.today());
    }

    void start_over_from_here() {
        record_ = game_from_move(game_->move_count());
        game_ = replay(record_.entries, fresh_session()).value();
        record_.result = result_of(*game_, record_.entries);
        store();
    }

    void store() {
        services().log.record(record_);
        if (!reviewing_) services().log.make_current(record_);
    }

    void install(GameRecord stored, Session<G> fresh, Opening why) {
        // A review shows the game as it ended, though moves may have been undone since.
        std::optional<Session<G>> replayed =
            replay(why == Opening::Review ? until_end(stored.entries) : std::span{stored.entries},
                   std::move(fresh));
        if (!replayed) {
            services().request(Warn{std::string{unplayable}});
            if (why == Opening::Play) open({{stored.header.name}, stored.kind, stored.code}, why);
            return;
        }
        if (!replayed->playing() && replayed->move_count() == 0)
            return services().request(
                Warn{"That puzzle is solved before its first move, as a picture with "
                     "no paint on it is, so there is nothing to play."});
        if (game_ && !record_.same_game_as(stored)) on_leave();
        clear_notice();
        game_ = std::move(replayed);
        record_ = std::move(stored);
        zoom() = {};
        if (record_.header.id == 0) {
            record_.result = result_of(*game_, record_.entries);
            store();
        } else if (!reviewing_) {
            services().log.make_current(record_);
        }
        on_open();
        if (const auto words = opening_message(services(), record_)) notify(*words);
        if (reviewing_) return review();
        if (record_.finished() || assisted()) return;
        fetching_ = services().log.fetch(record_.code, [this] {
            if (game_ && !record_.finished() && !assisted() && answer_seen())
                notify("You have seen this puzzle's answer, so this try earns two stars at most.");
        });
    }

    static constexpr std::string_view unplayable =
        "A saved game's moves do not replay, so it was not opened. It is still in the database.";

    std::optional<Session<G>> game_;
    GameRecord record_;
    int log_revision_ = 0;  ///< The log was last compared with the record at this revision.
    bool reviewing_ = false;
    platform::Job fetching_;
};

}  // namespace parlour::ui
