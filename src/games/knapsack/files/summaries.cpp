#include "games/knapsack/files/layout.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "base/text.hpp"
#include "games/knapsack/files/headings.hpp"

namespace parlour::knapsack {
namespace {

/// Computes the statistics of a column that a summary row might hold.
class Statistics {
public:
    void add(double number) {
        numbers_.push_back(number);
        run_ += number;
    }
    void end_run() { run_ = 0; }
    /// Call this after the last `add`.
    void finish() {
        if (numbers_.empty()) return;
        std::ranges::sort(numbers_);
        const double sum = std::reduce(numbers_.begin(), numbers_.end());
        const auto count = static_cast<double>(numbers_.size());
        whole_ = {sum,
                  sum / count,
                  (numbers_[numbers_.size() / 2] + numbers_[(numbers_.size() - 1) / 2]) / 2,
                  numbers_.front(),
                  numbers_.back(),
                  count};
    }
    double run() const { return run_; }
    /// Returns the sum, the mean, the median, the least, the most and the count.
    const std::array<double, 6>& whole() const { return whole_; }

private:
    std::vector<double> numbers_;
    double run_ = 0;
    std::array<double, 6> whole_{};
};

std::optional<double> approximate_number(const Spreadsheet& sheet, const Cell& cell) {
    // A mean may have more decimal places than a ball can.
    const std::size_t mark = cell.text.find_last_of(".,");
    const auto number = cell.is_number
                            ? sheet.number(cell.text.substr(0, std::min(mark, cell.text.size()) +
                                                                   1 + Decimal::places),
                                           "", largest_number)
                            : fail(Error{});
    return number ? std::optional{static_cast<double>(number->millionths) / Decimal::one}
                  : std::nullopt;
}

std::vector<SummaryLikelihood> labels_of(const std::vector<Column>& columns) {
    std::vector<SummaryLikelihood> labels(columns.front().cells.size());
    for (const Column& column : columns) {
        for (std::size_t row = 0; row < labels.size(); ++row) {
            if (!column.cells[row].is_number && !column.cells[row].text.empty())
                labels[row] = std::max(labels[row], summary_likelihood(column.cells[row].text));
        }
        // If only the last row has no name, it may be an unlabelled total.
        const auto named = std::ranges::count_if(
            column.cells, [](const Cell& cell) { return !cell.text.empty(); });
        if (labels.size() > 2 && named + 1 == std::ssize(labels) &&
            column.cells.back().text.empty())
            labels.back() = std::max(labels.back(), SummaryLikelihood::Possibly);
    }
    return labels;
}

/// Settles each doubtful label by the row's numbers.
void check_labels(const Spreadsheet& sheet, const std::vector<Column>& columns,
                  std::vector<SummaryLikelihood>& labels) {
    // Each doubtful row has a flag for each statistic, and a last flag for the subtotal. A flag
    // stays true while all the row's numbers match.
    std::vector<std::array<bool, 7>> fits(labels.size(),
                                          {true, true, true, true, true, true, true});
    for (const Column& column : columns) {
        if (meaning_of(column.heading) == Meaning::Name ||
            meaning_of(column.heading) == Meaning::Ratio)
            continue;
        Statistics balls;
        std::vector<std::pair<std::size_t, double>> doubtful;
        for (std::size_t row = 0; row < labels.size(); ++row) {
            const std::optional<double> number = approximate_number(sheet, column.cells[row]);
            if (!number) continue;
            if (labels[row] == SummaryLikelihood::None) {
                balls.add(*number);
                continue;
            }
            fits[row].back() &= std::abs(*number - balls.run()) < 0.005;
            doubtful.emplace_back(row, *number);
            balls.end_run();
        }
        balls.finish();
        for (const auto& [row, number] : doubtful) {
            for (std::size_t which = 0; which < balls.whole().size(); ++which)
                fits[row].at(which) &=
                    std::abs(number - balls.whole().at(which)) < (which == 1 ? 0.51 : 0.005);
        }
    }
    const bool enough_balls = std::ranges::count(labels, SummaryLikelihood::None) > 1;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        if (labels[row] == SummaryLikelihood::Possibly &&
            (!enough_balls || std::ranges::count(fits[row], true) == 0))
            labels[row] = SummaryLikelihood::None;
    }
}

}  // namespace

void drop_summaries(const Spreadsheet& sheet, std::vector<Column>& columns, Notes& notes) {
    if (columns.empty()) return;
    std::vector<SummaryLikelihood> labels = labels_of(columns);
    if (std::ranges::count(labels, SummaryLikelihood::Possibly) > 0)
        check_labels(sheet, columns, labels);

    std::vector<std::string> dropped;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        if (labels[row] == SummaryLikelihood::None) continue;
        const auto label = std::ranges::find_if(columns, [&](const Column& column) {
            return summary_likelihood(column.cells[row].text) != SummaryLikelihood::None;
        });
        const Cell& cell = (label == columns.end() ? columns.front() : *label).cells[row];
        dropped.push_back(fmt::format("{} on line {}",
                                      cell.text.empty() ? "the row" : quote(cell.text), cell.line));
    }
    if (dropped.empty()) return;
    notes.push_back(fmt::format("Left out as summaries: {}.", list_in_brief(dropped)));
    for (Column& column : columns) {
        const std::vector<Cell> all = std::exchange(column.cells, {});
        for (std::size_t row = 0; row < all.size(); ++row) {
            if (labels[row] == SummaryLikelihood::None) column.cells.push_back(all[row]);
        }
    }
}

}  // namespace parlour::knapsack
