#pragma once

#include <string>
#include <string_view>

/// These functions interpret headings and labels in English, French, German, Spanish, Portuguese
/// and Italian.
namespace parlour::knapsack {

enum class Meaning {
    Unknown,
    Value,
    Weight,
    Price,  ///< A price is the value, unless another column is headed as the value.
    Bulk,   ///< A size, a volume or a unit is the weight, unless another column is headed so.
    Cost,
    Ratio,
    Name,  ///< A name, a number or a date only tells the balls apart.
    Capacity,
};

Meaning meaning_of(std::string_view heading);
constexpr bool means_value(Meaning meaning) {
    return meaning == Meaning::Value || meaning == Meaning::Price;
}
constexpr bool means_weight(Meaning meaning) {
    return meaning == Meaning::Weight || meaning == Meaning::Bulk;
}

/// Returns "kg", "g", "lb" or "oz" if the text names one, and otherwise an empty string.
std::string find_weight_unit(std::string_view text);

/// Returns whether the label has only words for values, weights, names, capacities and totals, or
/// fillers such as "the". "High-capacity battery" is not plain.
bool is_plain_label(std::string_view label);

/// Says how likely a label is to name a summary row, such as a total or an average.
enum class SummaryLikelihood {
    None,
    Possibly,  ///< "Max" and "Total Recall" could be balls.
    Surely,
};
SummaryLikelihood summary_likelihood(std::string_view label);

}  // namespace parlour::knapsack
