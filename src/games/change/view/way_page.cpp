#include "games/change/view/way_page.hpp"

#include "base/text.hpp"
#include "games/change/view/way_view.hpp"

namespace parlour::change {

Result<WayPage> ListWays::run(const JobContext& context) const {
    WayPage page{payment, first, 0, {}, smallest_counterexample(payment.coins, context.stop)};
    if (!listable_range.contains(payment.amount)) {
        return count_ways(payment.amount, payment.coins.values(), context.stop)
            .map([&](const Count& total) {
                page.total = total;
                return page;
            });
    }
    const Result<WayList> list = WayList::create(payment.amount, payment.coins, context.stop);
    if (!list) return fail(list.error());
    page.total = list->size();
    return list->slice(first, WayPage::length, context.stop).map([&](const std::vector<Way>& ways) {
        page.ways = ways;
        return page;
    });
}

}  // namespace parlour::change

namespace parlour::ui {

using change::Count;

std::string abbreviated(const Count& count) {
    const std::string digits = count.str();
    if (digits.size() <= 9) return group_digits(digits);
    return fmt::format("{}.{} × 10^{}", digits[0], digits.substr(1, 2), digits.size() - 1);
}

namespace {

/// This much of a row is for the way's number and its count of coins.
constexpr float way_label_width = 8 * unit;

}  // namespace

float way_row_height(const Ui& ui, float width, const change::WayPage& page) {
    float height = 0;
    for (const change::Way& way : page.ways)
        height = std::max(height, way_height(ui, width - way_label_width, way, page.payment.coins,
                                             page.payment.currency));
    return std::max(height, control_height) + unit;
}

void draw_way_page(Ui& ui, Rect list, Rect footer, const change::WayPage& page, int places) {
    const int rows = std::min(places, static_cast<int>(page.ways.size()));
    const Count last = page.first + rows;
    // Long positions share their first digits, which the footer gives.
    const auto label_of = [](const Count& number) {
        const std::string digits = number.str();
        return digits.size() <= 5 ? group_digits(digits) : "…" + digits.substr(digits.size() - 3);
    };
    const float height = std::min(way_row_height(ui, list.width, page), list.height) - unit;
    for (int index = 0; index < rows; ++index) {
        const change::Way& way = page.ways[index];
        Rect row = list.row(index, places, 0);
        ui.paint.fill({row.x, row.bottom() - 1, row.width, 1}, ui.theme.control);
        const Rect label = row.cut_left(way_label_width).centred(way_label_width, 4.5F * unit);
        ui.paint.text(label.row(0, 2, 0), label_of(page.first + index + 1),
                      {ui.theme.text, TextSize::Small, Weight::Bold});
        const std::int64_t count = change::coin_count(way);
        if (count < 1000)
            ui.paint.text(label.row(1, 2, 0), count_of(count, "coin"),
                          {ui.theme.muted, TextSize::Small});
        draw_way(ui, row.centred(row.width, height), way, page.payment.coins,
                 page.payment.currency);
    }
    const auto written = [](const Count& number) {
        return number.str().size() <= 12 ? group_digits(number.str()) : abbreviated(number);
    };
    ui.paint.text(footer.moved({0, unit / 2}),
                  fmt::format("Ways {} to {} of {}", written(page.first + 1), written(last),
                              written(page.total)),
                  {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
}

}  // namespace parlour::ui
