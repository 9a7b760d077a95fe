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

/// Runs `work` with a notebook, and reports before each long part of it.
template <class T>
LongReply<T> with_notebook(const SettingValues& memos, const JobContext& context,
                           const auto& work) {
    Notebook notebook{memos};
    notebook.before_long_work = [&](const std::string& news) {
        context.report(to_bytes(LongReply<T>{std::nullopt, news, notebook.memos}));
    };
    T result = work(notebook);
    return {std::move(result), "", notebook.memos};
}

/// Names each submission from the given file or folder down, and leaves out where that is kept.
std::vector<Submission> submissions_at(std::string_view path, const JobContext& context) {
    while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
    const std::size_t name = path.rfind('/') + 1;
    Result<std::vector<FoundFile>> files = context.find_files(std::string{path});
    if (!files) return {{std::string{path.substr(name)}, fail(files.error())}};
    for (FoundFile& file : *files) file.path.erase(0, name);
    return read_submissions(std::move(*files));
}

MarkingResult marks_of(std::span<const Submission> submissions, const GameList& games,
                       Notebook& notebook) {
    const std::optional<PuzzleSet> set = commonest_set(submissions, games);
    if (!set) return {.problems = problems_with(submissions)};

    const ClassMarks marks = mark(*set, submissions, games, notebook);
    MarkingResult marked{set->shown_title(),  {},
                         summarise(marks),    marks.problems,
                         marks.notes,         std::string{byte_order_mark} + marks_as_csv(marks),
                         marks_as_page(marks)};
    for (const StudentMarks& student : marks.students) {
        StudentRow row{student.shown_name(), student.has_namesake, student.stars()};
        std::ranges::transform(student.puzzles, std::back_inserter(row.results), result_in_brief);
        marked.students.push_back(std::move(row));
    }
    return marked;
}

}  // namespace

DealSet::Reply DealSet::run(const GameList& games, const JobContext& /*context*/) const {
    Reply puzzles;
    for (const GameRecord& game :
         Exercises{read_set(set_code, games).value(), games}.games_of(name))
        puzzles.push_back({game, games.exercise(game.code)->task()});
    return puzzles;
}

MakeSheet::Reply MakeSheet::run(const GameList& games, const JobContext& context) const {
    const PuzzleSet set = is_set_code(code) ? read_set(code, games).value()
                                            : PuzzleSet{"A puzzle from Parlour", false, {{code}}};
    return with_notebook<std::string>(memos, context, [&](Notebook& notebook) {
        return sheet_of(set, names, answers, games, notebook);
    });
}

ReadSubmissions::Reply ReadSubmissions::run(const GameList& /*games*/,
                                            const JobContext& context) const {
    Reply submissions;
    for (const std::string& file : files)
        std::ranges::move(submissions_at(file, context), std::back_inserter(submissions));
    return submissions;
}

MarkClass::Reply MarkClass::run(const GameList& games, const JobContext& context) const {
    return with_notebook<MarkingResult>(
        memos, context, [&](Notebook& notebook) { return marks_of(submissions, games, notebook); });
}

ClassifyFile::Reply ClassifyFile::run(const GameList& games, const JobContext& context) const {
    // Only a folder or a zip has a source with a slash in it.
    const auto is_for_marking = [](const Submission& found) {
        return found.has_hand_in() || found.source.find('/') != std::string::npos;
    };
    if (lower_case(file).ends_with(".zip") ||
        std::ranges::any_of(submissions_at(file, context), is_for_marking))
        return {true};
    const Result<std::string> text = context.read_file(file, {}).and_then(decode_text);
    if (!text) return {};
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
