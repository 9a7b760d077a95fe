#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>
#include <ostream>
#include <ranges>

#include "base/text.hpp"
#include "cli/common_commands.hpp"
#include "os/interrupt.hpp"

namespace parlour::cli {
namespace {

constexpr int bad_input_status = 2;

/// The help lists the commands in this order.
std::vector<Command> all_commands(const GameList& games) {
    std::vector<Command> all{play_command(games), new_command(games)};
    for (const GameModule& game : games) {
        if (game.commands && game.commands->commands)
            std::ranges::move(game.commands->commands(), std::back_inserter(all));
    }
    all.push_back(stats_command());
    all.push_back(restore_command());
    std::ranges::move(classroom_commands(games), std::back_inserter(all));
    all.push_back(check_command(games));
    return all;
}

CLI::Option* add_target(CLI::App& app, const Option& option, bool* on) {
    return app.add_flag(option.name, *on, option.help);
}

CLI::Option* add_target(CLI::App& app, const Option& option, const Option::Callback& take) {
    if (option.value_name.empty())
        return app.add_flag_callback(option.name, [take] { take(""); }, option.help);
    const auto take_first = [take](const CLI::results_t& values) {
        take(values.empty() ? "" : values.front());
        return true;
    };
    return app.add_option(option.name, take_first, option.help)
        ->expected(option.value_name.starts_with('[') ? 0 : 1, 1);
}

template <class Value>
CLI::Option* add_target(CLI::App& app, const Option& option, Value* value) {
    CLI::Option* added = app.add_option(option.name, *value, option.help);
    // A flag that took every word after it would swallow the positional arguments.
    return added->get_positional() ? added : added->allow_extra_args(false);
}

/// The command and the context must outlive the parsing.
void add_command(CLI::App& parent, const Command& command, const Context& context) {
    CLI::App& app = *parent.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) {
        CLI::Option* added = std::visit(
            [&](const auto& target) { return add_target(app, option, target); }, option.target);
        if (!option.value_name.empty()) added->type_name(option.value_name);
        added->required(option.required);
        for (const std::string& other : option.excludes) added->excludes(app.get_option(other));
        for (const std::string& other : option.needs) added->needs(app.get_option(other));
        if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
    }
    if (command.run) app.callback([&] { command.run(context); });
    if (!command.subcommands.empty()) app.require_subcommand(1);
    for (const Command& inner : command.subcommands) add_command(app, inner, context);
    app.footer(command.footer);
}

/// The shell splits `--coins 25, 10, 5` into three words; this puts the list back together. A list
/// that is complete in one word, as in `--coins 25,10 35`, takes no more.
std::vector<std::string> join_spaced_lists(const std::vector<std::string>& words,
                                           const CLI::App& app) {
    const auto is_list_flag = [&](const std::string& word) {
        return word.starts_with("--") &&
               std::ranges::any_of(app.get_subcommands({}), [&](const CLI::App* command) {
                   const CLI::Option* option = command->get_option_no_throw(word);
                   return option && option->get_type_name() == "LIST";
               });
    };
    // The file of `parlour check` is its last word but for switches, and never part of a list.
    const auto is_switch = [](const std::string& word) { return word.starts_with("--"); };
    const auto file =
        std::ranges::count(words, "check") > 0
            ? std::ranges::find_if_not(std::views::reverse(words), is_switch).base() - 1
            : words.end();
    std::vector<std::string> joined;
    for (auto word = words.begin(); word != words.end();) {
        const bool takes_list = !joined.empty() && is_list_flag(joined.back());
        std::string list = *word++;
        const bool spaced = takes_list && (split_list(list).size() == 1 || list.ends_with(','));
        while (spaced && word != words.end() && !word->starts_with("--") && *word != "-h" &&
               !list.ends_with(']') && word != file) {
            list += ' ' + *word++;
        }
        joined.push_back(list);
    }
    return joined;
}

void parse_and_run(std::vector<std::string> arguments, Context context) {
    // A student's command has flags of its own, which must not be parsed here.
    if (const auto dashes = std::ranges::find(arguments, "--");
        dashes != arguments.end() && std::find(arguments.begin(), dashes, "check") != dashes) {
        context.program.emplace(dashes + 1, arguments.end());
        arguments.erase(dashes, arguments.end());
    }
    CLI::App app{"Parlour: five small games about finding the best answer.", "parlour"};
    app.set_version_flag("--version", "parlour " PARLOUR_VERSION);
    app.require_subcommand(0, 1);
    // Every command takes --data-dir, before or after its name.
    app.fallthrough();
    const std::vector<Command> commands = all_commands(context.games);
    for (const Command& command : commands) add_command(app, command, context);
    app.add_option_function<std::string>(
           "--data-dir", [&](const std::string& folder) { context.data_dir = folder; },
           "Where games are saved (default $XDG_DATA_HOME/parlour)")
        ->type_name("FOLDER");
    app.footer(
        "With no command, parlour opens the window.\n\n"
        "Examples:\n"
        "  parlour play paint\n"
        "  parlour change 16 --coins 10,5,1\n"
        "  parlour knapsack --help");

    std::vector<std::string> last_first = join_spaced_lists(arguments, app);
    std::ranges::reverse(last_first);
    try {
        app.parse(last_first);
    } catch (const CLI::Success& request) {
        app.exit(request, context.console.out, context.console.err);
        return;
    } catch (const CLI::ParseError& error) {
        const auto given = app.get_subcommands();
        throw InputError{fmt::format("{}. See 'parlour {}--help' for examples.", error.what(),
                                     given.empty() ? "" : given[0]->get_name() + ' ')};
    }
    if (app.get_subcommands().empty())
        context.open_window({.data_directory = context.data_directory()});
}

}  // namespace

int run(const std::vector<std::string>& arguments, Console console, const GameList& games,
        const OpenWindow& open_window) {
    os::survive_file_size_limits();
    try {
        parse_and_run(arguments, {console, games, open_window});
        if (!console.out.flush())
            throw std::runtime_error("Cannot write the output. Is the disk full?");
        return 0;
    } catch (const AlreadyReported& reported) {
        return reported.status;
    } catch (const InputError& error) {
        console.err << "parlour: " << printable(error.what()) << '\n';
        return bad_input_status;
    } catch (const std::bad_alloc&) {
        console.err << "parlour: There is not enough memory.\n";
        return 1;
    } catch (const std::exception& error) {
        console.err << "parlour: " << printable(error.what()) << '\n';
        return 1;
    }
}

}  // namespace parlour::cli
