#include "games/change/teaching/checker.hpp"

#include <fmt/ranges.h>

#include <bit>

#include "base/text.hpp"
#include "games/change/solver/ways.hpp"

namespace parlour::change {
namespace {

std::string in_brief(std::span<const Cents> coins) {
    constexpr std::size_t most = 24;
    return fmt::format("[{}{}]", fmt::join(coins.first(std::min(coins.size(), most)), ", "),
                       coins.size() > most ? ", …" : "");
}

CoinCounts counts_of(const Way& way, const CoinSet& coins) {
    CoinCounts counts;
    for (std::size_t index = 0; index < way.size(); ++index) {
        if (way[index] > 0) counts.emplace_hint(counts.end(), coins[index], way[index]);
    }
    return counts;
}

std::uint64_t fingerprint(const CoinCounts& counts) {
    std::uint64_t hash = 0;
    for (const auto& [coin, copies] : counts)
        hash = Random{Random{hash + coin}.next() + copies}.next();
    return hash;
}

/// Counts the lists that a wrong program would print. It stops counting at a number that no output
/// could reach.
std::int64_t count_lists(const Payment& asked, bool in_every_order) {
    std::vector<std::int64_t> lists(asked.amount + 1);
    lists[0] = 1;
    const auto add = [&](Cents amount, Cents coin) {
        if (coin <= amount)
            lists[amount] =
                std::min<std::int64_t>(lists[amount] + lists[amount - coin], most_output_bytes);
    };
    if (in_every_order) {
        for (Cents amount = 1; amount <= asked.amount; ++amount) {
            for (const Cents coin : asked.coins.values()) add(amount, coin);
        }
    } else {
        for (const Cents coin : asked.coins.values()) {
            for (Cents amount = asked.amount; amount > 0; --amount) add(amount, coin);
        }
    }
    return lists.back();
}

/// Judges one case. An output can be large, so it is read again for each question about it, and its
/// ways are never kept.
class WayJudge {
public:
    WayJudge(const Excerpt& output, const Payment& asked, const WayList& all, const WayRules& rules,
             ProductOrder order)
        : output_(output), asked_(asked), all_(all), rules_(rules), order_(order) {}

    Verdict judge() {
        const Result<Remarks> remarks = each_way([&](const PrintedWay& way) {
            survey(way);
            return true;
        });
        if (!remarks) return {Judged::Unclear, remarks.error().message};
        remarks_ = *remarks;
        Verdict verdict = remarks_.ways == 0 ? judge_no_ways() : judge_list();
        if (verdict.judged == Judged::Right)
            return check_counts(verdict, "The list is right, but it");
        if (remarks_.interruption) return unclear_at(*remarks_.interruption);
        if (const std::string_view name = mistake();
            verdict.judged == Judged::Wrong && !name.empty())
            verdict.reason += fmt::format(" This is what a program prints if {}.", name);
        return verdict;
    }

private:
    struct Place {
        std::int64_t number = 0;
        PrintedWay way;
    };

    Result<Remarks> each_way(const TakeWay& take) const {
        return read_ways(output_, asked_, order_, take);
    }

    std::optional<Place> find(const std::function<bool(const PrintedWay&)>& wanted) const {
        std::optional<Place> found;
        std::int64_t number = 0;
        each_way([&](const PrintedWay& way) {
            ++number;
            if (wanted(way)) found = {number, way};
            return !found;
        });
        return found;
    }

    void survey(const PrintedWay& way) {
        all_pay_ &= way.pays(asked_.amount);
        all_empty_ &= way.first_coins.empty();
        all_falling_ &= way.falling;
        no_coin_twice_ &=
            std::ranges::all_of(way.counts, [](const auto& one) { return one.second == 1; });
        reversed_ &= !previous_ || *previous_ < way.counts;
        in_order_ &= !previous_ || *previous_ > way.counts;
        all_sound_ &= flaw_in(way).empty();
        previous_ = way.counts;
    }

    /// Says what is wrong with a way taken alone, or returns nothing.
    std::string flaw_in(const PrintedWay& way) const {
        if (way.unknown_coin)
            return fmt::format("uses {}, which is not one of the coins", *way.unknown_coin);
        if (way.sum != asked_.amount)
            return fmt::format("is wrongly summed: it adds up to {}, not {}", way.sum,
                               asked_.amount);
        if (way.stated_sum.value_or(way.sum) != way.sum)
            return fmt::format("is said to add up to {}, and it adds up to {}", *way.stated_sum,
                               way.sum);
        return way.falling || rules_.any_order
                   ? ""
                   : "is misordered: its coins must go from the largest down";
    }

    Verdict unclear_at(int line) const {
        return {Judged::Unclear, unreadable_line(output_, line, how_to_print_ways).message};
    }

    Verdict check_counts(Verdict otherwise, std::string_view start) const {
        for (const StatedCount& stated : remarks_.counts) {
            if (stated.count != all_.size())
                return {Judged::Wrong,
                        fmt::format("{} says that there are {} ways, and there are {}.", start,
                                    stated.count, all_.size().str())};
        }
        return otherwise;
    }

    Verdict judge_no_ways() const {
        if (all_.size() == 0) return {Judged::Right, "There is no way, and none is listed."};
        const std::optional<std::int64_t> count =
            remarks_.counts.empty() ? std::nullopt : std::optional{remarks_.counts[0].count};
        if (asked_.amount == 0 && count != 0) {
            // The way with no coins is a blank line, or "[]" where no brackets enclose the list.
            const bool printed =
                remarks_.empty_list
                    ? count == 1 || rules_.habit == Brackets::AroundEach
                    : count == 1 || (!remarks_.says_none && remarks_.blank_lines > 0 &&
                                     rules_.habit.value_or(Brackets::None) == Brackets::None);
            if (printed) return {Judged::Right, "Every way is there, in order: 1 way."};
            if (!remarks_.empty_list || rules_.habit == Brackets::None)
                return check_counts(
                    {Judged::Unclear,
                     "It does not show the one way to make 0, which has no coins. Print [[]]."},
                    "It");
        }
        if (remarks_.doubtful) return unclear_at(remarks_.doubtful->line);
        if (count > 0)
            return check_counts(
                {Judged::Unclear,
                 fmt::format("It counts the ways, but lists none. {}", how_to_print_ways)},
                "It");
        if (remarks_.first_prose && !remarks_.says_none && !count)
            return unclear_at(*remarks_.first_prose);
        return {Judged::Wrong,
                fmt::format(
                    "Way 1, {}, is missing: no way was found, in brackets or on a line of its own.",
                    in_brief(coins_of(first_way(), asked_.coins)))};
    }

    Way first_way() const { return all_.slice(0, 1).value().at(0); }

    Verdict judge_list() const {
        // Sound ways that fall in order all differ, so the right number of them is every way.
        if (all_sound_ && in_order_ && remarks_.ways == all_.size())
            return {Judged::Right, fmt::format("Every way is there, in order: {}.",
                                               count_of(remarks_.ways, "way"))};
        return rules_.any_order ? judge_as_set() : first_fault_in_order();
    }

    static Verdict fault(const Place& place, std::string_view what) {
        return {Judged::Wrong, fmt::format("Way {} on line {}, {}, {}.", place.number,
                                           place.way.line, in_brief(place.way.first_coins), what)};
    }

    std::optional<Place> find_way(const CoinCounts& counts) const {
        return find(
            [&](const PrintedWay& way) { return !way.unknown_coin && way.counts == counts; });
    }

    Verdict repeated(const Place& again) const {
        const Place first = find_way(again.way.counts).value();
        // A number alone on its line could be the amount as it was typed, or the count.
        if (first.way.first_coins.size() == 1 && first.way.brackets == Brackets::None)
            return unclear_at(first.way.line);
        return fault(again, fmt::format("is repeated: it was already way {}", first.number));
    }

    Verdict missing(const Way& due, std::string_view name, std::string_view why) const {
        if (remarks_.doubtful && remarks_.doubtful->counts == counts_of(due, asked_.coins))
            return unclear_at(remarks_.doubtful->line);
        return {Judged::Wrong, fmt::format("{}, {}, is missing: {}.", name,
                                           in_brief(coins_of(due, asked_.coins)), why)};
    }

    Verdict first_fault_in_order() const {
        std::optional<Way> due;
        if (all_.size() > 0) due = first_way();
        const std::optional<Place> place = find([&](const PrintedWay& way) {
            if (!due || !flaw_in(way).empty() || way.counts != counts_of(*due, asked_.coins))
                return true;
            if (!all_.advance(*due)) due.reset();
            return false;
        });
        if (!place)
            return missing(*due, fmt::format("Way {}", remarks_.ways + 1),
                           "the list ends after " + count_of(remarks_.ways, "way"));
        if (const std::string flaw = flaw_in(place->way); !flaw.empty()) return fault(*place, flaw);
        if (!due || place->way.counts > counts_of(*due, asked_.coins)) return repeated(*place);
        if (find_way(counts_of(*due, asked_.coins)))
            return fault(*place, fmt::format("is misordered: {} must come before it",
                                             in_brief(coins_of(*due, asked_.coins))));
        return missing(*due, fmt::format("Way {}", place->number),
                       fmt::format("it belongs before {} on line {}",
                                   in_brief(place->way.first_coins), place->way.line));
    }

    Verdict judge_as_set() const {
        if (!all_sound_) {
            const Place place =
                find([&](const PrintedWay& way) { return !flaw_in(way).empty(); }).value();
            return fault(place, flaw_in(place.way));
        }
        std::vector<std::uint64_t> seen;
        const auto repeat = [&] {
            std::ranges::sort(seen);
            return std::ranges::adjacent_find(seen);
        };
        // Looking for a repeat now and then keeps a flood of one short way from filling memory.
        find([&](const PrintedWay& way) {
            seen.push_back(fingerprint(way.counts));
            return std::has_single_bit(seen.size()) && repeat() != seen.end();
        });
        if (const auto twice = repeat(); twice != seen.end()) {
            int times = 0;
            return repeated(find([&](const PrintedWay& way) {
                                return fingerprint(way.counts) == *twice && ++times == 2;
                            }).value());
        }
        if (remarks_.ways == all_.size())
            return {Judged::Right,
                    fmt::format("Every way is there: {}.", count_of(remarks_.ways, "way"))};
        Way due = first_way();
        while (std::ranges::binary_search(seen, fingerprint(counts_of(due, asked_.coins))))
            all_.advance(due);
        return missing(due, "A way",
                       fmt::format("it lists {} of {}", remarks_.ways, all_.size().str()));
    }

    /// Names the classic wrong program whose output this is, or returns nothing.
    std::string_view mistake() const {
        const bool lists_none = remarks_.ways == 0;
        const std::int64_t empty_ways = lists_none ? remarks_.blank_lines : remarks_.ways;
        if (all_empty_ && asked_.amount > 0 && empty_ways == all_.size() &&
            empty_ways > (lists_none ? 1 : 0))
            return "it never puts the coin on the front of the ways that it gets back";
        if (!all_pay_) return {};
        const bool says_none = remarks_.counts.empty() || remarks_.counts[0].count == 0;
        if (lists_none && !says_none) return {};
        const bool each_once = no_coin_twice_ && remarks_.ways < all_.size() &&
                               remarks_.ways == count_lists(asked_, false);
        if (lists_none)
            return each_once ? "its base case gives no ways for an amount of 0, or if it uses each "
                               "coin only once"
                             : "its base case gives no ways for an amount of 0, which has one way: "
                               "no coins";
        if (each_once)
            return "it uses each coin only once: after taking a coin, keep it in the list";
        if (remarks_.ways == all_.size() && reversed_ && !in_order_ && !rules_.any_order)
            return "its list is reversed: the ways that use the first coin must come first";
        if (remarks_.ways > all_.size() && !all_falling_ &&
            remarks_.ways == count_lists(asked_, true))
            return "it lists every order of the coins: after passing over a coin, never go back to "
                   "it";
        return {};
    }

    const Excerpt& output_;
    const Payment& asked_;
    const WayList& all_;
    const WayRules& rules_;
    ProductOrder order_;

    Remarks remarks_;
    std::optional<CoinCounts> previous_;
    bool all_pay_ = true;
    bool all_sound_ = true;
    bool all_empty_ = true;
    bool all_falling_ = true;
    bool no_coin_twice_ = true;
    bool in_order_ = true;
    bool reversed_ = true;
};

constexpr std::array checker_flags{
    DealFlag{"amount", "AMOUNT",
             "The amount is in cents; with none, each case under a heading is judged", "Amount",
             "16"},
    DealFlag{"--coins", "LIST", "In any order (default 25,10,5,1)", "Coins", "25, 10, 5, 1"},
    DealFlag{any_order_flag, "", "Accept the ways, and their coins, in any order", "In any order"}};

/// Returns whether two sets differ only in coins that are too large for the amount.
bool same_coins_for(Cents amount, const CoinSet& one, const CoinSet& other) {
    const auto usable = [&](const CoinSet& coins) {
        return std::ranges::subrange{
            std::ranges::lower_bound(coins.values(), amount, std::greater{}), coins.values().end()};
    };
    return std::ranges::equal(usable(one), usable(other));
}

struct PrintedCase {
    Excerpt output;
    Payment asked;
};

/// The reason has a line for each case, except that an unclear whole gives only the first cause.
Result<Verdict> judge_cases(const std::vector<PrintedCase>& cases, WayRules rules) {
    if (cases.size() == 1) return judge_ways(cases[0].output, cases[0].asked, rules);
    std::vector<Judged> all;
    std::string lines;
    std::string first_unclear;
    for (const auto& [output, asked] : cases) {
        const Result<Verdict> verdict = judge_ways(output, asked, rules);
        if (!verdict) return verdict;
        all.push_back(verdict->judged);
        lines += fmt::format("\n{}: {}", name_of_case(asked), in_words(*verdict));
        if (verdict->judged == Judged::Unclear && first_unclear.empty())
            first_unclear = verdict->reason;
    }
    Verdict whole = overall(all);
    whole.reason += whole.judged == Judged::Unclear ? ' ' + first_unclear : lines;
    return whole;
}

Result<Verdict> judge_output(std::string_view output, const DealOptions& options) {
    const auto& [amount_flag, coins_flag, any_order] = checker_flags;
    std::optional<Cents> amount;
    if (options.contains(amount_flag.flag)) {
        const Result<Cents> typed =
            parse_amount(option_value(options, amount_flag.flag), listable_range);
        if (!typed) return fail(typed.error());
        amount = *typed;
    }
    const bool coins_given = options.contains(coins_flag.flag);
    const Result<TypedCoins> coins =
        parse_coins(coins_given ? option_value(options, coins_flag.flag) : coins_flag.example,
                    amount.value_or(0));
    if (!coins) return fail(coins.error());
    const Result<std::vector<Section>> sections = find_sections(output);
    if (!sections) return fail(sections.error());

    std::vector<PrintedCase> cases;
    std::vector<std::string> skipped;
    for (const Section& section : *sections) {
        const Payment asked{section.amount, section.coins.value_or(coins->usable)};
        if (!amount || (asked.amount == *amount &&
                        (!coins_given || same_coins_for(*amount, asked.coins, coins->usable)))) {
            cases.push_back({section.output, asked});
        } else {
            skipped.push_back(name_of_case(asked));
        }
    }
    if (sections->empty() && !amount)
        return fail(
            "Give the amount, since the output has no heading like \"There are 2 ways to make "
            "change for 5 cents using [10, 5, 1]:\".");
    if (sections->empty()) cases.push_back({{output}, {*amount, coins->usable}});
    if (cases.empty())
        return Verdict{Judged::Unclear,
                       fmt::format("It has no case for {}, but only for {}.",
                                   name_of_case({*amount, coins->usable}), list_in_brief(skipped))};
    return judge_cases(cases, {options.contains(any_order.flag)}).map([&](Verdict verdict) {
        if (!skipped.empty())
            verdict.reason +=
                fmt::format("{}It skipped {}.", verdict.judged == Judged::Unclear ? ' ' : '\n',
                            verdict.judged == Judged::Unclear ? list_in_brief(skipped)
                                                              : list_in_words(skipped));
        return verdict;
    });
}

}  // namespace

Result<Verdict> judge_ways(const Excerpt& output, const Payment& asked, const WayRules& rules) {
    if (!listable_range.contains(asked.amount))
        return fail("Ways are checked for amounts up to {}.", group_digits(listable_range.high));
    return WayList::create(asked.amount, asked.coins).map([&](const WayList& all) {
        Verdict verdict = WayJudge{output, asked, all, rules, ProductOrder::CountFirst}.judge();
        if (verdict.judged == Judged::Right || !has_token(output.text, "x × *")) return verdict;
        // Some programs write "2 x 5" for two fives, and others for five twos.
        Verdict other = WayJudge{output, asked, all, rules, ProductOrder::CoinFirst}.judge();
        return other.judged < verdict.judged ? other : verdict;
    });
}

std::optional<Brackets> habit_of(const Excerpt& output, const Payment& asked) {
    std::optional<Brackets> habit;
    read_ways(output, asked, ProductOrder::CountFirst, [&](const PrintedWay& way) {
        habit = way.brackets;
        return false;
    });
    return habit;
}

std::string name_of_case(const Payment& asked) {
    return fmt::format("{} from {}", asked.amount, in_brief(asked.coins.values()));
}

const Checker checker{"Judge a list of every way to make change", checker_flags, judge_output};

}  // namespace parlour::change
