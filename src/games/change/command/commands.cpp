#include "games/change/command/commands.hpp"

#include <fmt/format.h>

#include <limits>
#include <ostream>

#include <fmt/ranges.h>
#include "base/text.hpp"
#include "games/change/command/way_writer.hpp"
#include "games/change/solver/fewest.hpp"
#include "games/change/solver/ways.hpp"

namespace parlour::cli {
namespace {

using change::Cents;
using change::CoinSet;
using change::Count;

struct ChangeArguments {
    std::string amount;
    std::string coins = "25,10,5,1";
    std::optional<std::string> skip;
    std::optional<std::string> limit;
    bool count = false;
    bool fewest = false;
    bool json = false;
};

/// Holds the text around and between the ways. A listing can outgrow memory, so it is streamed, and
/// is never held as one `Json` value.
struct ListingFormat {
    std::string opening;
    std::string_view between;
    std::string_view closing;
    std::string_view closing_if_empty;
};

std::string in_words(const change::TypedCoins& coins) {
    std::vector<std::string> all = coins.too_large;
    for (const Cents coin : coins.usable.values()) all.push_back(std::to_string(coin));
    return fmt::format("{}", fmt::join(all, ", "));
}

void print_count(Cents amount, const CoinSet& coins, bool json, Console console) {
    const std::string count = require(change::count_ways(amount, coins.values())).str();
    print_answer({count + '\n', {{"count", count}}}, json, console);
}

void print_fewest(Cents amount, const change::TypedCoins& typed, bool json, Console console) {
    const CoinSet& coins = typed.usable;
    const std::optional<change::Way> way = change::fewest_coins(amount, coins);
    if (!way) {
        throw std::runtime_error(fmt::format(
            "There is no way to make change for {} cents using [{}].", amount, in_words(typed)));
    }
    print_answer({as_list(*way, coins) + '\n', {{"fewest", coins_of(*way, coins)}}}, json, console);
}

void print_ways(Cents amount, const change::TypedCoins& typed, const ChangeArguments& arguments,
                std::ostream& out) {
    const CoinSet& coins = typed.usable;
    const Count skip = require(change::parse_count(arguments.skip.value_or("0"), "--skip"));
    // No listing will ever get through 2^64 ways.
    Count limit = std::numeric_limits<std::uint64_t>::max();
    if (arguments.limit)
        limit = std::min(limit, require(change::parse_count(*arguments.limit, "--limit")));
    const change::WayList list = require(change::WayList::create(amount, coins));

    const std::vector<change::Way> first = require(list.slice(skip, 1));

    const ListingFormat layout =
        arguments.json
            ? ListingFormat{fmt::format(R"({{"count": "{}", "ways": [)", list.size().str()), ", ",
                            "]}\n", "]}\n"}
            : ListingFormat{
                  fmt::format("There are {} ways to make change for {} cents using [{}]:\n[",
                              list.size().str(), amount, in_words(typed)),
                  ",\n ", "\n ]\n", " ]\n"};
    WayWriter writer{coins, out};
    writer.write(layout.opening);
    std::optional<change::Way> way;
    if (limit > 0 && !first.empty()) way = first.front();
    if (way) {
        writer.write(*way);
        for (auto left = limit.convert_to<std::uint64_t>() - 1;
             left > 0 && out && list.advance(*way); --left) {
            writer.write(layout.between);
            writer.write(*way);
        }
    }
    writer.write(way ? layout.closing : layout.closing_if_empty);
    writer.flush();
}

void make_change(const ChangeArguments& arguments, const Context& context) {
    const Cents amount = require(change::parse_amount(arguments.amount));
    const change::TypedCoins coins = require(change::parse_coins(arguments.coins, amount));
    if (arguments.count) {
        print_count(amount, coins.usable, arguments.json, context.console);
    } else if (!change::listable_range.contains(amount)) {
        throw InputError{
            fmt::format("Ways are listed for amounts up to {}. Use --count for larger ones.",
                        group_digits(change::listable_range.high))};
    } else if (arguments.fewest) {
        print_fewest(amount, coins, arguments.json, context.console);
    } else {
        print_ways(amount, coins, arguments, context.console.out);
    }
}

}  // namespace

std::vector<Command> change_commands() {
    const auto given = std::make_shared<ChangeArguments>();
    return {{.name = "change",
             .summary = "List every way to make change for an amount",
             .options = {required({"amount", "AMOUNT", "In cents, such as 125, or as '$1.25'",
                                   &given->amount}),
                         {"--coins", "LIST", "In any order (default 25,10,5,1)", &given->coins},
                         {"--skip", "N", "Leave out the first N ways", &given->skip},
                         {"--limit", "M", "List at most M ways", &given->limit},
                         {.name = "--count",
                          .help = "Print only the number of ways",
                          .target = &given->count,
                          .excludes = {"--skip", "--limit"}},
                         {.name = "--fewest",
                          .help = "Print one way with the fewest coins",
                          .target = &given->fewest,
                          .excludes = {"--count", "--skip", "--limit"}},
                         {"--json", "", "Print JSON", &given->json}},
             .footer = "Examples:\n"
                       "  parlour change 16 --coins 10,5,1\n"
                       "  parlour change 1000000 --count\n"
                       "  parlour change 500 --skip 1000 --limit 10",
             .run = run_with(given, make_change)}};
}

}  // namespace parlour::cli
