#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/random.hpp"
#include "engine/notebook.hpp"
#include "engine/replay.hpp"

namespace parlour {

/// An attempt is one of a student's tries at a puzzle, as it is handed in: its entries, unstamped.
using Attempt = std::vector<Entry>;

/// A judgement is the outcome of replaying one attempt.
struct Judgement {
    GameResult result;
    /// Each sentence is identical for all students who made that mistake, so reports can group
    /// them.
    std::vector<std::string> diagnoses;
};

/// A command prints an answer either as the lines of text or as the JSON object.
struct WrittenAnswer {
    std::string text;
    Json::Object json;
};

/// An exercise is one puzzle of any game, as a teacher uses it. Only `task` is quick enough to call
/// while drawing a frame.
class Exercise {
public:
    virtual ~Exercise() = default;

    virtual GameRecord fresh_game() const = 0;
    /// Returns a sentence that sets the task and gives nothing away.
    virtual std::string task() const = 0;

    /// An exercise that is slow to solve keeps its answer in the notebook, which must outlive it.
    /// `name` is what to call the puzzle meanwhile.
    virtual void use(Notebook& /*notebook*/, const std::string& /*name*/) {}

    /// Returns true for a sort of puzzle that a teacher may have drawn. Its code does not say, so
    /// it varies only if it is known to have been dealt, or if the teacher asks.
    virtual bool may_be_drawn() const { return false; }
    /// Returns false if `variant` cannot make others like it.
    virtual bool can_vary() { return true; }
    /// Returns another puzzle of the same kind, size and par. Once released, the variant for a
    /// given seed must never change.
    virtual std::unique_ptr<Exercise> variant(Random random) = 0;

    /// Returns nullopt if the rules refuse a move.
    virtual std::optional<Judgement> judge(const Attempt& attempt) = 0;

    virtual WrittenAnswer answer() = 0;
    /// `worksheet` and `answer_key` return HTML that is legible in black and white.
    virtual std::string worksheet() = 0;
    virtual std::string answer_key() = 0;
};

/// Implements the part of an exercise that follows from its game's rules.
template <Game G>
class ExerciseOf : public Exercise {
public:
    explicit ExerciseOf(typename G::Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

    GameRecord fresh_game() const final { return unplayed<G>(puzzle_); }

    std::optional<Judgement> judge(const Attempt& attempt) final {
        // Nothing counts after giving up, though the rules would let a picture go on.
        const auto given_up = std::ranges::find(attempt, Act::GiveUp, &Entry::act);
        if (has_act(attempt, Act::End) || attempt.end() - given_up > 1) return std::nullopt;
        std::optional<Session<G>> game = replay(attempt, start());
        if (!game) return std::nullopt;
        if (game->outcome() == Outcome::Won) add_par(*game);
        Judgement judgement{result_of(*game, attempt)};
        if (game->outcome() != Outcome::Won || G::assess(*game).grade != Grade::Perfect)
            judgement.diagnoses = diagnose(*game);
        return judgement;
    }

protected:
    const typename G::Puzzle& puzzle() const { return puzzle_; }

    /// Returns a cached game that has no moves.
    const Session<G>& start() {
        if (!start_) start_.emplace(puzzle_);
        return *start_;
    }
    /// Rules that can be played without perfect play are given it here, and only for a win.
    virtual void add_par(Session<G>& /*won*/) {}

    /// `judge` calls this for any game that is not a perfect win, even an unfinished game.
    virtual std::vector<std::string> diagnose(const Session<G>& game) = 0;

private:
    typename G::Puzzle puzzle_;
    std::optional<Session<G>> start_;
};

/// Returns a random number that differs from `number` by at most `number / 4 + 2`, and is at least
/// 1.
inline std::int64_t number_near(std::int64_t number, Random& random) {
    const std::int64_t reach = number / 4 + 2;
    return std::max<std::int64_t>(
        1, number - reach + static_cast<std::int64_t>(random.next() % (2 * reach + 1)));
}

}  // namespace parlour
