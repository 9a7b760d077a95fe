#include "games/paint/rules/files/picture.hpp"

#include "base/image_formats.hpp"
#include "base/text.hpp"
#include "games/paint/rules/files/board_image.hpp"
#include "games/paint/rules/files/text_grid.hpp"

namespace parlour::picture {
namespace {

tl::unexpected<Error> not_readable(std::string_view bytes) {
    if (const auto name = unread_format_of(bytes))
        return fail("Parlour cannot read {} files. Convert it to PNG or JPEG.", *name);
    return fail("It is not a PNG, JPEG, BMP, GIF or WebP picture, nor a text grid.");
}

bool is_plain(const Source& source) {
    const paint::Board board = fitted(source, {source.own_grid, Framing::Crop});
    return board == paint::Board{board.size(), board[{0, 0}]};
}

Result<Source> read_image(std::string_view bytes) try {
    Result<Source> source = decode_image(bytes).map(source_of_image);
    if (!source || fitted(*source) != paint::Board{source->usual_grid()}) return source;
    // Pale artwork shows only if its transparent ground is not white too.
    Result<Source> on_blue =
        decode_image(bytes, info_of(paint::Paint::Blue).colour).map(source_of_image);
    if (!on_blue || is_plain(*on_blue)) return source;
    on_blue->note = "The picture is white on a transparent ground, so that ground was made blue.";
    return on_blue;
} catch (const std::bad_alloc&) {
    return fail("There is not enough memory to read it. Scale it down first.");
}

}  // namespace

Result<void> check_start(std::string_view start) {
    return format_of(start) ? check_pixel_count(start) : not_readable(start);
}

Result<Source> read_source(std::string_view bytes) {
    if (bytes.empty()) return fail("The file is empty.");
    if (format_of(bytes)) return read_image(bytes);
    if (unread_format_of(bytes)) return not_readable(bytes);
    const Result<std::string> text = decode_text(bytes);
    if (!text) return not_readable(bytes);
    return parse_text_grid(*text).map([](const TextGrid& grid) {
        Source source = source_of_board(grid.board);
        source.note = grid.note;
        return source;
    });
}

Result<paint::Board> read_board(std::string_view bytes, const FitOptions& options) {
    return read_source(bytes).map([&](const Source& source) { return fitted(source, options); });
}

std::optional<Export> export_named(std::string_view file_name) {
    for (const Export format : {Export::Png, Export::Text}) {
        if (lower_case(file_name).ends_with(extension_of(format))) return format;
    }
    return std::nullopt;
}

std::string exported(const paint::Board& board, Export format) {
    return format == Export::Png ? encode_png(image_of(board)) : to_text_grid(board);
}

}  // namespace parlour::picture
