#include "cli/suite.hpp"

#include <fmt/ranges.h>

#include "games/change/command/commands.hpp"
#include "games/change/solver/count.hpp"
#include "games/change/teaching/checker.hpp"

namespace parlour::cli {
namespace {

using change::CoinSet;
using change::Payment;

/// Deals a case with enough ways to show their order, and few enough for a plain recursion.
Payment random_payment(Random& random) {
    while (true) {
        std::vector<change::Cents> coins(random.between(3, 5));
        for (change::Cents& coin : coins) coin = random.between(1, 20);
        Payment payment{random.between(21, 45), CoinSet{coins}};
        const change::Count ways =
            change::count_ways(payment.amount, payment.coins.values()).value();
        if (ways >= 4 && ways <= 20) return payment;
    }
}

void run_change_suite(const StudentProgram& program, const DealOptions& options, Random random,
                      const ReportCase& report) {
    const CoinSet three{{10, 5, 1}};
    const CoinSet four{{25, 10, 5, 1}};
    const CoinSet two{{10, 5}};
    // These are the handout's test cases, then its other examples, then the base cases that it
    // warns of.
    std::vector<Payment> cases{
        {5, three},           {16, three}, {21, four}, {26, four}, {56, four}, {15, two}, {16, two},
        {5, CoinSet{{5, 1}}}, {21, three}, {0, three}, {0, {}},    {7, {}},    {3, two}};
    constexpr int dealt = 7;
    for (int count = 0; count < dealt; ++count) cases.push_back(random_payment(random));

    change::WayRules rules{options.contains(change::any_order_flag)};
    for (const Payment& asked : cases) {
        const std::string input =
            fmt::format("{}\n{}\n", asked.amount, fmt::join(asked.coins.values(), " "));
        report(name_of_case(asked), run_case(program, input, [&](std::string_view output) {
                   if (!rules.habit) rules.habit = habit_of({output}, asked);
                   return judge_ways({output}, asked, rules);
               }));
    }
}

}  // namespace

Suite change_suite() {
    return {.flags = {{change::any_order_flag}},
            .help =
                "After --, a command is run on 20 cases. It reads the amount on one line, and the\n"
                "coins on the next, largest first. It prints the ways.\n\n"
                "Examples:\n"
                "  parlour check change -- java ChangeMaker\n"
                "  parlour check change 16 --coins 10,5,1 output.txt\n"
                "  parlour check change handout-cases.txt",
            .run = run_change_suite};
}

}  // namespace parlour::cli
