#include "games/change/teaching/recursion.hpp"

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

Way coins_used(const std::vector<Call>& calls, int index, const CoinSet& coins) {
    Way used(coins.size());
    for (; calls[index].parent; index = *calls[index].parent) {
        const Call& parent = calls[*calls[index].parent];
        if (parent.with == index) ++used[parent.first];
    }
    return used;
}

}  // namespace parlour::change
