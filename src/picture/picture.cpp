#include "picture/picture.hpp"

#include "base/text.hpp"
#include "picture/formats.hpp"
#include "picture/text_grid.hpp"

namespace parlour::picture {

Result<paint::Board> read_board(std::string_view bytes, const FitOptions& options) {
    if (bytes.empty()) return fail("The file is empty.");
    if (format_of(bytes))
        return decode_image(bytes).map(
            [&](const Image& image) { return board_from_image(image, options); });
    if (const auto name = unread_format_of(bytes))
        return fail("Parlour cannot read {} files. Convert it to PNG or JPEG.", *name);
    const Result<std::string> text = decode_text(bytes);
    if (!text) return fail("It is not a PNG, JPEG, BMP, GIF or WebP picture, nor a text grid.");
    return parse_text_grid(*text).map(
        [&](const paint::Board& board) { return refit(board, options); });
}

}  // namespace parlour::picture
