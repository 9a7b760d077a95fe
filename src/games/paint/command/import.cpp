#include <ostream>

#include "base/text.hpp"
#include "games/paint/command/commands.hpp"
#include "games/paint/rules/files/text_grid.hpp"
#include "platform/desktop/files.hpp"

namespace parlour::cli {

namespace {

paint::Size parse_grid(std::string_view typed) {
    const auto [columns, rows] =
        require(parse_size(typed, "--grid", "8x12", paint::side_range, paint::side_range));
    return {columns, rows};
}

}  // namespace

void import_picture(const ImportArguments& arguments, const Context& context) {
    Reading reading = read_palette_flags(arguments.palette);
    if (arguments.crop) reading.fit.framing = picture::Framing::Crop;
    if (arguments.grid) reading.fit.grid = parse_grid(*arguments.grid);
    const paint::Board board = load_picture(arguments.picture, reading, context).board;
    if (arguments.output.value_or("-") == "-") {
        context.console.out << picture::to_text_grid(board);
        return;
    }
    const std::optional<picture::Export> format = picture::export_named(*arguments.output);
    if (!format) {
        throw InputError{fmt::format("The output file must end in .txt or .png, not {}.",
                                     quote(*arguments.output))};
    }
    if (std::error_code ignored;
        std::filesystem::equivalent(arguments.picture, *arguments.output, ignored))
        throw InputError{"The output would replace the picture itself. Give it another name."};
    const std::string bytes = exported(board, *format);
    if (const auto written = platform::write_file(*arguments.output, bytes); !written) {
        throw std::runtime_error(written.error().message);
    }
}

}  // namespace parlour::cli
