// This file defines the commands set, hand-in, mark and sheet.

#include "base/text.hpp"
#include "classroom/report.hpp"
#include "classroom/sheet.hpp"
#include "classroom/tries.hpp"
#include "cli/common_commands.hpp"
#include "cli/input_file.hpp"
#include "cli/notebook_file.hpp"
#include "cli/stored_games.hpp"
#include "os/folders.hpp"
#include "saves/store.hpp"

namespace parlour::cli {
namespace {

namespace fs = std::filesystem;
using classroom::PuzzleSet;

Option set_option(std::string& code) {
    return required({"set", "SET", "The set's code, or a link with it", &code});
}

Option output_option(std::optional<std::string>& file) {
    return {"-o,--output", "FILE", "Write to a file, not to standard output", &file};
}

/// Writes to standard output unless a file is named. It refuses to replace any file in `read`.
void write_output(const std::optional<std::string>& file, std::string_view bytes, Console console,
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
    if (const auto written = os::write_file(*file, bytes); !written)
        throw std::runtime_error(written.error().message);
}

/// Reads one puzzle argument, and puts the puzzle's number in any error. `file_options` apply only
/// to a file, not to a code.
GameRecord puzzle_named(const std::string& what, std::size_t number,
                        const DealOptions& file_options, const Context& context) try {
    const GameRecord puzzle =
        read_puzzle(what, read_code(what, context.games) ? DealOptions{} : file_options, context);
    if (!context.games.exercise(puzzle.code))
        throw InputError{"A blank board has nothing to solve."};
    return puzzle;
} catch (const InputError& error) {
    throw InputError{fmt::format("Puzzle {}: {}", number, error.what())};
}

struct SetArguments {
    std::vector<std::string> puzzles;
    DealOptions file_options;
    std::string title;
    bool per_student = false;
    std::vector<std::size_t> same;
    std::vector<std::size_t> vary;
};

void check_puzzle_numbers(const SetArguments& arguments) {
    for (const auto& [flag, numbers] :
         {std::pair{"--same", arguments.same}, {"--vary", arguments.vary}}) {
        for (const std::size_t number : numbers) {
            if (number < 1 || number > arguments.puzzles.size())
                throw InputError{fmt::format("{} {} is not one of the puzzles, which count from 1.",
                                             flag, number)};
        }
    }
    if (const auto both = std::ranges::find_first_of(arguments.same, arguments.vary);
        both != arguments.same.end())
        throw InputError{fmt::format("Give --same {0} or --vary {0}, and not both.", *both)};
}

void make_set(const SetArguments& arguments, const Context& context) {
    check_puzzle_numbers(arguments);
    PuzzleSet set{require(classroom::tidy_line(arguments.title, "A title")), arguments.per_student};
    std::vector<std::string> unvaried;
    std::string advice;
    for (const std::string& what : arguments.puzzles) {
        const std::size_t number = set.items.size() + 1;
        const GameRecord puzzle = puzzle_named(what, number, arguments.file_options, context);
        if (const Result<void> fits = classroom::check_can_be_set(puzzle, context.games); !fits)
            throw InputError{fmt::format("Puzzle {}: {}", number, fits.error().message)};
        const std::unique_ptr<Exercise> exercise = context.games.exercise(puzzle.code);
        const bool asked = std::ranges::count(arguments.vary, number) > 0;
        if (asked && !exercise->can_vary())
            throw InputError{fmt::format(
                "Puzzle {0} cannot vary, since Parlour deals none of its size and par. Leave out "
                "--vary {0}.",
                number)};
        const bool may_vary = set.per_student && std::ranges::count(arguments.same, number) == 0;
        const bool varies =
            asked || (may_vary && !exercise->may_be_drawn() && exercise->can_vary());
        set.items.push_back({puzzle.code, varies});
        if (set.per_student && !varies) unvaried.push_back(std::to_string(number));
        if (may_vary && !varies && !puzzle.from<origin::Picture>() && advice.empty())
            advice =
                fmt::format(" A picture varies only if you name it, as with --vary {}.", number);
    }
    context.console.out << require(code_of(set)) << '\n';
    if (!unvaried.empty())
        context.console.err << fmt::format("parlour: the same for everyone: {} {}.{}\n",
                                           unvaried.size() == 1 ? "puzzle" : "puzzles",
                                           list_in_words(unvaried), advice);
}

Command set_command(const GameList& games) {
    const auto given = std::make_shared<SetArguments>();
    Command command{
        .name = "set",
        .summary = "Print the code of a set of puzzles, for a class",
        .options = {required(
                        {"puzzles", "CODE", "Codes, pictures or knapsack files", &given->puzzles}),
                    {"--title", "TEXT", "What students see it called", &given->title},
                    {"--each", "", "A different puzzle for each name; pictures stay the same",
                     &given->per_student},
                    {.name = "--same",
                     .value_name = "N",
                     .help = "Where they vary: keep puzzle N the same for everyone",
                     .target = &given->same,
                     .needs = {"--each"}},
                    {.name = "--vary",
                     .value_name = "N",
                     .help = "Where they vary: deal each a new picture in place of puzzle N",
                     .target = &given->vary,
                     .needs = {"--each"}}},
        .footer =
            "Example:\n"
            "  parlour set --title 'Week 3' --each $(parlour new change) $(parlour new knapsack)",
        .run = run_with(given, make_set)};
    add_file_options(command, given->file_options, games);
    return command;
}

struct HandInArguments {
    std::string set;
    std::string name;
    std::optional<std::string> output;
};

/// Handing in says that the tries which 0.2.0 stored with no name are this student's. That is
/// stored, so that the next student does not get them too, and they are added to `stored`.
void claim_tries(const std::string& name, const PuzzleSet& set, std::vector<GameRecord>& stored,
                 const Context& context) {
    const std::vector<GameRecord> claimed = classroom::unclaimed_tries(name, set, stored);
    stored.insert(stored.end(), claimed.begin(), claimed.end());
    // Where each student has different puzzles, nobody else could claim these.
    if (claimed.empty() || set.per_student) return;
    saves::Store store{context.data_directory(), journal_for(context.data_directory())};
    const Result<void> kept = store.change_now([&](saves::Database& database) {
        for (const GameRecord& game : claimed) database.save(game);
    });
    context.console.err << fmt::format(
        "parlour: {} with no name {} taken as yours{}.\n",
        count_of(std::ssize(claimed), "try", "tries"), claimed.size() == 1 ? "was" : "were",
        kept ? "" : ", but that cannot be saved: " + kept.error().message);
}

void hand_in(const HandInArguments& arguments, const Context& context) {
    const PuzzleSet set = require(classroom::read_set(arguments.set, context.games));
    require(classroom::tidy_name(arguments.name));
    std::vector<GameRecord> stored;
    read_saves(context, [&](saves::Database& database) { stored = database.games_that_count(); });
    const std::string name = require(classroom::name_for(set, arguments.name, stored));
    claim_tries(name, set, stored, context);

    const classroom::HandIn work = classroom::make_hand_in(name, set, stored);
    write_output(arguments.output, to_text(work, set.shown_title()), context.console,
                 std::array{saves_file(context).string()});
    const auto tried = std::ranges::count_if(
        work.attempts, [](const auto& attempts) { return !attempts.empty(); });
    if (tried < std::ssize(set.items))
        context.console.err << fmt::format(
            "parlour: it has tries at {} of the set's {}. The name must be the one that they were "
            "played under.\n",
            tried, count_of(std::ssize(set.items), "puzzle"));
}

Command hand_in_command() {
    const auto given = std::make_shared<HandInArguments>();
    return {
        .name = "hand-in",
        .summary = "Print your tries at a set, to give to a teacher",
        .options = {set_option(given->set), required({"--name", "TEXT", "Your name", &given->name}),
                    output_option(given->output)},
        .footer =
            "Example:\n"
            "  parlour hand-in \"$set\" --name 'Your Name' -o hand-in.txt",
        .run = run_with(given, hand_in)};
}

struct MarkArguments {
    std::string set;
    std::vector<std::string> files;
    std::optional<std::string> output;
    std::optional<std::string> report;
};

Result<std::vector<FoundFile>> files_to_mark(const std::string& path, Console console) {
    if (std::error_code ignored; path != "-" && !fs::is_other(path, ignored))
        return os::find_files(path);
    // A pipe can be read only once, and only in order.
    Result<std::string> bytes = path == "-" ? os::read_all(console.in) : os::read_file(path);
    if (!bytes) return fail(bytes.error());
    return std::vector{file_in_memory(name_of_input(path), std::move(*bytes))};
}

/// Returns the file on the disk that a source names, which may be a zip that the source is in.
std::string file_of(fs::path source) {
    for (std::error_code ignored; source.has_relative_path() && !fs::exists(source, ignored);)
        source = source.parent_path();
    return source.string();
}

void mark(const MarkArguments& arguments, const Context& context) {
    const PuzzleSet set = require(classroom::read_set(arguments.set, context.games));
    std::vector<classroom::Submission> submissions;
    for (const std::string& path : arguments.files) {
        if (Result<std::vector<FoundFile>> files = files_to_mark(path, context.console)) {
            std::ranges::move(classroom::read_submissions(std::move(*files)),
                              std::back_inserter(submissions));
        } else {
            submissions.push_back({name_of_input(path), fail(files.error())});
        }
    }
    if (submissions.empty())
        throw InputError{"There is nothing to mark but Parlour's own marks and reports."};

    NotebookFile kept{context};
    const classroom::ClassMarks marks =
        classroom::mark(set, submissions, context.games, kept.notebook());
    kept.store();
    for (const std::vector<std::string>& lines : {marks.notes, marks.problems}) {
        for (const std::string& line : lines) context.console.err << "parlour: " << line << '\n';
    }
    // Marks from an earlier run may lie among the hand-ins, and can be replaced.
    std::vector<std::string> handed_in;
    for (const classroom::Submission& submission : submissions) {
        if (submission.has_hand_in()) handed_in.push_back(file_of(submission.source));
    }
    const bool to_file = arguments.output.value_or("-") != "-";
    write_output(arguments.output,
                 std::string{to_file ? byte_order_mark : ""} + marks_as_csv(marks), context.console,
                 handed_in);
    if (arguments.report)
        write_output(arguments.report, marks_as_page(marks), context.console, handed_in);
    if (!marks.problems.empty()) throw AlreadyReported{};
}

Command mark_command() {
    const auto given = std::make_shared<MarkArguments>();
    return {.name = "mark",
            .summary = "Replay a class's hand-ins, and print their marks as CSV",
            .options = {set_option(given->set),
                        required({"files", "FILE",
                                  "Hand-ins, or folders or zips of them; - is standard input",
                                  &given->files}),
                        output_option(given->output),
                        {"--report", "FILE.html", "Also write a page on where the class went wrong",
                         &given->report}},
            .footer =
                "Example:\n"
                "  parlour mark \"$set\" download.zip -o marks.csv --report class.html",
            .run = run_with(given, mark)};
}

struct SheetArguments {
    std::vector<std::string> puzzles;
    DealOptions file_options;
    std::optional<std::string> title;
    std::vector<std::string> names;
    bool answers = false;
    std::optional<std::string> output;
};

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
    if (arguments.title) set.title = require(classroom::tidy_line(*arguments.title, "A title"));
    std::vector<std::string> names;
    names.reserve(arguments.names.size());
    for (const std::string& name : arguments.names)
        names.push_back(require(classroom::tidy_name(name)));
    if (set.per_student && names.empty())
        context.console.err
            << "parlour: these are the puzzles that you chose. For a student's own, add --name.\n";
    NotebookFile kept{context};
    const std::string page =
        sheet_of(set, names, arguments.answers, context.games, kept.notebook());
    kept.store();
    write_output(arguments.output, page, context.console, arguments.puzzles);
}

Command sheet_command(const GameList& games) {
    const auto given = std::make_shared<SheetArguments>();
    Command command{
        .name = "sheet",
        .summary = "Print a worksheet, as a page of HTML",
        .options = {required(
                        {"puzzles", "SET|CODE", "A set, or the codes of puzzles", &given->puzzles}),
                    {"--answers", "", "Add an answer key with the working", &given->answers},
                    {"--title", "TEXT", "Its heading", &given->title},
                    {"--name", "TEXT", "A student's own sheet; repeat it for more", &given->names},
                    output_option(given->output)},
        .footer =
            "Example:\n"
            "  parlour sheet \"$set\" --answers -o week-3.html",
        .run = run_with(given, print_sheet)};
    add_file_options(command, given->file_options, games);
    return command;
}

}  // namespace

std::vector<Command> classroom_commands(const GameList& games) {
    return {set_command(games), hand_in_command(), mark_command(), sheet_command(games)};
}

}  // namespace parlour::cli
