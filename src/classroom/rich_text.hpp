#pragma once

#include <string>

namespace parlour::classroom {

/// Drops the formatting from HTML, a document's XML or RTF, and returns any other text as it is.
/// This is no parser. It need only uncover a hand-in's block, whose check digits catch any slip.
std::string without_formatting(std::string text);

}  // namespace parlour::classroom
