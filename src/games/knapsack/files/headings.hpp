#pragma once

#include <string>
#include <string_view>

/// What the words of a heading or a label mean, in English, French, German, Spanish, Portuguese and
/// Italian.
namespace parlour::knapsack {

enum class Meaning {
    Unknown,
    Value,
    Weight,
    Price,  ///< The value, unless another column says so outright.
    Bulk,   ///< Size, volume or a unit: likewise the weight.
    Cost,
    Ratio,
    Name,  ///< Or a number, a date or anything else that only tells the balls apart.
    Capacity,
};

Meaning meaning_of(std::string_view heading);
constexpr bool means_value(Meaning meaning) {
    return meaning == Meaning::Value || meaning == Meaning::Price;
}
constexpr bool means_weight(Meaning meaning) {
    return meaning == Meaning::Weight || meaning == Meaning::Bulk;
}

/// "kg", "g", "lb" or "oz", if the text names one.
std::string find_weight_unit(std::string_view text);

/// Whether it has only words that are known here, unlike "High-capacity battery".
bool is_plain_label(std::string_view label);

enum class SummaryLikelihood {
    None,
    Possibly,  ///< "Max" and "Total Recall" could be balls.
    Surely,
};
SummaryLikelihood summary_likelihood(std::string_view label);

}  // namespace parlour::knapsack
