#include "games/paint/command/commands.hpp"

#include "base/text.hpp"
#include "cli/bind.hpp"
#include "cli/input_file.hpp"
#include "cli/puzzle_options.hpp"
#include "games/paint/rules/files/board_image.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::cli {
namespace {

void add_palette_flags(CLI::App& command, DealOptions& given) {
    for (const DealFlag& option : palette_flags)
        add_flag_to(given, command, option, std::string{option.help});
}

void add_solve(CLI::App& app, const Context& context) {
    CLI::App& command = *app.add_subcommand(
        "solve", "Print the answer to any code, or the fewest moves for a picture");
    SolveArguments& arguments = bind(command, solve_picture, context);
    command
        .add_option("picture", arguments.picture,
                    "An image, a text grid or a code; - is standard input")
        ->type_name("PICTURE")
        ->required();
    command.add_option("--from", arguments.from, "Start from this board, not from a bare one")
        ->type_name("PICTURE");
    command
        .add_option("--seconds", arguments.seconds,
                    "Settle for the best known after this long (default 10), or on Ctrl+C")
        ->type_name("S");
    add_palette_flags(command, arguments.palette);
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n  parlour solve tartan.png\n  parlour solve tartan.png --from half-done.txt "
        "--json\n  parlour solve sprite.png --palette own");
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
    add_palette_flags(command, arguments.palette);
    command.add_option("-o,--output", arguments.output, "Write a .txt or .png file")
        ->type_name("FILE");
    command.footer(
        "Examples:\n  parlour import tartan.png\n  parlour import tartan.txt -o tartan.png\n  "
        "parlour import photo.jpg --grid 12x12 --palette own --colours 6");
}

}  // namespace

void add_paint_commands(CLI::App& app, const Context& context) {
    add_solve(app, context);
    add_import(app, context);
}

Reading read_palette_flags(const DealOptions& given) {
    const auto& [palette, colours] = palette_flags;
    Reading reading;
    if (const auto typed = given.find(palette.flag); typed != given.end()) {
        const std::string name = lower_case(trim(typed->second));
        if (name != "own" && name != "classic")
            throw InputError{
                fmt::format("--palette must be own or classic, not {}.", quote(typed->second))};
        reading.colours = name == "own" ? picture::Colours::Own : picture::Colours::Classic;
    }
    if (const auto typed = given.find(colours.flag); typed != given.end()) {
        if (reading.colours == picture::Colours::Classic)
            throw InputError{
                "--colours is for --palette own. The classic palette always has seven."};
        reading.colours = picture::Colours::Own;
        reading.fit.paints = static_cast<int>(
            require(parse_whole(typed->second, colours.flag, paint::paints_range)));
    }
    return reading;
}

picture::Picture load_picture(const std::string& path, const Reading& reading,
                              const Context& context) {
    using enum picture::Colours;
    if (const std::optional<SavedGame> game = read_code(path, context.games)) {
        const std::optional<paint::Puzzle> puzzle = decode<paint::Rules>(game->code);
        if (!puzzle)
            throw InputError{"That code is not a Quick Colour picture. Open it with parlour play."};
        const picture::Colours colours =
            reading.colours.value_or(puzzle->target->palette().classic() ? Classic : Own);
        return {game->header.name,
                fitted(source_of_cells(picture::cells_of(*puzzle->target), colours), reading.fit)};
    }
    const auto read = [&](std::string_view bytes) {
        return read_source(bytes, reading.colours.value_or(Classic));
    };
    const picture::Source source = load(path, context.console, read, picture::check_start);
    if (!source.note.empty()) remark_on(path, source.note, context.console);
    // Only a text grid or an export is exact in the classic paints.
    if (!reading.colours && source.exact && !is_in_classic_colours(source))
        remark_on(path,
                  "Its colours became the nearest classic paints. Add --palette own to keep them.",
                  context.console);
    if (const auto lost = colours_lost(source, reading.fit))
        remark_on(path, *lost, context.console);
    return {path == "-" ? "Your picture" : printable(std::filesystem::path{path}.stem().string()),
            fitted(source, reading.fit)};
}

}  // namespace parlour::cli
