#pragma once

#include "engine/solve_job.hpp"
#include "games/colour/solver/analysis.hpp"

/// These are Guess the Colour's jobs.
namespace parlour::colour {

/// Counts binary search's guesses for each value that one channel of the secret could have.
struct ChartSearch {
    static constexpr std::string_view key = "colour.chart";
    using Reply = std::vector<int>;

    Puzzle puzzle;
    Channel channel = Channel::Red;

    Reply run(const JobContext& /*context*/) const {
        Reply guesses;
        Puzzle varied = puzzle;
        for (int value = 0; value <= 255; ++value) {
            varied.secret[channel] = static_cast<std::uint8_t>(value);
            guesses.push_back(static_cast<int>(binary_search(varied).size()));
        }
        return guesses;
    }
    void serialize(auto& archive) { archive(puzzle.secret, puzzle.closeness, channel); }
};

}  // namespace parlour::colour
