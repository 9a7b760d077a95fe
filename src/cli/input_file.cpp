#include "cli/input_file.hpp"

#include "platform/files.hpp"

namespace parlour::cli {

picture::Picture load_picture(const std::string& path, Console console) {
    const bool piped = path == "-";
    const Result<std::string> bytes =
        piped ? platform::read_all(console.in) : platform::read_file(path);
    const Result<paint::Board> board = bytes.and_then(picture::read_board);
    if (!board) {
        throw InputError{
            fmt::format("{}: {}", piped ? "standard input" : path, board.error().message)};
    }
    return {piped ? "Your picture" : std::filesystem::path{path}.stem().string(), *board};
}

}  // namespace parlour::cli
