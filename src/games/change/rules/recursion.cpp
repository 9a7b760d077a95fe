#include "games/change/rules/recursion.hpp"

#include "base/text.hpp"

namespace parlour::change {
namespace {

/// Gives the call's index. Once there are too many, no more are made.
int visit(std::vector<Call>& calls, const CoinSet& coins, Call call) {
    const auto index = static_cast<int>(calls.size());
    calls.push_back(call);
    const Cents coin = coins[call.first];
    if (index >= most_calls) return index;
    if (call.amount == 0) {
        call.kind = Call::Kind::Paid;
        call.ways = 1;
    } else if (call.first + 1 == coins.size()) {
        call.kind = Call::Kind::LastCoin;
        call.ways = call.amount % coin == 0 ? 1 : 0;
        if (call.ways == 1) call.used.back() = call.amount / coin;
    } else {
        call.kind = coin <= call.amount ? Call::Kind::Choice : Call::Kind::TooBig;
        if (call.kind == Call::Kind::Choice) {
            Call next{.amount = call.amount - coin,
                      .first = call.first,
                      .used = call.used,
                      .parent = index};
            ++next.used[call.first];
            call.with = visit(calls, coins, std::move(next));
            call.ways = calls[*call.with].ways;
        }
        call.without = visit(
            calls, coins,
            {.amount = call.amount, .first = call.first + 1, .used = call.used, .parent = index});
        call.ways += calls[*call.without].ways;
    }
    calls[index] = std::move(call);
    return index;
}

}  // namespace

Result<std::vector<Call>> trace_recursion(Cents amount, const CoinSet& coins) {
    std::vector<Call> calls;
    visit(calls, coins, {.amount = amount, .used = Way(coins.size())});
    if (calls.size() > most_calls) {
        return fail(
            "The recursion makes more than {} calls here, too many to step through. Try a smaller "
            "amount.",
            group_digits(most_calls));
    }
    return calls;
}

}  // namespace parlour::change
