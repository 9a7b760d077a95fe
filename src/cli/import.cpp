#include <ostream>

#include "base/text.hpp"
#include "cli/input_file.hpp"
#include "picture/board_image.hpp"
#include "picture/text_grid.hpp"
#include "platform/files.hpp"

namespace parlour::cli {

void import_picture(const ImportArguments& arguments, Console console) {
    const paint::Board board = load_picture(arguments.picture, console).board;
    if (arguments.output.value_or("-") == "-") {
        console.out << picture::to_text_grid(board);
        return;
    }
    const std::string name = lower_case(*arguments.output);
    if (!name.ends_with(".txt") && !name.ends_with(".png")) {
        throw InputError{fmt::format("The output file must end in .txt or .png, not {}.",
                                     quote(*arguments.output))};
    }
    const std::string bytes = name.ends_with(".png") ? picture::encode_png(picture::image_of(board))
                                                     : picture::to_text_grid(board);
    if (const auto written = platform::write_file(*arguments.output, bytes); !written) {
        throw std::runtime_error(written.error().message);
    }
}

}  // namespace parlour::cli
