#pragma once

#include <string>
#include <vector>

#include "base/job.hpp"
#include "classroom/report.hpp"

/// The classroom's background work. Each is for a set's code that reads, unless it says otherwise.
namespace parlour::classroom {

struct StudentPuzzle {
    SavedGame game;
    std::string task;

    void serialize(auto& archive) { archive(game, task); }
};

struct DealSet {
    static constexpr std::string_view key = "class.deal";
    using Reply = std::vector<StudentPuzzle>;

    std::string set_code;
    std::string name;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(set_code, name); }
};

struct CanVary {
    static constexpr std::string_view key = "class.can-vary";
    using Reply = bool;

    std::string puzzle_code;

    Reply run(const GameList& games, const JobContext& /*context*/) const {
        return games.exercise(puzzle_code)->can_vary();
    }
    void serialize(auto& archive) { archive(puzzle_code); }
};

struct MakeSheet {
    static constexpr std::string_view key = "class.sheet";
    using Reply = std::string;

    std::string code;  ///< Of a set, or of one puzzle.
    std::vector<std::string> names;
    bool answers = false;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(code, names, answers); }
};

struct Marked {
    std::string title;
    /// Each one's name, and their stars.
    std::vector<std::pair<std::string, int>> students;
    std::vector<PuzzleSummary> puzzles;
    std::vector<std::string> problems;
    std::string csv;
    std::string page;

    void serialize(auto& archive) { archive(title, students, puzzles, problems, csv, page); }
};

/// Marks them against the set that most are for.
struct MarkClass {
    static constexpr std::string_view key = "class.mark";
    using Reply = Marked;

    std::vector<std::string> files;
    std::vector<std::string> pasted;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(files, pasted); }
};

/// Finds out whether a file is a hand-in, or some game's example. If it is neither, it may be a
/// picture.
struct ClassifyFile {
    static constexpr std::string_view key = "class.classify-file";

    struct Reply {
        bool hand_in = false;
        std::string game;  ///< Whose example it is, if any's.
        Result<Example> example;

        void serialize(auto& archive) { archive(hand_in, game, example); }
    };

    std::string file;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(file); }
};

/// The games must outlive them.
std::vector<JobType> job_types(const GameList& games);

}  // namespace parlour::classroom
