#include "classroom/marking.hpp"

#include <map>
#include <set>

#include "base/host_codecs.hpp"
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

/// Holds a student's marks, with what is needed to tell whether another hand-in replaces theirs.
struct MarkedWork {
    StudentMarks marks;
    /// 0.2.0 dealt different puzzles for some spellings of one name. This tells them apart.
    std::string dealt_for;
    /// Each puzzle's tries are written out, so a try that went on starts with its earlier self.
    std::vector<std::multiset<std::string, std::greater<>>> tries;
    std::size_t length = 0;

    MarkedWork(StudentMarks student, const HandIn& hand_in, const PuzzleSet& set)
        : marks(std::move(student)), dealt_for(set.per_student ? seed_of_name(hand_in.name) : "") {
        for (const std::vector<Attempt>& attempts : hand_in.attempts) {
            auto& written = tries.emplace_back();
            for (const Attempt& attempt : attempts)
                length +=
                    written.insert(attempt.empty() ? "" : format_entries(attempt) + ' ')->size();
        }
    }

    /// Returns whether each try of the other is here too, perhaps played further. Going back to a
    /// try changes its place in the order, so the order does not count.
    bool contains(const MarkedWork& other) const {
        if (other.length > 0 && dealt_for != other.dealt_for) return false;
        for (std::size_t index = 0; index < tries.size(); ++index) {
            if (tries[index].size() < other.tries[index].size()) return false;
            std::multiset<std::string_view> unused{tries[index].begin(), tries[index].end()};
            // In reverse order a try comes before any that it starts with, which have more choice.
            for (const std::string& earlier : other.tries[index]) {
                const auto own = unused.lower_bound(earlier);
                if (own == unused.end() || !own->starts_with(earlier)) return false;
                unused.erase(own);
            }
        }
        return true;
    }
};

/// The key is the work's length, so a hand-in comes before any shorter one that it contains.
using LongestFirst = std::multimap<std::size_t, MarkedWork, std::greater<>>;

/// Gives a row to each of one name's hand-ins that no other contains, and notes what became of all.
void add_rows(const LongestFirst& works, ClassMarks& marks) {
    std::vector<const MarkedWork*> kept;
    for (const auto& entry : works) {
        const MarkedWork& work = entry.second;
        const auto fuller =
            std::ranges::find_if(kept, [&](const MarkedWork* one) { return one->contains(work); });
        if (fuller == kept.end()) {
            kept.push_back(&work);
            continue;
        }
        marks.notes.push_back(printable(fmt::format(
            "{}: The hand-in of {} is repeated. The one in {} has all its moves, and was marked "
            "instead.",
            work.marks.source, quote(work.marks.name), (*fuller)->marks.source)));
    }
    std::vector<std::string> sources;
    for (const MarkedWork* work : kept) {
        marks.students.push_back(work->marks);
        marks.students.back().has_namesake = kept.size() > 1;
        sources.push_back(work->marks.source);
    }
    if (kept.size() > 1)
        marks.notes.push_back(printable(fmt::format(
            "{} different hand-ins have the name {}, in {}. Each has a row: they may be different "
            "students, or one who used more than one computer.",
            kept.size(), quote(kept.front()->marks.name), list_in_brief(sources))));
}

}  // namespace

std::string StudentMarks::shown_name() const {
    return has_namesake ? fmt::format("{} ({})", name, printable(source)) : name;
}

int StudentMarks::solved() const {
    return static_cast<int>(std::ranges::count_if(puzzles, &PuzzleMark::won));
}

int StudentMarks::stars() const {
    int total = 0;
    for (const PuzzleMark& mark : puzzles) total += mark.stars();
    return total;
}

ClassMarks mark(const PuzzleSet& set, std::span<const Submission> submissions,
                const GameList& games, Notebook& notebook) {
    ClassMarks marks{set};
    const Exercises exercises{set, games, &notebook};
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

    std::map<std::string, LongestFirst> by_name;
    for (const Submission& submission : submissions) {
        for (const Result<HandIn>& hand_in : hand_ins_of(submission)) {
            Result<StudentMarks> student = hand_in.and_then(mark_one);
            if (!student) {
                report(submission.source, student.error().message);
                continue;
            }
            student->source = submission.source;
            MarkedWork work{std::move(*student), *hand_in, set};
            const std::size_t length = work.length;
            by_name[student_key(hand_in->name)].emplace(length, std::move(work));
        }
    }
    for (const auto& [key, works] : by_name) add_rows(works, marks);
    std::ranges::sort(marks.students,
                      [before = alphabetical_order()](const auto& one, const auto& other) {
                          return before(one.name, other.name) ||
                                 (!before(other.name, one.name) && one.source < other.source);
                      });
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
