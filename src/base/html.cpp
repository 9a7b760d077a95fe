#include "base/html.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace parlour::html {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : printable(text)) {
        const bool special = std::string_view{"<>&\"'"}.find(letter) != std::string_view::npos;
        safe += special ? fmt::format("&#{};", int{letter}) : std::string{letter};
    }
    return safe;
}

std::string table(const std::vector<Row>& rows) {
    std::string markup = "<table>";
    for (const Row& row : rows) {
        const bool heading = &row == &rows.front();
        markup += heading ? "<thead><tr>" : "<tr>";
        for (const std::string& cell : row)
            markup += fmt::format("<{0}>{1}</{0}>", heading ? "th" : "td", cell);
        markup += heading ? "</tr></thead>\n" : "</tr>\n";
    }
    return markup + "</table>\n";
}

std::string ringed(std::string_view markup) {
    return fmt::format("<b class=\"ringed\">{}</b>", markup);
}

std::string drawing(double width, double height, std::string_view shapes) {
    return fmt::format(R"(<svg viewBox="-1 -1 {0:.1f} {1:.1f}" style="width:{0:.1f}mm">{2}</svg>)",
                       width + 2, height + 2, shapes) +
           '\n';
}

std::string label(double x, double y, double size, std::string_view markup) {
    return fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}">{}</text>)", x,
                       y + 0.35 * size, size, markup);
}

std::string circle(double x, double y, double radius, std::string_view fill) {
    return fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" fill="{}"/>)", x, y, radius,
                       fill);
}

std::string box(double x, double y, double width, double height, std::string_view fill) {
    return fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}"/>)",
                       x - width / 2, y - height / 2, width, height, fill);
}

std::string writing_lines(int count) {
    std::string markup = "<ol class=\"lines\">";
    for (int line = 0; line < count; ++line) markup += "<li></li>";
    return markup + "</ol>\n";
}

std::string page(std::string_view title_text, std::string_view body) {
    // A4 is the narrower paper, and with these margins it has 180 mm.
    constexpr std::string_view style = R"css(
@page { margin: 15mm; }
body { max-width: 180mm; margin: 0 auto; font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff; overflow-wrap: anywhere; }
@media screen { body { padding: 8mm 4mm; } article + article { margin-top: 20mm; } }
article + article { break-before: page; }
section { break-inside: avoid; margin-bottom: 7mm; }
h1 { font-size: 18pt; margin: 0 0 2mm; }
h2 { font-size: 13pt; margin: 0 0 1mm; padding-top: 2mm; border-top: 0.4mm solid; break-after: avoid; }
p, ul { margin: 0 0 2.5mm; }
.small { font-size: 8pt; color: #444; }
svg { max-width: 100%; vertical-align: top; margin: 0 2mm 2mm 0; }
svg rect, svg circle { stroke: #000; stroke-width: 0.2; }
text { text-anchor: middle; }
.board { font-size: 6px; }
.grid, .moved { fill: none; stroke: #000; stroke-width: 0.35; }
.moved { stroke-width: 1.6; }
.discs { stroke: #fff; stroke-width: 8; stroke-linecap: round; stroke-dasharray: 0.01 9.99; }
figure { display: inline-block; vertical-align: top; width: 42mm; margin: 0 2mm 2mm 0; font-size: 8.5pt; break-inside: avoid; }
table { border-collapse: collapse; margin-bottom: 2.5mm; font-size: 9.5pt; overflow-wrap: normal; }
th, td { border: 0.2mm solid; padding: 0.5mm 1.2mm; min-width: 4.5mm; height: 5.5mm; text-align: center; }
th { background: #eee; }
tr { break-inside: avoid; }
.ringed { border: 0.4mm solid; border-radius: 3mm; padding: 0 0.6mm; margin: 0 -1mm; }
.lines { columns: 3; column-gap: 10mm; margin: 0 0 2mm; padding-left: 8mm; }
.lines li { height: 7.5mm; line-height: 10mm; border-bottom: 0.2mm solid #777; break-inside: avoid; }
)css";
    return fmt::format(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
        "content=\"width=device-width\">\n"
        "<title>{}</title>\n<style>{}</style>\n<body>\n{}</body>\n</html>\n",
        escaped(title_text), style, body);
}

}  // namespace parlour::html
