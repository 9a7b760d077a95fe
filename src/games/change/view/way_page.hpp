#pragma once

#include "base/job_bytes.hpp"
#include "games/change/solver/fewest.hpp"
#include "games/change/solver/ways.hpp"
#include "widgets/ui.hpp"

namespace parlour::change {

/// A page holds some consecutive ways, out of all the ways to make a payment.
struct WayPage {
    /// This is more rows than the tallest window shows.
    static constexpr std::size_t length = 48;

    Payment payment;
    Count first;
    Count total;
    std::vector<Way> ways;  ///< This is empty if the amount is too large to list.
    std::optional<Counterexample> greedy_failure;

    void serialize(auto& archive) { archive(payment, first, total, ways, greedy_failure); }
};

struct ListWays {
    static constexpr std::string_view key = "change.list";
    using Reply = Result<WayPage>;

    Payment payment;
    Count first;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(payment, first); }
};

}  // namespace parlour::change

namespace cereal {

// `Count` is a template parameter so that these functions do not match types that convert to it.
template <class Archive, std::same_as<parlour::change::Count> Count>
std::string save_minimal(const Archive& /*archive*/, const Count& count) {
    return count.str();
}

template <class Archive, std::same_as<parlour::change::Count> Count>
void load_minimal(const Archive& /*archive*/, Count& count, const std::string& digits) {
    count = Count{digits};
}

}  // namespace cereal

CEREAL_SPECIALIZE_FOR_ALL_ARCHIVES(parlour::change::Count,
                                   cereal::specialization::non_member_load_save_minimal)

namespace parlour::ui {

/// Returns the height of a row in which every one of the page's ways can be read.
float way_row_height(const Ui& ui, float width, const change::WayPage& page);

/// Draws up to `places` ways, and says in the footer which they are.
void draw_way_page(Ui& ui, Rect list, Rect footer, const change::WayPage& page, int places);

/// Formats a count in full up to nine digits, and otherwise to three significant figures.
std::string abbreviated(const change::Count& count);

}  // namespace parlour::ui
