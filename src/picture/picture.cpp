#include "picture/picture.hpp"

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

}  // namespace parlour::picture
