// The search is dynamic programming outwards from the greedy sack. With the balls in order of value
// for weight, the best sack differs from the greedy one mostly near the first ball that does not
// fit. So sacks are changed by one ball at a time, alternately adding the next outside and removing
// the last inside. Only sacks that no lighter one matches, and that could still beat the best, are
// kept.

#include "games/knapsack/solver/solver.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

namespace parlour::knapsack {
namespace {

constexpr std::size_t most_sacks_at_once = 1'200'000;
constexpr std::size_t most_changes = 12'000'000;
constexpr std::int64_t most_steps = 120'000'000;

Choice most_tempting_first(const Puzzle& puzzle, Greed greed) {
    Choice order;
    for (int ball = 0; ball < std::ssize(puzzle.balls); ++ball) {
        if (puzzle.balls[ball].value > Decimal{} && puzzle.balls[ball].weight <= puzzle.capacity)
            order.push_back(ball);
    }
    const auto before = [&](int one, int two) {
        const Ball& first = puzzle.balls[one];
        const Ball& second = puzzle.balls[two];
        return greed == Greed::ByValue ? first.value > second.value : denser(first, second);
    };
    std::ranges::sort(order, [&](int one, int two) {
        return before(one, two) || (!before(two, one) && one < two);
    });
    return order;
}

class CoreSearch {
public:
    CoreSearch(const Puzzle& puzzle, Choice order) : order_(std::move(order)) {
        std::int64_t weight_unit = 0;
        for (const int ball : order_) {
            balls_.push_back(
                {puzzle.balls[ball].weight.millionths, puzzle.balls[ball].value.millionths});
            weight_unit = std::gcd(weight_unit, balls_.back().weight);
            value_unit_ = std::gcd(value_unit_, balls_.back().value);
        }
        // Room that no mix of weights could fill would only weaken the bounds.
        capacity_ = puzzle.capacity.millionths -
                    puzzle.capacity.millionths % std::max<std::int64_t>(weight_unit, 1);
        for (; first_out_ < balls_.size() && best_.weight + balls_[first_out_].weight <= capacity_;
             ++first_out_) {
            best_ = {best_.weight + balls_[first_out_].weight,
                     best_.value + balls_[first_out_].value};
        }
        inside_ = outside_ = first_out_;
        sacks_ = {best_};
    }

    /// Returns false if the search passes a limit on its time or memory.
    bool run() {
        std::int64_t steps = 0;
        for (bool add = true; !sacks_.empty() && (inside_ > 0 || outside_ < balls_.size());
             add = !add) {
            if (add && outside_ < balls_.size()) try_changing(outside_++, 1);
            if (!add && inside_ > 0) try_changing(--inside_, -1);
            steps += std::ssize(sacks_);
            if (steps > most_steps || sacks_.size() > most_sacks_at_once ||
                changes_.size() > most_changes)
                return false;
        }
        return true;
    }

    Choice best() const {
        std::vector<bool> packed(balls_.size());
        std::fill_n(packed.begin(), first_out_, true);
        for (int change = best_.last_change; change >= 0; change = changes_[change].earlier)
            packed[changes_[change].ball].flip();
        Choice choice;
        for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
            if (packed[ball]) choice.push_back(order_[ball]);
        }
        std::ranges::sort(choice);
        return choice;
    }

private:
    /// The weight and the value are in millionths. A sack may be too heavy until a ball is removed.
    struct Sack {
        std::int64_t weight = 0;
        std::int64_t value = 0;
        int last_change = -1;
    };
    struct Change {
        int ball = 0;
        int earlier = -1;
    };

    /// Spare room can gain no more than the next ball outside would; excess weight must lose at
    /// least what the last ball inside would.
    bool promising(const Sack& sack) const {
        const std::int64_t room = capacity_ - sack.weight;
        if (room >= 0 ? outside_ == balls_.size() : inside_ == 0) return false;
        const Sack& rate = balls_[room >= 0 ? outside_ : inside_ - 1];
        if (rate.weight == 0) return false;
        return Wide{room} * rate.value >=
               Wide{best_.value + value_unit_ - sack.value} * rate.weight;
    }

    /// Merges the sacks, in order of weight, with copies that add or remove this ball.
    void try_changing(std::size_t ball, int sign) {
        const std::int64_t weight = sign * balls_[ball].weight;
        const std::int64_t value = sign * balls_[ball].value;
        merged_.clear();
        std::int64_t value_to_beat = -1;
        for (auto kept = sacks_.begin(), changed = sacks_.begin();
             kept != sacks_.end() || changed != sacks_.end();) {
            const bool take_changed =
                kept == sacks_.end() ||
                (changed != sacks_.end() &&
                 std::pair{changed->weight + weight, -changed->value - value} <
                     std::pair{kept->weight, -kept->value});
            Sack sack = take_changed ? Sack{changed->weight + weight, changed->value + value,
                                            changed->last_change}
                                     : *kept;
            ++(take_changed ? changed : kept);
            if (sack.value <= value_to_beat) continue;
            value_to_beat = sack.value;

            const bool record = sack.weight <= capacity_ && sack.value > best_.value;
            if (!record && !promising(sack)) continue;
            if (take_changed) {
                changes_.push_back({static_cast<int>(ball), sack.last_change});
                sack.last_change = static_cast<int>(changes_.size()) - 1;
            }
            if (record) best_ = sack;
            merged_.push_back(sack);
        }
        sacks_.swap(merged_);
    }

    Choice order_;
    std::vector<Sack> balls_;
    std::int64_t capacity_ = 0;
    std::int64_t value_unit_ = 0;  ///< A better sack is better by at least this.
    std::size_t first_out_ = 0;
    /// The balls before `inside_` are in every sack so far, and those from `outside_` on in none.
    std::size_t inside_ = 0;
    std::size_t outside_ = 0;
    Sack best_;
    std::vector<Sack> sacks_;
    std::vector<Sack> merged_;
    std::deque<Change> changes_;
};

}  // namespace

bool denser(const Ball& one, const Ball& two) {
    return Wide{one.value.millionths} * two.weight.millionths >
           Wide{two.value.millionths} * one.weight.millionths;
}

Result<Choice> best_choice(const Puzzle& puzzle) {
    const Choice order = most_tempting_first(puzzle, Greed::ByRatio);
    if (CoreSearch search{puzzle, order}; search.run()) return search.best();
    if (const std::optional<Choice> choice = best_by_halves(puzzle, order)) return *choice;
    return fail(
        "This puzzle has too many nearly equal sacks to search. Any 44 balls can be solved: use "
        "fewer, or round the weights to fewer digits.");
}

Choice greedy_choice(const Puzzle& puzzle, Greed greed) {
    Choice choice;
    Decimal room = puzzle.capacity;
    for (const int ball : most_tempting_first(puzzle, greed)) {
        if (puzzle.balls[ball].weight > room) continue;
        room = room - puzzle.balls[ball].weight;
        choice.push_back(ball);
    }
    return choice;
}

}  // namespace parlour::knapsack
