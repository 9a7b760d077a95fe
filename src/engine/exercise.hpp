#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/random.hpp"
#include "engine/replay.hpp"

namespace parlour {

/// One try at a puzzle, as a student hands it in.
struct Attempt {
    std::string moves;
    bool assisted = false;  ///< No replay can show this, so it is taken on trust.

    bool operator==(const Attempt&) const = default;
};

struct Judgement {
    GameResult result;
    bool shows_answer = false;
    /// What went wrong, in words that are the same for all who did the same.
    std::vector<std::string> slips;
};

/// What `parlour solve` prints: lines of text, or the fields of a JSON object.
struct WrittenAnswer {
    std::string text;
    Json::Object json;
};

/// One puzzle of any game, as a teacher uses it. Only `task` is quick enough for a frame.
class Exercise {
public:
    virtual ~Exercise() = default;

    virtual SavedGame fresh_game() const = 0;
    /// A sentence that gives nothing away.
    virtual std::string task() const = 0;

    /// False for one that is itself the point, such as a level.
    virtual bool can_vary() { return true; }
    /// Another of the same kind, size and par. Once released, what a seed gives never changes.
    virtual std::unique_ptr<Exercise> variant(Random random) = 0;

    /// None if the rules refuse a move.
    virtual std::optional<Judgement> judge(const Attempt& attempt) = 0;

    virtual WrittenAnswer answer() = 0;
    /// Markup for a worksheet, and for its key. Both read in black and white.
    virtual std::string worksheet() = 0;
    virtual std::string answer_key() = 0;
};

/// The part of an exercise that follows from its game's rules.
template <Game G>
class ExerciseOf : public Exercise {
public:
    explicit ExerciseOf(typename G::Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

    SavedGame fresh_game() const final { return unplayed<G>(puzzle_); }

    std::optional<Judgement> judge(const Attempt& attempt) final {
        const auto moves = static_cast<int>(std::ranges::count(attempt.moves, ' ')) + 1;
        const std::optional<Session<G>> game = replay(
            {.moves = attempt.moves, .cursor = moves, .assisted = attempt.assisted}, start());
        if (!game) return std::nullopt;
        Judgement judgement{result_of(*game), !game->playing() && shows_answer(*game)};

        if (game->outcome() != Outcome::Won || G::assess(*game).grade != Grade::Perfect)
            judgement.slips = slips(*game);
        return judgement;
    }

protected:
    const typename G::Puzzle& puzzle() const { return puzzle_; }

    /// A game with no moves, which knows perfect play.
    const Session<G>& start() {
        if (!start_) start_ = solved();
        return *start_;
    }
    virtual Session<G> solved() { return Session<G>{puzzle_}; }

    virtual bool shows_answer(const Session<G>& /*finished*/) const { return true; }
    /// Of a game that is not a perfect win, even if it is unfinished.
    virtual std::vector<std::string> slips(const Session<G>& game) = 0;

private:
    typename G::Puzzle puzzle_;
    std::optional<Session<G>> start_;
};

/// A number within a quarter of this one and two more, and at least 1.
inline std::int64_t number_near(std::int64_t number, Random& random) {
    const std::int64_t reach = number / 4 + 2;
    return std::max<std::int64_t>(
        1, number - reach + static_cast<std::int64_t>(random.next() % (2 * reach + 1)));
}

}  // namespace parlour
