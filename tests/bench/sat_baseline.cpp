#include "bench/sat_baseline.hpp"

#include <cadical.hpp>
#include <ctime>
#include <numeric>
#include "games/paint/rules/classic.hpp"

namespace parlour::bench {
namespace {

using Variables = std::vector<int>;

class Deadline : public CaDiCaL::Terminator {
public:
    explicit Deadline(double seconds) : limit_(seconds) {}
    double used() const { return static_cast<double>(std::clock() - started_) / CLOCKS_PER_SEC; }
    bool terminate() override { return used() >= limit_; }

private:
    std::clock_t started_ = std::clock();
    double limit_;
};

class Encoding {
public:
    Encoding(paint::Size size, Deadline& deadline) : size_(size) {
        solver_.connect_terminator(&deadline);
        for (int cell = 0; cell < size.rows * size.columns; ++cell) {
            board_.push_back(one_of(paint::classic_count));
            clause({board_.back()[index_of(paint::Paint::White)]});
        }
    }

    void add_move() {
        const Variables paint = one_of(paint::classic_count);
        // The extra choice in each is to select nothing.
        const Variables row = one_of(size_.rows + 1);
        const Variables column = one_of(size_.columns + 1);
        const Variables spare = one_of(size_.rows * size_.columns + 1);
        for (int cell = 0; cell < std::ssize(board_); ++cell) {
            const int covered = ++last_variable_;
            const Variables causes{row[cell / size_.columns], column[cell % size_.columns],
                                   spare[cell]};
            clause({-covered, causes[0], causes[1], causes[2]});
            for (const int cause : causes) clause({-cause, covered});
            const Variables next = one_of(paint::classic_count);
            for (int colour = 0; colour < paint::classic_count; ++colour) {
                clause({-covered, -paint[colour], next[colour]});
                clause({covered, -board_[cell][colour], next[colour]});
            }
            board_[cell] = next;
        }
    }

    /// Whether the moves so far can reach the target. None if the time ran out.
    std::optional<bool> reaches(const paint::Board& target) {
        for (const paint::Cell cell : size_.cells())
            solver_.assume(board_[cell.row * size_.columns + cell.column][index_of(target[cell])]);
        constexpr int satisfiable = 10;
        const int answer = solver_.solve();
        return answer == 0 ? std::nullopt : std::optional{answer == satisfiable};
    }

private:
    void clause(const Variables& literals) {
        for (const int literal : literals) solver_.add(literal);
        solver_.add(0);
    }

    Variables one_of(int count) {
        Variables choices(count);
        std::iota(choices.begin(), choices.end(), last_variable_ + 1);
        last_variable_ += count;
        clause(choices);
        for (int one = 0; one < count; ++one) {
            for (int two = 0; two < one; ++two) clause({-choices[one], -choices[two]});
        }
        return choices;
    }

    paint::Size size_;
    CaDiCaL::Solver solver_;
    int last_variable_ = 0;
    std::vector<Variables> board_;  ///< Each cell's paint after the last move.
};

}  // namespace

SatResult par_by_sat(const paint::Board& target, double seconds) {
    Deadline deadline{seconds};
    Encoding encoding{target.size(), deadline};
    for (int moves = 0;; ++moves, encoding.add_move()) {
        const std::optional<bool> reached = encoding.reaches(target);
        if (!reached) return {std::nullopt, seconds};
        if (*reached) return {moves, deadline.used()};
    }
}

}  // namespace parlour::bench
