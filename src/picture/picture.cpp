#include "picture/picture.hpp"

#include <stdexcept>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "picture/board_image.hpp"
#include "picture/text_grid.hpp"

namespace parlour::picture {

Result<paint::Board> read_board(std::string_view bytes) {
    if (bytes.empty()) return fail("The file is empty.");
    if (is_image(bytes)) return decode_image(bytes).and_then(board_from_image);
    const Result<std::string> text = decode_text(bytes);
    if (!text) return fail("It is not a PNG, JPEG, BMP or GIF picture, nor a text grid.");
    return parse_text_grid(*text);
}

std::vector<Picture> built_in_targets() {
    std::vector<Picture> pictures;
    for (const embedded::File& file : embedded::targets()) {
        const Result<paint::Board> board = read_board(file.bytes);
        if (!board)
            throw std::runtime_error(fmt::format("{}: {}", file.name, board.error().message));
        pictures.push_back({fmt::format("Picture {}", pictures.size() + 1), *board});
    }
    return pictures;
}

}  // namespace parlour::picture
