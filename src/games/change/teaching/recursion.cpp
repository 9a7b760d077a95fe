#include "games/change/teaching/recursion.hpp"

#include <fmt/ranges.h>

#include <map>

#include "base/text.hpp"

namespace parlour::change {
namespace {

struct Tracer {
    const CoinSet& coins;
    Memoisation memory;
    std::vector<Call> calls;
    std::map<std::pair<Cents, std::size_t>, int> answered;
    bool too_large = false;

    /// Returns the call's index. Once the trace is too large, calls stop recursing.
    int visit(Call call, int depth) {
        const auto index = static_cast<int>(calls.size());
        calls.push_back(call);
        too_large |= index >= most_calls || depth > deepest_call;
        if (too_large) return index;

        const auto known = answered.find({call.amount, call.first});
        const auto ask = [&](Cents amount, std::size_t first) {
            const int child = visit({.amount = amount, .first = first, .parent = index}, depth + 1);
            call.ways += calls[child].ways;
            call.calls += calls[child].calls;
            return child;
        };
        if (call.amount == 0) {
            call.kind = Call::Kind::Paid;
            call.ways = 1;
        } else if (call.first == coins.size()) {
            call.kind = Call::Kind::NoCoins;
        } else if (known != answered.end()) {
            call.kind = Call::Kind::Remembered;
            call.same_as = known->second;
            call.ways = calls[known->second].ways;
            call.calls = calls[known->second].calls;
        } else {
            call.kind = coins[call.first] <= call.amount ? Call::Kind::Choice : Call::Kind::TooBig;
            if (call.kind == Call::Kind::Choice)
                call.with = ask(call.amount - coins[call.first], call.first);
            call.without = ask(call.amount, call.first + 1);
            if (memory == Memoisation::OfEachAnswer) answered[{call.amount, call.first}] = index;
        }
        calls[index] = call;
        return index;
    }
};

/// Returns one of the ways that a call returns, counting from 0, after the coins that `way` has.
std::vector<Cents> way_returned(const std::vector<Call>& calls, int index, const CoinSet& coins,
                                int position, std::vector<Cents> way) {
    while (calls[index].kind != Call::Kind::Paid) {
        const Call& call = calls[calls[index].same_as.value_or(index)];
        const int using_it = call.with ? calls[*call.with].ways : 0;
        if (position < using_it) {
            way.push_back(coins[call.first]);
            index = call.with.value();
        } else {
            position -= using_it;
            index = call.without.value();
        }
    }
    return way;
}

}  // namespace

Result<std::vector<Call>> trace_recursion(Cents amount, const CoinSet& coins, Memoisation memory) {
    Tracer tracer{coins, memory};
    tracer.visit({.amount = amount}, 0);
    if (tracer.too_large)
        return fail(
            "The recursion makes more than {} calls here, or goes more than {} deep: too many to "
            "step through. Try a smaller amount.",
            group_digits(most_calls), deepest_call);
    return std::move(tracer.calls);
}

std::string list_returned(const std::vector<Call>& calls, int index, const CoinSet& coins,
                          int most_ways, std::optional<Cents> front) {
    const std::vector<Cents> start = front ? std::vector{*front} : std::vector<Cents>{};
    std::vector<std::string> ways;
    ways.reserve(std::min(calls[index].ways, most_ways) + 1);
    for (int position = 0; position < std::min(calls[index].ways, most_ways); ++position)
        ways.push_back(fmt::format(
            "[{}]", fmt::join(way_returned(calls, index, coins, position, start), ", ")));
    if (calls[index].ways > most_ways) ways.emplace_back("…");
    return fmt::format("[{}]", fmt::join(ways, ", "));
}

Result<Traces> trace_both_ways(const Payment& payment) {
    return trace_recursion(payment.amount, payment.coins).map([&](std::vector<Call> plain) {
        return Traces{
            std::move(plain),
            trace_recursion(payment.amount, payment.coins, Memoisation::OfEachAnswer).value()};
    });
}

}  // namespace parlour::change
