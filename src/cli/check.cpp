#include <algorithm>
#include <utility>

#include "cli/common_commands.hpp"
#include "cli/input_file.hpp"
#include "cli/suite.hpp"

namespace parlour::cli {
namespace {

struct CheckArguments {
    const Checker& checker;
    Suite suite;
    DealOptions options;
    std::vector<std::string> words;  ///< These are any positional options, and then the file.
    std::optional<std::string> seed;
    std::optional<std::string> seconds;
    bool json = false;
};

struct JudgedCase {
    std::string name;
    Verdict verdict;
};

bool is_positional(const DealFlag& flag) { return !flag.flag.starts_with('-'); }

bool has_flag(std::span<const DealFlag> flags, std::string_view name) {
    return std::ranges::count(flags, name, &DealFlag::flag) > 0;
}

/// Returns what Gradescope calls results.json.
Json as_results(const std::vector<JudgedCase>& cases) {
    Json::Array tests;
    int score = 0;
    for (const auto& [name, verdict] : cases) {
        const int points = verdict.judged == Judged::Right ? 1 : 0;
        score += points;
        tests.emplace_back(Json::Object{
            {"name", name}, {"score", points}, {"max_score", 1}, {"output", in_words(verdict)}});
    }
    return Json::Object{{"score", score}, {"tests", tests}};
}

void end_with(Judged judged) {
    if (judged != Judged::Right) throw AlreadyReported{static_cast<int>(judged)};
}

void check_file(const CheckArguments& arguments, const Context& context) {
    DealOptions options = arguments.options;
    for (const auto& [flag, value] : options) {
        if (!has_flag(arguments.checker.flags, flag))
            throw InputError{fmt::format("{} is only for running a program, after --.", flag)};
    }
    if (arguments.seed || arguments.seconds)
        throw InputError{"--seed and --seconds are only for running a program, after --."};
    if (arguments.words.empty())
        throw InputError{
            "Give the file that holds the program's output, or -- and the command that runs it."};
    auto word = arguments.words.begin();
    for (const DealFlag& flag : arguments.checker.flags) {
        if (is_positional(flag) && word + 1 != arguments.words.end())
            options.emplace(flag.flag, *word++);
    }
    const std::string& file = *word;
    if (word + 1 != arguments.words.end())
        throw InputError{fmt::format("Give one file. {} is one word too many.", quote(word[1]))};

    const std::string output = load(file, context.console, decode_output, check_output_size);
    const Verdict verdict = require(arguments.checker.judge(output, options));
    if (arguments.json) {
        context.console.out << to_string(as_results({{printable(name_of_input(file)), verdict}}))
                            << '\n';
    } else if (verdict.judged == Judged::Unclear) {
        print_note(file, "It is unclear. " + verdict.reason, context.console);
    } else {
        context.console.out << in_words(verdict) << '\n';
    }
    end_with(verdict.judged);
}

void check_program(const CheckArguments& arguments, const Context& context) {
    if (context.program->empty())
        throw InputError{"Give the command that runs the program, after --."};
    const auto refuse = [](std::string_view word) {
        throw InputError{
            fmt::format("{} cannot be given with a program, which is run on Parlour's own cases.",
                        quote(word))};
    };
    if (!arguments.words.empty()) refuse(arguments.words[0]);
    for (const auto& [flag, value] : arguments.options) {
        if (!has_flag(arguments.suite.flags, flag)) refuse(flag);
    }
    const os::InterruptWatch interrupt;
    const auto seconds =
        require(parse_whole(arguments.seconds.value_or("5"), "--seconds", {1, 600}));
    std::vector<JudgedCase> cases;
    std::vector<Judged> all;
    bool evidence_shown = false;
    const auto report = [&](const std::string& name, const Verdict& verdict) {
        cases.push_back({name, verdict});
        all.push_back(verdict.judged);
        if (arguments.json) return;
        // Lines after the first show a whole game or a crash, and one of those is enough to read.
        std::string words = verdict.judged == Judged::Right ? "Right." : in_words(verdict);
        const std::size_t line_end = words.find('\n');
        if (line_end != std::string::npos && std::exchange(evidence_shown, true))
            words.resize(line_end);
        context.console.out << name << ": " << words << '\n' << std::flush;
    };
    arguments.suite.run({*context.program, static_cast<int>(seconds), interrupt}, arguments.options,
                        Random::from_text(arguments.seed.value_or("check")), report);
    const Verdict whole = overall(all);
    context.console.out << (arguments.json ? to_string(as_results(cases)) : in_words(whole))
                        << '\n';
    end_with(whole.judged);
}

void run_check(const CheckArguments& arguments, const Context& context) {
    context.program ? check_program(arguments, context) : check_file(arguments, context);
}

Command check_of(const GameModule& game) {
    const auto given =
        std::make_shared<CheckArguments>(CheckArguments{*game.checker, game.commands->suite()});
    Command command{.name = std::string{game.key},
                    .summary = std::string{game.checker->summary},
                    .footer = given->suite.help,
                    .run = run_with(given, run_check)};
    Option file{"file", "FILE", "The file has what the program printed; - is standard input",
                &given->words};
    for (const DealFlag& flag : game.checker->flags) {
        if (is_positional(flag)) {
            file.value_name = fmt::format("[{}] {}", flag.value, file.value_name);
            file.help = fmt::format("{}. {}", flag.help, file.help);
        } else {
            command.options.push_back(option_for(flag, given->options, std::string{flag.help}));
        }
    }
    for (const DealFlag& flag : given->suite.flags) {
        if (!has_flag(game.checker->flags, flag.flag))
            command.options.push_back(option_for(flag, given->options, std::string{flag.help}));
    }
    command.options.insert(
        command.options.end(),
        {file,
         {"--seed", "TEXT", "Deal a program's random cases from this text", &given->seed},
         {"--seconds", "N", "A program's time for a case, or for a reply (default 5)",
          &given->seconds},
         {"--json", "", "Print Gradescope's results.json", &given->json}});
    return command;
}

}  // namespace

Command check_command(const GameList& games) {
    Command check{
        .name = "check",
        .summary = "Judge a student's program, or its output",
        .footer =
            "The status is 0 if it is right, 1 if it is wrong, and 2 if it is unclear.\n\n"
            "Examples:\n"
            "  parlour check change -- java ChangeMaker\n"
            "  parlour check change 16 --coins 10,5,1 output.txt"};
    for (const GameModule& game : games) {
        if (game.checker) check.subcommands.push_back(check_of(game));
    }
    return check;
}

}  // namespace parlour::cli
