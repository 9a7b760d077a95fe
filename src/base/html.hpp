#pragma once

#include <string>
#include <string_view>
#include <vector>

/// These functions build a printable page. They take markup, so pass users' text through `escaped`.
namespace parlour::html {

std::string escaped(std::string_view text);

using Row = std::vector<std::string>;
/// The first row becomes the heading.
std::string table(const std::vector<Row>& rows);
/// Draws a ring round a table cell's text, so that it stands out even in black and white.
std::string ringed(std::string_view markup);

/// Wraps shapes in an SVG whose unit is a millimetre. The drawing shrinks to fit the page.
std::string drawing(double width, double height, std::string_view shapes);
/// `label`, `circle` and `box` make shapes for `drawing`. Each shape is centred on (x, y).
std::string label(double x, double y, double size, std::string_view markup);
std::string circle(double x, double y, double radius, std::string_view fill = "none");
std::string box(double x, double y, double width, double height, std::string_view fill = "none");

/// Returns numbered, ruled lines for a student to write on.
std::string writing_lines(int count);

/// Returns a whole page, which needs no other file and fits both A4 and Letter.
std::string page(std::string_view title_text, std::string_view body);

}  // namespace parlour::html
