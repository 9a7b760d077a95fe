#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Pieces of a page to print. All of them take markup, so users' text goes through `escaped` first.
namespace parlour::html {

std::string escaped(std::string_view text);

using Row = std::vector<std::string>;
/// Its first row is the heading.
std::string table(const std::vector<Row>& rows);
/// For a cell of a table that is to stand out, even in black and white.
std::string ringed(std::string_view markup);

/// A drawing whose unit is a millimetre. It shrinks to fit the page.
std::string drawing(double width, double height, std::string_view shapes);
/// For a drawing. They are centred on the point.
std::string label(double x, double y, double size, std::string_view markup);
std::string circle(double x, double y, double radius, std::string_view fill = "none");
std::string box(double x, double y, double width, double height, std::string_view fill = "none");

/// Ruled lines to write on, with numbers.
std::string writing_lines(int count);

/// A whole page, which needs no other file and fits both A4 and Letter.
std::string page(std::string_view title_text, std::string_view body);

}  // namespace parlour::html
