#pragma once

#include <functional>
#include <map>
#include <vector>

#include "engine/output_reader.hpp"
#include "games/change/rules/coins.hpp"

/// This is the grammar of a program's list of ways. docs/checking.md states it for users.
namespace parlour::change {

inline constexpr std::string_view how_to_print_ways =
    "Print each way on a line of its own, as in 10 5 1, and no other numbers.";

/// Holds how many of each coin a way has. The handout's order of ways is these maps' falling order.
using CoinCounts = std::map<Cents, std::int64_t, std::greater<>>;

/// A program may print a list of lists, or each way in brackets, or each on a plain line.
enum class Brackets { AroundAll, AroundEach, None };

struct PrintedWay {
    int line = 0;
    Brackets brackets = Brackets::None;
    CoinCounts counts;
    std::vector<Cents> first_coins;  ///< These are as printed, and enough for a message.
    Cents sum = 0;
    std::optional<Cents> unknown_coin;
    std::optional<Cents> stated_sum;
    bool falling = true;  ///< No coin is larger than the one before it.

    bool pays(Cents amount) const { return !unknown_coin && sum == amount; }
};

struct StatedCount {
    std::int64_t count = 0;
    int line = 0;
};

/// Holds all that an output says besides its ways.
struct Remarks {
    std::int64_t ways = 0;
    std::vector<StatedCount> counts;
    /// This was taken for a repeat of the question, but it could also be a way.
    std::optional<PrintedWay> doubtful;
    /// This line breaks into the list or cuts it short, so the ways may not be one whole list.
    std::optional<int> interruption;
    std::optional<int> first_prose;  ///< This is the first line of words that is no prompt.
    bool says_none = false;          ///< It has an empty list, or words such as "no way".
    bool empty_list = false;
    int blank_lines = 0;
};

/// Says how to read a product such as "2 x 5".
enum class ProductOrder { CountFirst, CoinFirst };

/// This returns false to stop the reading, whose result then means nothing.
using TakeWay = std::function<bool(const PrintedWay&)>;

/// Passes each way to `take`, without keeping it. Fails at the first line that it cannot read.
Result<Remarks> read_ways(const Excerpt& output, const Payment& asked, ProductOrder order,
                          const TakeWay& take);

/// A section runs from one heading, like the handout's "There are 2 ways to make change for 5 cents
/// using [10, 5, 1]:", to the next.
struct Section {
    Excerpt output;
    Cents amount = 0;
    std::optional<CoinSet> coins;
};

Result<std::vector<Section>> find_sections(std::string_view output);

}  // namespace parlour::change
