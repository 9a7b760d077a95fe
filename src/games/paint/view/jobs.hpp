#pragma once

#include "base/job.hpp"
#include "base/random.hpp"
#include "games/paint/files/levels.hpp"
#include "games/paint/solver/solver.hpp"

/// These are Quick Colour's background jobs.
namespace parlour::paint {

/// This job also replies early, with each improvement.
struct SolveBoard {
    static constexpr std::string_view key = "paint.solve";
    static constexpr bool large = true;
    using Reply = Solution;

    Board from;
    Board target;
    Effort effort = Effort::Full;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(from, target, effort); }
};

/// This job finds the best finish that starts with the move most like the one played.
struct FindNearest {
    static constexpr std::string_view key = "paint.nearest";
    static constexpr bool large = true;
    using Reply = std::vector<Move>;

    Move played;
    Board position;
    Board target;
    Solution best;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(played, position, target, best); }
};

/// This job makes a picture that `is_worth_solving`.
struct WeaveChallenge {
    static constexpr std::string_view key = "paint.weave-challenge";
    using Reply = Board;

    Random random{0};
    int par = 0;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(random, par); }
};

/// This job makes the picture that a seed stands for.
struct Weave {
    static constexpr std::string_view key = "paint.weave";
    using Reply = Board;

    Random random{0};
    int par = 0;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(random, par); }
};

/// This job finds the par of a small picture's first row, its first two rows, and so on.
struct ParByRows {
    static constexpr std::string_view key = "paint.par-by-rows";
    using Reply = std::vector<int>;

    Board target;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(target); }
};

struct DealClassic {
    static constexpr std::string_view key = "paint.classic";
    using Reply = GameRecord;
    Random random{0};
    std::string unlike;  ///< This is the code of the picture that was just played.

    Reply run(const JobContext& /*context*/) const {
        return picture::random_classic(random, unlike);
    }
    void serialize(auto& archive) { archive(random, unlike); }
};

struct ReadPicture {
    static constexpr std::string_view key = "paint.read-picture";
    static constexpr bool large = true;
    using Reply = Result<picture::Readings>;

    std::string file;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(file); }
};

struct FitPicture {
    static constexpr std::string_view key = "paint.fit-picture";
    using Reply = Board;

    picture::Source source;
    picture::FitOptions options;

    Reply run(const JobContext& /*context*/) const { return fitted(source, options); }
    void serialize(auto& archive) { archive(source, options); }
};

}  // namespace parlour::paint
