#include "games/paint/command/commands.hpp"

#include "base/text.hpp"
#include "cli/input_file.hpp"
#include "cli/puzzle_options.hpp"
#include "games/paint/files/board_image.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::cli {

void add_picture_options(Command& command, DealOptions& given) {
    for (const DealFlag& flag : picture_flags)
        command.options.push_back(option_for(flag, given, std::string{flag.help}));
}

PictureOptions read_picture_flags(const DealOptions& given) {
    const auto& [grid, palette, colours] = picture_flags;
    PictureOptions options;
    if (const auto typed = given.find(grid.flag); typed != given.end()) {
        const auto [columns, rows] = require(
            parse_size(typed->second, grid.flag, "8x12", paint::side_range, paint::side_range));
        options.fit.grid = paint::Size{columns, rows};
    }
    if (const auto typed = given.find(palette.flag); typed != given.end()) {
        const std::string name = lower_case(trim(typed->second));
        if (name != "own" && name != "classic")
            throw InputError{
                fmt::format("--palette must be own or classic, not {}.", quote(typed->second))};
        options.colours = name == "own" ? picture::Colours::Own : picture::Colours::Classic;
    }
    if (const auto typed = given.find(colours.flag); typed != given.end()) {
        if (options.colours == picture::Colours::Classic)
            throw InputError{
                "--colours is for --palette own. The classic palette always has seven."};
        options.colours = picture::Colours::Own;
        options.fit.paints = static_cast<int>(
            require(parse_whole(typed->second, colours.flag, paint::paints_range)));
    }
    return options;
}

picture::Picture load_picture(const std::string& path, const PictureOptions& options,
                              const Context& context) {
    using enum picture::Colours;
    if (const std::optional<GameRecord> game = read_code(path, context.games)) {
        const std::optional<paint::Puzzle> puzzle = decode<paint::Rules>(game->code);
        if (!puzzle)
            throw InputError{"That code is not a Quick Colour picture. Open it with parlour play."};
        const picture::Colours colours =
            options.colours.value_or(puzzle->target->palette().classic() ? Classic : Own);
        return {game->header.name,
                fitted(source_of_cells(picture::cells_of(*puzzle->target), colours), options.fit)};
    }
    const auto read = [&](std::string_view bytes) {
        return options.colours ? read_source(bytes, *options.colours)
                               : picture::read_as_it_suits(bytes);
    };
    const picture::Source source = load(path, context.console, read, picture::check_start);
    if (!source.note.empty()) print_note(path, source.note, context.console);
    if (const auto how = describe_grid(source); how && !options.fit.grid)
        print_note(path, *how + " To choose the grid, add --grid COLUMNSxROWS.", context.console);
    if (const auto lost = colours_lost(source, options.fit))
        print_note(path, *lost, context.console);
    return {path == "-" ? "Your picture" : printable(std::filesystem::path{path}.stem().string()),
            fitted(source, options.fit)};
}

}  // namespace parlour::cli
