#include <fmt/format.h>

#include <limits>
#include <ostream>

#include <fmt/ranges.h>
#include "base/text.hpp"
#include "cli/input_file.hpp"
#include "games/change/command/commands.hpp"
#include "games/change/command/way_writer.hpp"
#include "games/change/rules/checker.hpp"
#include "games/change/rules/fewest.hpp"
#include "games/change/rules/ways.hpp"

namespace parlour::cli {
namespace {

using change::Cents;
using change::CoinSet;
using change::Count;

/// What goes around and between the ways.
struct Layout {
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

void print_count(Cents amount, const CoinSet& coins, bool json, std::ostream& out) {
    const std::string count = require(change::count_ways(amount, coins.values())).str();
    out << (json ? fmt::format(R"({{"count": "{}"}})", count) : count) << '\n';
}

void print_fewest(Cents amount, const change::TypedCoins& typed, bool json, std::ostream& out) {
    const CoinSet& coins = typed.usable;
    const std::optional<change::Way> way = change::fewest_coins(amount, coins);
    if (!way) {
        throw std::runtime_error(fmt::format(
            "There is no way to make change for {} cents using [{}].", amount, in_words(typed)));
    }
    WayWriter writer{coins, out};
    writer.write(json ? R"({"fewest": )" : "");
    writer.write(*way);
    writer.write(json ? "}\n" : "\n");
    writer.flush();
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

    const Layout layout =
        arguments.json
            ? Layout{fmt::format(R"({{"count": "{}", "ways": [)", list.size().str()), ", ", "]}\n",
                     "]}\n"}
            : Layout{fmt::format("There are {} ways to make change for {} cents using [{}]:\n[",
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

}  // namespace

void check_change(const ChangeArguments& arguments, const Context& context) {
    const Cents amount = require(change::parse_amount(arguments.amount, change::listable_range));
    const CoinSet coins = require(change::parse_coins(arguments.coins, amount)).usable;
    // A question that is too large is no fault of the student's.
    require(change::WayList::create(amount, coins));
    const std::string output =
        load_output(arguments.file, context.console,
                    [](const std::string& text) { return Result<std::string>{text}; });
    give_verdict(check_listing(output, amount, coins), context.console);
}

void make_change(const ChangeArguments& arguments, const Context& context) {
    const Cents amount = require(change::parse_amount(arguments.amount));
    const change::TypedCoins coins = require(change::parse_coins(arguments.coins, amount));
    if (arguments.count) {
        print_count(amount, coins.usable, arguments.json, context.console.out);
    } else if (!change::listable_range.contains(amount)) {
        throw InputError{
            fmt::format("Ways are listed for amounts up to {}. Use --count for larger ones.",
                        group_digits(change::listable_range.high))};
    } else if (arguments.fewest) {
        print_fewest(amount, coins, arguments.json, context.console.out);
    } else {
        print_ways(amount, coins, arguments, context.console.out);
    }
}

}  // namespace parlour::cli
