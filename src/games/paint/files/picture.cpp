#include "games/paint/files/picture.hpp"

#include <algorithm>
#include <set>

#include "base/image_formats.hpp"
#include "base/perception.hpp"
#include "base/text.hpp"
#include "base/text_formats.hpp"
#include "games/paint/files/board_image.hpp"
#include "games/paint/files/text_grid.hpp"
#include "games/paint/rules/classic.hpp"

namespace parlour::picture {
namespace {

tl::unexpected<Error> not_readable(std::string_view bytes) {
    if (const auto name = unsupported_format_of(bytes))
        return fail("Parlour cannot read {} files. Convert it to PNG or JPEG.", *name);
    return fail("It is not a PNG, JPEG, BMP, GIF or WebP picture, nor a text grid.");
}

bool is_plain(const Source& source) {
    const std::vector<paint::Pigment> cells =
        fitted(source, {source.own_grid, Framing::Crop}).pigments();
    return std::ranges::count(cells, cells.front()) == std::ssize(cells);
}

Result<Source> read_image(std::string_view bytes, Colours colours) try {
    const auto read_on = [&](std::optional<Rgb> ground) {
        return decode_image(bytes, ground).map([&](Image image) {
            return source_of_image(std::move(image), colours);
        });
    };
    if (colours == Colours::Own) return read_on(std::nullopt);
    Result<Source> source = read_on(white);
    if (!source || !fitted(*source).is_bare()) return source;
    // Pale artwork shows only if its transparent ground is not white too.
    Result<Source> on_blue = read_on(classic(paint::Paint::Blue).colour);
    if (!on_blue || is_plain(*on_blue)) return source;
    on_blue->note = "The picture is white on a transparent ground, so that ground was made blue.";
    return on_blue;
} catch (const std::bad_alloc&) {
    return fail("There is not enough memory to read it. Scale it down first.");
}

/// Returns whether converting the picture to the classic paints would barely change its look.
bool is_in_classic_colours(const Source& source) {
    const double tolerance = source.exact ? 4 : 8;
    const paint::Board board = fitted(source);
    std::set<paint::Paint> matched;
    const std::vector<paint::Pigment> cells = board.pigments();
    return std::ranges::all_of(std::set(cells.begin(), cells.end()), [&](paint::Pigment pigment) {
        const Rgb colour = pigment.value_or(white);
        const paint::Paint nearest = paint::nearest_paint(colour);
        // Two colours that were meant to differ must not become one.
        return delta_e(colour, classic(nearest).colour) <= tolerance &&
               (matched.insert(nearest).second || !source.exact);
    });
}

/// Chooses the palette of a picture that has been read in its own colours. The window and every
/// command start from this choice.
Colours colours_for(const Source& own) {
    if (own.exported_in) return *own.exported_in;
    return is_in_classic_colours(own) ? Colours::Classic : Colours::Own;
}

}  // namespace

Result<void> check_start(std::string_view start) {
    return format_of(start) ? check_pixel_count(start) : not_readable(start);
}

Result<Source> read_source(std::string_view bytes, Colours colours) {
    if (bytes.empty()) return fail("The file is empty.");
    if (format_of(bytes)) return read_image(bytes, colours);
    if (unsupported_format_of(bytes)) return not_readable(bytes);
    const Result<std::string> text = decode_text(bytes);
    if (!text) return not_readable(bytes);
    if (markup_format_of(*text)) return not_readable(*text);
    const Result<TextGrid> parsed =
        starts_as_json(*text) ? parse_json_grid(*text) : parse_text_grid(*text);
    return parsed.map([&](const TextGrid& grid) {
        Source source = source_of_cells(grid.cells, colours);
        source.note = grid.note;
        if (grid.in_own_colours) source.exported_in = Colours::Own;
        return source;
    });
}

Result<paint::Board> read_board(std::string_view bytes, const FitOptions& options) {
    return read_source(bytes).map([&](const Source& source) { return fitted(source, options); });
}

Result<Source> read_as_it_suits(std::string_view bytes) {
    const Result<Source> own = read_source(bytes, Colours::Own);
    return !own || colours_for(*own) == Colours::Own ? own : read_source(bytes, Colours::Classic);
}

Result<Readings> read_both_ways(std::string_view bytes) {
    const Result<Source> own = read_source(bytes, Colours::Own);
    if (!own) return fail(own.error());
    const Colours default_colours = colours_for(*own);
    // A photo is slow to decode, and would come out the same.
    if (!own->own_grid && !own->exact && !own->image.clear)
        return Readings{*own, {own->image}, default_colours};
    return read_source(bytes).map(
        [&](const Source& classic) { return Readings{*own, classic, default_colours}; });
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
