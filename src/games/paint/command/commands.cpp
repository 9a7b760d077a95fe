#include "games/paint/command/commands.hpp"

#include "base/text.hpp"
#include "cli/bind.hpp"
#include "cli/input_file.hpp"
#include "cli/puzzle_options.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::cli {
namespace {

void add_solve(CLI::App& app, const Context& context) {
    CLI::App& command =
        *app.add_subcommand("solve", "Find the fewest moves for a Quick Colour picture");
    SolveArguments& arguments = bind(command, solve_picture, context);
    command
        .add_option("picture", arguments.picture,
                    "An image, a text grid or a code; - is standard input")
        ->type_name("PICTURE")
        ->required();
    command.add_option("--from", arguments.from, "Start from this board, not from white")
        ->type_name("PICTURE");
    command
        .add_option("--seconds", arguments.seconds,
                    "Settle for the best known after this long (default 10), or on Ctrl+C")
        ->type_name("S");
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n  parlour solve tartan.png\n  parlour solve tartan.png --from half-done.txt "
        "--json");
}

void add_import(CLI::App& app, const Context& context) {
    CLI::App& command =
        *app.add_subcommand("import", "Read a Quick Colour picture, and print or save it");
    ImportArguments& arguments = bind(command, import_picture, context);
    command
        .add_option("picture", arguments.picture,
                    "An image, a text grid or a code; - is standard input")
        ->type_name("PICTURE")
        ->required();
    command
        .add_option("--grid", arguments.grid,
                    "Fit it to this grid (default 8x12 for a large picture)")
        ->type_name("COLUMNSxROWS");
    command.add_flag("--crop", arguments.crop, "Fill the grid, cutting off the picture's edges");
    command.add_option("-o,--output", arguments.output, "Write a .txt or .png file")
        ->type_name("FILE");
    command.footer(
        "Examples:\n  parlour import tartan.png\n  parlour import tartan.txt -o tartan.png");
}

}  // namespace

void add_paint_commands(CLI::App& app, const Context& context) {
    add_solve(app, context);
    add_import(app, context);
}

picture::Picture load_picture(const std::string& path, const Context& context,
                              const picture::FitOptions& options) {
    if (const std::optional<SavedGame> game = read_code(path, context.games)) {
        const std::optional<paint::Puzzle> puzzle = decode<paint::Rules>(game->code);
        if (!puzzle)
            throw InputError{"That code is not a Quick Colour picture. Open it with parlour play."};
        return {game->header.name, fitted(picture::source_of_board(*puzzle->target), options)};
    }
    const picture::Source source =
        load(path, context.console, picture::read_source, picture::check_start);
    if (!source.note.empty()) remark_on(path, source.note, context.console);
    return {path == "-" ? "Your picture" : printable(std::filesystem::path{path}.stem().string()),
            fitted(source, options)};
}

}  // namespace parlour::cli
