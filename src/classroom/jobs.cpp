#include "classroom/jobs.hpp"

#include "base/job_bytes.hpp"
#include "base/text.hpp"
#include "classroom/output_jobs.hpp"
#include "classroom/sheet.hpp"

namespace parlour::classroom {
namespace {

template <class Request>
JobType job_with(const GameList& games) {
    return job_type<Request>([&games](const Request& request, const JobContext& context) {
        return request.run(games, context);
    });
}

}  // namespace

DealSet::Reply DealSet::run(const GameList& games, const JobContext& /*context*/) const {
    Reply puzzles;
    for (const GameRecord& game :
         Exercises{read_set(set_code, games).value(), games}.games_of(name))
        puzzles.push_back({game, games.exercise(game.code)->task()});
    return puzzles;
}

std::string MakeSheet::run(const GameList& games, const JobContext& /*context*/) const {
    const PuzzleSet set = is_set_code(code) ? read_set(code, games).value()
                                            : PuzzleSet{"A puzzle from Parlour", false, {{code}}};
    return sheet_of(set, names, answers, games);
}

ReadSubmissions::Reply ReadSubmissions::run(const GameList& /*games*/,
                                            const JobContext& context) const {
    Reply submissions;
    for (const std::string& file : files)
        submissions.push_back(
            {file.substr(file.rfind('/') + 1),
             context.read_file(file, {}).and_then(decode_text).map(part_with_hand_ins)});
    return submissions;
}

MarkingResult MarkClass::run(const GameList& games, const JobContext& /*context*/) const {
    const std::optional<PuzzleSet> set = commonest_set(submissions, games);
    if (!set) return {.problems = problems_with(submissions)};

    const ClassMarks marks = mark(*set, submissions, games);
    MarkingResult marked{set->shown_title(),
                         {},
                         summarise(marks),
                         marks.problems,
                         std::string{byte_order_mark} + marks_as_csv(marks),
                         marks_as_page(marks)};
    for (const StudentMarks& student : marks.students)
        marked.students.emplace_back(student.name, student.stars());
    return marked;
}

ClassifyFile::Reply ClassifyFile::run(const GameList& games, const JobContext& context) const {
    const Result<std::string> text = context.read_file(file, {}).and_then(decode_text);
    if (!text || has_hand_in(*text)) return {text.has_value()};
    for (const GameModule& game : games) {
        if (game.is_example && game.is_example(*text))
            return {false, std::string{game.key}, game.read_example(*text, {})};
    }
    return {};
}

std::vector<JobType> job_types(const GameList& games) {
    return {job_with<DealSet>(games),    job_with<CanVary>(games),
            job_with<MakeSheet>(games),  job_with<ReadSubmissions>(games),
            job_with<MarkClass>(games),  job_with<ClassifyFile>(games),
            job_with<ReadOutput>(games), job_with<JudgeOutput>(games)};
}

}  // namespace parlour::classroom
