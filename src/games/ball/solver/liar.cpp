// Leaving out those that are ruled out, the boxes always lie in three runs: some that need a lie,
// some that need none, and more that need one. So a position is three numbers, and a table can hold
// them all. Opening a box that is ruled out tells no more than opening the nearest that is not.

#include "games/ball/solver/liar.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

namespace parlour::ball {
namespace {

struct Runs {
    int before = 0;
    int trusted = 0;
    int after = 0;

    int size() const { return before + trusted + after; }
    Runs mirrored() const { return {after, trusted, before}; }

    /// Returns the position after the box at `place`, counted from 0, is opened and the ball is
    /// said to be higher.
    Runs told_higher(int place) const {
        if (place < before) return {before - place - 1, trusted, after};
        if (place < before + trusted) return {place - before, before + trusted - place - 1, after};
        return {trusted, 0, size() - place - 1};
    }
};

class NeedTable {
public:
    NeedTable() {
        for (int size = 1; size < side; ++size) {
            for (int before = 0; before <= size; ++before) {
                for (int after = 0; before + after <= size; ++after) {
                    const Runs runs{before, size - before - after, after};
                    needs_[index(runs)] = static_cast<std::uint8_t>(work_out(runs));
                }
            }
        }
    }

    int operator[](Runs runs) const { return needs_[index(runs)]; }

private:
    static constexpr int side = most_boxes_for_a_liar + 1;

    static int index(Runs runs) { return (runs.before * side + runs.trusted) * side + runs.after; }

    int work_out(Runs runs) const {
        // Once the lie is told, it is a plain search.
        if (runs.trusted == 0)
            return static_cast<int>(std::bit_width(static_cast<unsigned>(runs.size())));
        const auto higher = [&](int place) { return (*this)[runs.told_higher(place)]; };
        const auto lower = [&](int place) {
            return (*this)[runs.mirrored().told_higher(runs.size() - 1 - place)];
        };
        // Along the boxes `higher` falls and `lower` rises, so the best box is where they cross.
        const int crossing =
            *std::ranges::partition_point(std::views::iota(0, runs.size() - 1),
                                          [&](int place) { return lower(place) < higher(place); });
        const auto worst = [&](int place) { return std::max(higher(place), lower(place)); };
        return 1 + std::min(worst(crossing), worst(std::max(crossing - 1, 0)));
    }

    std::vector<std::uint8_t> needs_ = std::vector<std::uint8_t>(std::size_t{side} * side * side);
};

}  // namespace

Doubts after_miss(Doubts doubts, int box, Answer answer) {
    for (int other = 1; other <= std::ssize(doubts); ++other) {
        Doubt& doubt = doubts[other - 1];
        if ((other < box) == (answer == Answer::ToTheLeft))
            doubt = doubt == Doubt::None ? Doubt::OneLie : Doubt::RuledOut;
    }
    doubts[box - 1] = Doubt::RuledOut;
    return doubts;
}

int guesses_needed(const Doubts& doubts) {
    static const NeedTable table;
    Runs runs;
    for (const Doubt doubt : doubts) {
        if (doubt == Doubt::None) ++runs.trusted;
        if (doubt == Doubt::OneLie) ++(runs.trusted == 0 ? runs.before : runs.after);
    }
    return table[runs];
}

}  // namespace parlour::ball
