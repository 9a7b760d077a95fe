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

void draw_way_page(Ui& ui, Rect list, Rect footer, const change::WayPage& page, int places) {
    const int rows = std::min(places, static_cast<int>(page.ways.size()));
    const Count last = page.first + rows;
    // Long positions share their first digits, which the footer gives.
    const auto label_of = [](const Count& number) {
        const std::string digits = number.str();
        return digits.size() <= 6 ? group_digits(digits) : "…" + digits.substr(digits.size() - 3);
    };
    const float label_width = ui.paint.text_width(label_of(last), TextSize::Small) + unit;
    for (int index = 0; index < rows; ++index) {
        const change::Way& way = page.ways[index];
        Rect row = list.row(index, places, 0);
        ui.paint.fill({row.x, row.bottom() - 1, row.width, 1}, ui.theme.control);
        ui.paint.text(row.cut_left(label_width, 1.5F * unit), label_of(page.first + index + 1),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Right});
        const std::string coins = count_of(change::coin_count(way), "coin");
        ui.paint.text(row.cut_right(ui.paint.text_width(coins, TextSize::Small), unit), coins,
                      {ui.theme.muted, TextSize::Small});
        draw_way(ui, row.centred(row.width, way_row_height - unit), way, page.payment.coins,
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
