#pragma once

#include "base/job.hpp"
#include "engine/code.hpp"

namespace parlour {

/// This job works out perfect play for rules that need it before play begins. The rules supply the
/// job's key as `solve_key`.
template <SolvedBeforePlay G>
struct SolvePuzzle {
    static constexpr std::string_view key = G::solve_key;
    using Reply = typename G::PerfectPlay;

    std::string code;

    Reply run(const JobContext& /*context*/) const { return G::solve(decode<G>(code).value()); }
    void serialize(auto& archive) { archive(code); }
};

}  // namespace parlour
