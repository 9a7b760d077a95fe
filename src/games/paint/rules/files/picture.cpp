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

}  // namespace

Result<void> check_start(std::string_view start) {
    return format_of(start) ? check_pixel_count(start) : not_readable(start);
}

Result<Source> read_source(std::string_view bytes) {
    if (bytes.empty()) return fail("The file is empty.");
    if (format_of(bytes)) return decode_image(bytes).map(source_of_image);
    if (unread_format_of(bytes)) return not_readable(bytes);
    const Result<std::string> text = decode_text(bytes);
    if (!text) return not_readable(bytes);
    return parse_text_grid(*text).map(source_of_board);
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
