// The commands set, hand-in, mark and sheet.

#include "base/csv.hpp"
#include "base/text.hpp"
#include "classroom/report.hpp"
#include "classroom/sheet.hpp"
#include "cli/common_commands.hpp"
#include "cli/input_file.hpp"
#include "cli/stored_games.hpp"

namespace parlour::cli {
namespace {

namespace fs = std::filesystem;
using classroom::PuzzleSet;

/// To standard output unless a file is named. It never replaces one of the files that were read.
void put_out(const std::optional<std::string>& file, std::string_view bytes, Console console,
             std::span<const std::string> read = {}) {
    if (file.value_or("-") == "-") {
        console.out << bytes;
        return;
    }
    for (const std::string& input : read) {
        if (std::error_code ignored; fs::equivalent(input, *file, ignored))
            throw InputError{
                fmt::format("The output would replace {}. Give it another name.", input)};
    }
    if (const auto written = platform::write_file(*file, bytes); !written)
        throw std::runtime_error(written.error().message);
}

/// A picture's file is taken as it is, and so is known to be drawn.
SavedGame puzzle_named(const std::string& what, std::size_t number, const DealOptions& file_options,
                       const Context& context) try {
    const SavedGame puzzle =
        read_puzzle(what, read_code(what, context.games) ? DealOptions{} : file_options, context);
    if (!context.games.exercise(puzzle.code))
        throw InputError{"A blank board has nothing to solve."};
    return puzzle;
} catch (const InputError& error) {
    throw InputError{fmt::format("Puzzle {}: {}", number, error.what())};
}

/// The hand-ins in a folder are taken in the order of their names.
std::vector<std::string> files_in(const std::vector<std::string>& given) {
    std::vector<std::string> files;
    for (const std::string& path : given) {
        const auto first = std::ssize(files);
        std::error_code error;
        for (const fs::directory_entry& entry : fs::directory_iterator{path, error}) {
            if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
                files.push_back(entry.path().string());
        }
        std::sort(files.begin() + first, files.end());
        if (std::ssize(files) == first) files.push_back(path);
    }
    return files;
}

}  // namespace

void make_set(const SetArguments& arguments, const Context& context) {
    PuzzleSet set{require(classroom::tidy_words(arguments.title, "A title")), arguments.each};
    std::vector<std::string> drawn;
    if (set.each && fs::exists(saves_file(context))) {
        read_saves(context, [&](saves::Database& database) {
            for (const saves::OwnPuzzle& own : database.own_puzzles()) drawn.push_back(own.code);
        });
    }
    std::vector<std::string> kept;
    for (const std::string& what : arguments.puzzles) {
        const std::size_t number = set.items.size() + 1;
        const SavedGame puzzle = puzzle_named(what, number, arguments.file_options, context);
        if (const Result<void> fits = classroom::check_can_be_set(puzzle, context.games); !fits)
            throw InputError{fmt::format("Puzzle {}: {}", number, fits.error().message)};
        const bool varies = set.each && !is_players_own(puzzle.header.source) &&
                            std::ranges::count(drawn, puzzle.code) == 0 &&
                            std::ranges::count(arguments.same, number) == 0 &&
                            context.games.exercise(puzzle.code)->can_vary();
        set.items.push_back({puzzle.code, varies});
        if (set.each && !varies) kept.push_back(std::to_string(number));
    }
    for (const std::size_t number : arguments.same) {
        if (number < 1 || number > set.items.size())
            throw InputError{
                fmt::format("--same {} is not one of the puzzles, which count from 1.", number)};
    }
    context.console.out << require(code_of(set)) << '\n';
    if (!kept.empty())
        context.console.err << fmt::format("parlour: the same for everyone: {} {}.\n",
                                           kept.size() == 1 ? "puzzle" : "puzzles",
                                           list_in_words(kept));
}

void hand_in(const HandInArguments& arguments, const Context& context) {
    const PuzzleSet set = require(classroom::read_set(arguments.set, context.games));
    const std::string name = require(classroom::tidy_name(arguments.name));
    const std::vector<SavedGame> puzzles = classroom::Exercises{set, context.games}.games_of(name);
    saves::Filter filter;
    for (const SavedGame& puzzle : puzzles) filter.codes.push_back(puzzle.code);
    std::vector<SavedGame> stored;
    read_saves(context, [&](saves::Database& database) { stored = database.games(filter); });

    const classroom::HandIn work =
        classroom::hand_in_of(name, code_of(set).value(), puzzles, stored, context.games);
    put_out(arguments.output, to_text(work, set.shown_title()), context.console,
            std::array{saves_file(context).string()});
    const auto tried =
        std::ranges::count_if(work.attempts, [](const auto& tries) { return !tries.empty(); });
    if (tried < std::ssize(puzzles))
        context.console.err << fmt::format(
            "parlour: it has tries at {} of the set's {}.{}\n", tried,
            count_of(std::ssize(puzzles), "puzzle"),
            set.each ? " The name must be the one that they were played under." : "");
}

void mark(const MarkArguments& arguments, const Context& context) {
    const PuzzleSet set = require(classroom::read_set(arguments.set, context.games));
    const std::vector<std::string> files = files_in(arguments.files);
    std::vector<classroom::Submission> submissions;
    submissions.reserve(files.size());
    for (const std::string& file : files)
        submissions.push_back({name_of_input(file), file == "-"
                                                        ? platform::read_all(context.console.in)
                                                        : platform::read_file(file)});

    const classroom::ClassMarks marks = classroom::mark(set, submissions, context.games);
    for (const std::string& problem : marks.problems)
        context.console.err << "parlour: " << problem << '\n';
    // Marks from an earlier run may lie among the hand-ins, and can be replaced.
    std::vector<std::string> handed_in;
    for (const classroom::Submission& submission : submissions) {
        if (classroom::has_hand_in(submission.bytes.and_then(decode_text).value_or("")))
            handed_in.push_back(submission.source);
    }
    const bool to_file = arguments.output.value_or("-") != "-";
    put_out(arguments.output, std::string{to_file ? utf8_mark : ""} + marks_as_csv(marks),
            context.console, handed_in);
    if (arguments.report)
        put_out(arguments.report, marks_as_page(marks), context.console, handed_in);
    if (!marks.problems.empty()) throw AlreadyReported{};
}

void print_sheet(const SheetArguments& arguments, const Context& context) {
    PuzzleSet set{"Puzzles from Parlour"};
    for (const std::string& what : arguments.puzzles) {
        if (!classroom::is_set_code(what)) {
            set.items.push_back(
                {puzzle_named(what, set.items.size() + 1, arguments.file_options, context).code});
        } else if (arguments.puzzles.size() == 1) {
            set = require(classroom::read_set(what, context.games));
        } else {
            throw InputError{"Give one set, or the codes of puzzles, and not both."};
        }
    }
    if (arguments.title) set.title = require(classroom::tidy_words(*arguments.title, "A title"));
    std::vector<std::string> names;
    names.reserve(arguments.names.size());
    for (const std::string& name : arguments.names)
        names.push_back(require(classroom::tidy_name(name)));
    if (set.each && names.empty())
        context.console.err
            << "parlour: these are the puzzles that you chose. For a student's own, add --name.\n";
    put_out(arguments.output, sheet_of(set, names, arguments.answers, context.games),
            context.console, arguments.puzzles);
}

}  // namespace parlour::cli
