#include "games/change/teaching/teaching.hpp"

#include <map>
#include <numeric>

#include <fmt/ranges.h>
#include "base/text.hpp"
#include "base/tokens.hpp"
#include "games/change/solver/ways.hpp"

namespace parlour::change {
namespace {

using Tokens = std::span<const Token>;

struct ListedWay {
    std::vector<Cents> coins;
    int line = 0;
};

/// A heading is a line like the handout's "There are 6 ways to make change for 16 cents using [10,
/// 5, 1]:". `start` and `end` are indices of tokens.
struct Heading {
    std::optional<std::int64_t> count;
    std::optional<Cents> amount;
    std::size_t start = 0;
    std::size_t end = 0;
};

std::vector<Heading> headings_in(Tokens tokens) {
    std::vector<Heading> headings;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if ((!tokens[index].is("ways") && !tokens[index].is("way")) ||
            !tokens[index - 1].number() || tokens[index - 1].line != tokens[index].line)
            continue;
        Heading heading{tokens[index - 1].number(), {}, index - 1, index + 1};
        while (heading.end < tokens.size() && tokens[heading.end].line == tokens[index].line &&
               !tokens[heading.end - 1].is(":")) {
            if (tokens[heading.end - 1].is("for")) heading.amount = tokens[heading.end].number();
            ++heading.end;
        }
        headings.push_back(heading);
    }
    return headings;
}

/// Each innermost pair of brackets is a way. But `[]` alone is the list of no ways.
std::vector<ListedWay> ways_in_brackets(Tokens tokens) {
    std::vector<ListedWay> ways;
    std::optional<ListedWay> open;
    int depth = 0;
    for (const Token& token : tokens) {
        if (token.is("[") || token.is("(")) {
            open = ListedWay{{}, token.line};
            ++depth;
        } else if (token.is("]") || token.is(")")) {
            if (open && (depth > 1 || !open->coins.empty())) ways.push_back(*open);
            open.reset();
            --depth;
        } else if (open && token.number()) {
            open->coins.push_back(*token.number());
        }
    }
    return ways;
}

/// Returns the coins of a line such as "Way 2: 5 + 5 = 10", "2. 5 5" or "10 = 2 x 5". The result is
/// empty if the line is a sentence.
std::vector<Cents> coins_on(Tokens line) {
    const auto place_of = [&](std::string_view sign) {
        return static_cast<std::size_t>(std::ranges::find(line, sign, &Token::text) - line.begin());
    };
    const bool labelled = line[0].number() || line[0].is("way") || line[0].is("solution") ||
                          line[0].is("combination") || line[0].is("option");
    if (labelled && place_of(":") < line.size()) line = line.subspan(place_of(":") + 1);
    if (line.size() > 2 && line[0].number() && (line[1].is(".") || line[1].is(")")))
        line = line.subspan(2);
    // The total is the side of an equation that is one number.
    if (const std::size_t equals = place_of("="); equals < line.size())
        line = equals < line.size() - equals - 1 ? line.subspan(equals + 1) : line.first(equals);
    std::vector<Cents> coins;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Token& token = line[index];
        if (token.is_word() && !token.is("c") && !token.is("p") && !token.is("x")) return {};
        if (!token.number()) continue;
        const bool counts = index + 2 < line.size() &&
                            (line[index + 1].is("x") || line[index + 1].is("*")) &&
                            line[index + 2].number();
        // No way has more coins than this, so one that is cut off here is still wrong.
        const Cents room = listable_range.high + 1 - std::ssize(coins);
        index += counts ? 2 : 0;
        coins.insert(coins.end(), std::min(room, counts ? *token.number() : 1),
                     *line[index].number());
    }
    return coins;
}

std::vector<ListedWay> ways_in_lines(Tokens tokens) {
    std::vector<ListedWay> ways;
    // A count of copies can make a short file stand for a great many coins.
    constexpr std::size_t most_coins_listed = 20'000'000;
    for (std::size_t coins = 0; !tokens.empty() && coins < most_coins_listed;) {
        const int number = tokens[0].line;
        const Tokens line{tokens.begin(), std::ranges::find_if(tokens, [&](const Token& token) {
                              return token.line != number;
                          })};
        if (ListedWay way{coins_on(line), number}; !way.coins.empty()) {
            coins += way.coins.size();
            ways.push_back(std::move(way));
        }
        tokens = tokens.subspan(line.size());
    }
    return ways;
}

std::string in_brief(const std::vector<Cents>& coins) {
    constexpr std::size_t most = 24;
    return fmt::format("[{}{}]",
                       fmt::join(std::span{coins}.first(std::min(coins.size(), most)), ", "),
                       coins.size() > most ? ", …" : "");
}

Result<void> check_alone(const ListedWay& way, Cents amount, const CoinSet& coins) {
    for (const Cents coin : way.coins) {
        if (!std::ranges::binary_search(coins.values(), coin, std::greater{}))
            return fail("uses {}, which is not one of the coins", coin);
    }
    if (const Cents sum = std::reduce(way.coins.begin(), way.coins.end()); sum != amount)
        return fail("is wrongly summed: it adds up to {}, not {}", sum, amount);
    if (!std::ranges::is_sorted(way.coins, std::greater{}))
        return fail("is misordered: its coins must go from the largest down");
    return {};
}

Result<void> check_ways(const std::vector<ListedWay>& listed, const WayList& list, Cents amount,
                        const CoinSet& coins) {
    std::map<std::vector<Cents>, std::size_t> first_places;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        std::vector<Cents> sorted = listed[index].coins;
        std::ranges::sort(sorted, std::greater{});
        first_places.emplace(std::move(sorted), index);
    }
    std::vector<Way> next = list.slice(0, 1).value();
    for (std::size_t index = 0; index < listed.size() || !next.empty(); ++index) {
        const std::vector<Cents> due =
            next.empty() ? std::vector<Cents>{} : coins_of(next[0], coins);
        if (listed.empty())
            return fail(
                "Way 1, {}, is missing: no way was found, in brackets or on a line of its own.",
                in_brief(due));
        if (index == listed.size())
            return fail("Way {}, {}, is missing: the list ends after {}.", index + 1, in_brief(due),
                        count_of(std::ssize(listed), "way"));
        const ListedWay& way = listed[index];
        const auto fault = [&](std::string_view what) {
            return fail("Way {} on line {}, {}, {}.", index + 1, way.line, in_brief(way.coins),
                        what);
        };
        if (const Result<void> sound = check_alone(way, amount, coins); !sound)
            return fault(sound.error().message);
        if (first_places.at(way.coins) < index)
            return fault(
                fmt::format("is repeated: it was already way {}", first_places.at(way.coins) + 1));
        if (way.coins != due && first_places.contains(due))
            return fault(fmt::format("is misordered: {} must come before it", in_brief(due)));
        if (way.coins != due)
            return fail("Way {}, {}, is missing: it belongs before {} on line {}.", index + 1,
                        in_brief(due), in_brief(way.coins), way.line);
        if (!list.advance(next[0])) next.clear();
    }
    return {};
}

}  // namespace

Result<std::string> check_listing(std::string_view output, Cents amount, const CoinSet& coins) {
    const std::vector<Token> all = tokens_of(output);
    // The handout's test prints several cases, so only this amount's is taken.
    const std::vector<Heading> headings = headings_in(all);
    auto heading = std::ranges::find(headings, amount, &Heading::amount);
    if (heading == headings.end()) heading = headings.begin();
    std::vector<Token> tokens = all;
    if (headings.size() > 1) {
        tokens = {all.begin() + static_cast<std::ptrdiff_t>(heading->end),
                  heading + 1 == headings.end()
                      ? all.end()
                      : all.begin() +
                            static_cast<std::ptrdiff_t>(std::max(heading->end, heading[1].start))};
    } else if (headings.size() == 1) {
        tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(heading->start),
                     tokens.begin() + static_cast<std::ptrdiff_t>(heading->end));
    }
    const bool bracketed = std::ranges::any_of(
        tokens, [](const Token& token) { return token.is("[") || token.is("("); });
    const std::vector<ListedWay> listed =
        bracketed ? ways_in_brackets(tokens) : ways_in_lines(tokens);

    const Result<void> right = WayList::create(amount, coins).and_then([&](const WayList& list) {
        return check_ways(listed, list, amount, coins);
    });
    if (!right) return fail(right.error());
    if (heading != headings.end() && heading->count != std::ssize(listed))
        return fail("The list is right, but it says that there are {} ways, and there are {}.",
                    *heading->count, listed.size());
    return listed.empty() ? "There is no way, and none is listed."
                          : fmt::format("Every way is there, in order: {}.",
                                        count_of(std::ssize(listed), "way"));
}

}  // namespace parlour::change
