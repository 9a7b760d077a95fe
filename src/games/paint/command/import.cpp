#include <ostream>

#include "base/text.hpp"
#include "games/paint/command/commands.hpp"
#include "games/paint/files/text_grid.hpp"
#include "os/files.hpp"

namespace parlour::cli {
namespace {

struct ImportArguments {
    std::string picture;
    DealOptions reading;
    std::optional<std::string> output;
    bool crop = false;
};

void import_picture(const ImportArguments& arguments, const Context& context) {
    PictureOptions options = read_picture_flags(arguments.reading);
    if (arguments.crop) options.fit.framing = picture::Framing::Crop;
    const paint::Board board = load_picture(arguments.picture, options, context).board;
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
    if (const auto written = os::write_file(*arguments.output, bytes); !written) {
        throw std::runtime_error(written.error().message);
    }
}

}  // namespace

Command import_command() {
    const auto given = std::make_shared<ImportArguments>();
    Command command{
        .name = "import",
        .summary = "Read a Quick Colour picture, and print or save it",
        .options = {required({"picture", "PICTURE",
                              "An image, a text grid or a code; - is standard input",
                              &given->picture}),
                    {"--crop", "", "Fill the grid, cutting off the picture's edges", &given->crop}},
        .footer =
            "Examples:\n"
            "  parlour import tartan.png\n"
            "  parlour import tartan.txt -o tartan.png\n"
            "  parlour import photo.jpg --grid 12x12 --colours 6",
        .run = run_with(given, import_picture)};
    add_picture_options(command, given->reading);
    command.options.push_back({"-o,--output", "FILE", "Write a .txt or .png file", &given->output});
    return command;
}

}  // namespace parlour::cli
