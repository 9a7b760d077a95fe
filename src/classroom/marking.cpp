#include "classroom/marking.hpp"

#include <map>

#include "base/text.hpp"
#include "classroom/tries.hpp"
#include "engine/student.hpp"

namespace parlour::classroom {
namespace {

std::vector<Result<HandIn>> hand_ins_of(const Submission& submission) {
    if (!submission.text) return {fail(submission.text.error())};
    return read_hand_ins(*submission.text);
}

Result<PuzzleMark> mark_puzzle(Exercise& exercise, const std::vector<Attempt>& attempts,
                               const GameList& games) {
    PuzzleMark mark;
    std::vector<GameResult> results;
    bool finished_one = false;
    for (const Attempt& attempt : attempts) {
        ++mark.attempts;
        const std::optional<Judgement> judged = exercise.judge(attempt);
        if (!judged) return fail("try {}", mark.attempts);
        results.push_back(judged->result);
        if (!finished_one && mark.diagnoses.empty()) mark.diagnoses = judged->diagnoses;
        finished_one |= judged->result.outcome != Outcome::Playing;
    }
    mark.best = best_result(results, *games.find_kind(exercise.fresh_game().kind));
    return mark;
}

Result<StudentMarks> mark_student(const HandIn& hand_in, const Exercises& exercises,
                                  const GameList& games) {
    StudentMarks student{hand_in.name};
    for (const std::shared_ptr<Exercise>& exercise : exercises.of(hand_in.name)) {
        Result<PuzzleMark> mark =
            mark_puzzle(*exercise, hand_in.attempts.at(student.puzzles.size()), games);
        if (!mark)
            return fail("The hand-in of {} has an illegal move, in {} at puzzle {}.",
                        quote(hand_in.name), mark.error().message, student.puzzles.size() + 1);
        student.puzzles.push_back(std::move(*mark));
    }
    return student;
}

/// Counts a hand-in's entries. A student's later hand-in has all the entries of an earlier one, so
/// the longer is the newer.
std::size_t length_of(const HandIn& hand_in) {
    std::size_t length = 0;
    for (const std::vector<Attempt>& attempts : hand_in.attempts) {
        for (const Attempt& attempt : attempts) length += attempt.size();
    }
    return length;
}

}  // namespace

int StudentMarks::solved() const {
    return static_cast<int>(std::ranges::count_if(puzzles, &PuzzleMark::won));
}

int StudentMarks::stars() const {
    int total = 0;
    for (const PuzzleMark& mark : puzzles) total += mark.stars();
    return total;
}

ClassMarks mark(const PuzzleSet& set, std::span<const Submission> submissions,
                const GameList& games) {
    ClassMarks marks{set};
    const Exercises exercises{set, games};
    for (const std::shared_ptr<Exercise>& exercise : exercises.of(""))
        marks.tasks.push_back(exercise->task());
    const std::string set_code = code_of(set).value();

    const auto mark_one = [&](const HandIn& hand_in) -> Result<StudentMarks> {
        if (hand_in.set_code == set_code && hand_in.attempts.size() == set.items.size())
            return mark_student(hand_in, exercises, games);
        const Result<PuzzleSet> other = read_set(hand_in.set_code, games);
        return fail("The hand-in of {} is for another set{}.", quote(hand_in.name),
                    other ? ", " + quote(other->shown_title()) : "");
    };
    const auto report = [&](std::string_view source, std::string_view problem) {
        marks.problems.push_back(printable(fmt::format("{}: {}", source, problem)));
    };

    std::map<std::string, std::pair<std::size_t, StudentMarks>> by_name;
    for (const Submission& submission : submissions) {
        for (const Result<HandIn>& hand_in : hand_ins_of(submission)) {
            Result<StudentMarks> student = hand_in.and_then(mark_one);
            if (!student) {
                report(submission.source, student.error().message);
                continue;
            }
            student->source = submission.source;
            const auto [entry, is_first] =
                by_name.try_emplace(student_key(student->name), length_of(*hand_in), *student);
            if (is_first) continue;
            auto& [length, kept] = entry->second;
            if (length_of(*hand_in) > length) std::swap(kept, *student);
            length = std::max(length, length_of(*hand_in));
            report(student->source, fmt::format("The hand-in of {} is repeated. The one in {} was "
                                                "marked instead, as it has at least as many moves.",
                                                quote(student->name), kept.source));
        }
    }
    for (auto& [key, entry] : by_name) marks.students.push_back(std::move(entry.second));
    std::ranges::sort(marks.students, {},
                      [](const StudentMarks& student) { return lower_case(student.name); });
    return marks;
}

std::vector<std::string> problems_with(std::span<const Submission> submissions) {
    std::vector<std::string> problems;
    for (const Submission& submission : submissions) {
        for (const Result<HandIn>& hand_in : hand_ins_of(submission))
            problems.push_back(printable(
                fmt::format("{}: {}", submission.source,
                            hand_in ? "Its set needs a newer Parlour." : hand_in.error().message)));
    }
    return problems;
}

std::optional<PuzzleSet> commonest_set(std::span<const Submission> submissions,
                                       const GameList& games) {
    std::map<std::string, int> counts;
    std::optional<PuzzleSet> commonest;
    int most = 0;
    for (const Submission& submission : submissions) {
        for (const Result<HandIn>& hand_in : hand_ins_of(submission)) {
            if (!hand_in || ++counts[hand_in->set_code] <= most) continue;
            if (const Result<PuzzleSet> set = read_set(hand_in->set_code, games)) {
                commonest = *set;
                most = counts[hand_in->set_code];
            }
        }
    }
    return commonest;
}

}  // namespace parlour::classroom
