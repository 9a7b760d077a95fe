#pragma once

#include <string>
#include <vector>

#include "base/job.hpp"
#include "classroom/report.hpp"

/// These are the classroom's background jobs. Any code in a request must be valid.
namespace parlour::classroom {

/// A long job replies early with news of its progress, and then with its result.
template <class T>
struct LongReply {
    std::optional<T> result;
    std::string news;
    SettingValues memos;  ///< These are the notebook's, so far.

    void serialize(auto& archive) { archive(result, news, memos); }
};

struct StudentPuzzle {
    GameRecord game;
    std::string task;

    void serialize(auto& archive) { archive(game, task); }
};

/// Deals one student's versions of a set's puzzles.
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
    static constexpr bool large = true;
    using Reply = LongReply<std::string>;

    std::string code;  ///< This is the code of a set, or of one puzzle.
    std::vector<std::string> names;
    bool answers = false;
    SettingValues memos;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(code, names, answers, memos); }
};

struct StudentRow {
    std::string name;
    bool has_namesake = false;
    int stars = 0;
    std::vector<std::string> results;  ///< Each puzzle has its `result_in_brief`.

    void serialize(auto& archive) { archive(name, has_namesake, stars, results); }
};

struct MarkingResult {
    std::string title;
    std::vector<StudentRow> students;
    std::vector<PuzzleSummary> puzzles;
    std::vector<std::string> problems;
    std::vector<std::string> notes;
    std::string csv;
    std::string page;

    void serialize(auto& archive) { archive(title, students, puzzles, problems, notes, csv, page); }
};

/// Reads files and folders for the pile.
struct ReadSubmissions {
    static constexpr std::string_view key = "class.read";
    static constexpr bool large = true;
    using Reply = std::vector<Submission>;

    std::vector<std::string> files;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(files); }
};

/// Marks hand-ins against the set that the greatest number of them are for.
struct MarkClass {
    static constexpr std::string_view key = "class.mark";
    static constexpr bool large = true;
    using Reply = LongReply<MarkingResult>;

    std::vector<Submission> submissions;
    SettingValues memos;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(submissions, memos); }
};

/// Finds out whether a file or folder is for marking, or is some game's example. If it is neither,
/// it may be a picture.
struct ClassifyFile {
    static constexpr std::string_view key = "class.classify-file";
    static constexpr bool large = true;

    struct Reply {
        bool for_marking = false;
        std::string game;  ///< This is the key of the game whose example the file is, or empty.
        Result<Example> example;

        void serialize(auto& archive) { archive(for_marking, game, example); }
    };

    std::string file;

    Reply run(const GameList& games, const JobContext& context) const;
    void serialize(auto& archive) { archive(file); }
};

/// `games` must outlive the returned job types.
std::vector<JobType> job_types(const GameList& games);

}  // namespace parlour::classroom
