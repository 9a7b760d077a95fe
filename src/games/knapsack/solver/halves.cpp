// The balls are split in two, every sack that each part can make is listed, and the lists are
// walked against each other. Balls of one ratio need only a bit for each weight that they can make.

#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <numeric>
#include <span>

#include "games/knapsack/solver/solver.hpp"

namespace parlour::knapsack {
namespace {

using Part = std::span<const int>;

/// The weight and the value are in millionths. `balls` has a bit for each ball of the part.
struct PartSack {
    std::int64_t weight = 0;
    std::int64_t value = 0;
    std::uint64_t balls = 0;
};

constexpr std::size_t most_part_sacks = 1 << 22;
constexpr std::int64_t most_weights = 1'500'000'000;
constexpr std::int64_t most_bit_steps = 60'000'000'000;

/// Returns the sacks that are worth more than every lighter sack, by rising weight. Returns nullopt
/// if the part has too many balls or sacks.
std::optional<std::vector<PartSack>> undominated_sacks(const Puzzle& puzzle, Part part,
                                                       std::int64_t room) {
    if (part.size() > 64) return std::nullopt;
    std::vector<PartSack> sacks(1);
    for (std::size_t index = 0; index < part.size(); ++index) {
        const Ball& ball = puzzle.balls[part[index]];
        std::vector<PartSack> with;
        for (const PartSack& sack : sacks) {
            if (sack.weight + ball.weight.millionths > room) break;
            with.push_back({sack.weight + ball.weight.millionths,
                            sack.value + ball.value.millionths,
                            sack.balls | std::uint64_t{1} << index});
        }
        std::vector<PartSack> both(sacks.size() + with.size());
        std::ranges::merge(sacks, with, both.begin(), [](const PartSack& one, const PartSack& two) {
            return std::pair{one.weight, two.value} < std::pair{two.weight, one.value};
        });
        sacks = std::move(both);
        sacks.erase(std::ranges::unique(sacks,
                                        [](const PartSack& kept, const PartSack& next) {
                                            return next.value <= kept.value;
                                        })
                        .begin(),
                    sacks.end());
        if (sacks.size() > most_part_sacks) return std::nullopt;
    }
    return sacks;
}

void add_balls(Choice& choice, Part part, const PartSack& sack) {
    for (std::size_t index = 0; index < part.size(); ++index) {
        if ((sack.balls >> index & 1) != 0) choice.push_back(part[index]);
    }
}

std::optional<Choice> meet_in_the_middle(const Puzzle& puzzle, Part balls, std::int64_t room) {
    const Part first = balls.first(balls.size() / 2);
    const Part second = balls.subspan(first.size());
    const auto firsts = undominated_sacks(puzzle, first, room);
    const auto seconds = firsts ? undominated_sacks(puzzle, second, room) : std::nullopt;
    if (!seconds) return std::nullopt;
    std::pair<PartSack, PartSack> best;
    auto partner = seconds->end() - 1;
    for (const PartSack& sack : *firsts) {
        while (sack.weight + partner->weight > room) --partner;
        if (sack.value + partner->value > best.first.value + best.second.value)
            best = {sack, *partner};
    }
    Choice choice;
    add_balls(choice, first, best.first);
    add_balls(choice, second, best.second);
    return choice;
}

/// Solves subset sum for balls of one ratio, with their weights counted in a common unit.
class SameRatio {
public:
    SameRatio(const Puzzle& puzzle, Part balls) : puzzle_(puzzle) {
        for (const int ball : balls) unit_ = std::gcd(unit_, puzzle.balls[ball].weight.millionths);
    }
    std::int64_t unit() const { return unit_; }

    boost::dynamic_bitset<> weights_up_to(Part balls, std::size_t most) const {
        boost::dynamic_bitset<> made(most + 1, 1);
        boost::dynamic_bitset<> with;
        for (const int ball : balls) {
            with = made;
            made |= with <<= weight_of(ball);
        }
        return made;
    }

    /// Adds balls that weigh exactly `weight` to `choice`. It finds them by halving, so that no
    /// list of balls is kept for each weight.
    void choose_subset(Part balls, std::size_t weight, Choice& choice) const {
        if (weight == 0) return;
        if (balls.size() == 1) return choice.push_back(balls.front());
        const Part first = balls.first(balls.size() / 2);
        const Part second = balls.subspan(first.size());
        std::size_t share = 0;
        {
            const auto firsts = weights_up_to(first, weight);
            const auto seconds = weights_up_to(second, weight);
            while (!seconds[weight - share]) share = firsts.find_next(share);
        }
        choose_subset(first, share, choice);
        choose_subset(second, weight - share, choice);
    }

private:
    std::size_t weight_of(int ball) const { return puzzle_.balls[ball].weight.millionths / unit_; }

    const Puzzle& puzzle_;
    std::int64_t unit_ = 0;
};

Part longest_run_of_one_ratio(const Puzzle& puzzle, Part order) {
    Part longest;
    for (auto start = order.begin(); start != order.end();) {
        const auto end = std::find_if(start, order.end(), [&](int ball) {
            return denser(puzzle.balls[*start], puzzle.balls[ball]);
        });
        if (end - start > std::ssize(longest) && puzzle.balls[*start].weight > Decimal{})
            longest = {start, end};
        start = end;
    }
    return longest;
}

std::optional<Choice> by_bits(const Puzzle& puzzle, Part order) {
    const Part alike = longest_run_of_one_ratio(puzzle, order);
    if (alike.empty()) return std::nullopt;
    const SameRatio same{puzzle, alike};
    const std::int64_t room = puzzle.capacity.millionths;
    const std::int64_t most =
        std::min(room, total_of({alike.begin(), alike.end()}, puzzle).weight.millionths) /
        same.unit();
    if (most > most_weights || most * std::ssize(alike) > most_bit_steps) return std::nullopt;
    Choice others{order.begin(), order.begin() + (alike.data() - order.data())};
    others.insert(others.end(), order.begin() + std::ssize(others) + std::ssize(alike),
                  order.end());
    const auto sacks = undominated_sacks(puzzle, others, room);
    if (!sacks) return std::nullopt;

    const Ball& rate = puzzle.balls[alike.front()];
    PartSack best;
    std::int64_t best_fill = 0;
    Wide best_value = -1;
    {
        const auto made = same.weights_up_to(alike, most);
        std::int64_t fill = most;
        for (const PartSack& sack : *sacks) {
            fill = std::min(fill, (room - sack.weight) / same.unit());
            while (!made[fill]) --fill;
            const Wide value = sack.value + Wide{fill} * same.unit() * rate.value.millionths /
                                                rate.weight.millionths;
            if (value > best_value)
                std::tie(best, best_fill, best_value) = std::tuple{sack, fill, value};
        }
    }
    Choice choice;
    add_balls(choice, others, best);
    same.choose_subset(alike, best_fill, choice);
    return choice;
}

/// Among very many balls of one ratio, a few dozen can usually fill the sack to the brim. With all
/// the denser balls in it too, nothing can beat that.
std::optional<Choice> by_filling_up(const Puzzle& puzzle, Part order) {
    constexpr std::ptrdiff_t reach = 21;
    std::int64_t unit = 0;
    for (const int ball : order) unit = std::gcd(unit, puzzle.balls[ball].weight.millionths);
    if (unit == 0) return std::nullopt;
    const std::int64_t brim = puzzle.capacity.millionths / unit * unit;
    std::ptrdiff_t out = 0;
    for (std::int64_t load = 0; out + 1 < std::ssize(order) &&
                                (load += puzzle.balls[order[out]].weight.millionths) <= brim;)
        ++out;

    const auto [first, last] = std::ranges::equal_range(order, order[out], [&](int one, int two) {
        return denser(puzzle.balls[one], puzzle.balls[two]);
    });
    const auto start = order.begin() + std::max(first - order.begin(), out - reach);
    Choice choice{order.begin(), start};
    const auto rest = meet_in_the_middle(puzzle, {start, std::min(last - start, 2 * reach) + start},
                                         brim - total_of(choice, puzzle).weight.millionths);
    if (rest) choice.insert(choice.end(), rest->begin(), rest->end());
    return total_of(choice, puzzle).weight.millionths == brim ? std::optional{choice}
                                                              : std::nullopt;
}

}  // namespace

std::optional<Choice> best_by_halves(const Puzzle& puzzle, const Choice& order) {
    constexpr std::size_t always_met = 44;
    std::optional<Choice> choice =
        order.size() <= always_met ? std::nullopt : by_filling_up(puzzle, order);
    if (!choice) choice = meet_in_the_middle(puzzle, order, puzzle.capacity.millionths);
    if (!choice) choice = by_bits(puzzle, order);
    if (choice) std::ranges::sort(*choice);
    return choice;
}

}  // namespace parlour::knapsack
