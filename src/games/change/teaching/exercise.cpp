#include "games/change/solver/count.hpp"
#include "games/change/solver/ways.hpp"
#include "games/change/teaching/teaching.hpp"

#include <fmt/ranges.h>
#include <set>
#include "base/html.hpp"
#include "base/text.hpp"
#include "games/change/solver/analysis.hpp"

namespace parlour::change {
namespace {

/// Formats a way as in "2 × 10 + 5".
std::string as_sum(const Way& way, const CoinSet& coins) {
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < way.size(); ++index) {
        if (way[index] > 0)
            parts.push_back(way[index] == 1 ? std::to_string(coins[index])
                                            : fmt::format("{} × {}", way[index], coins[index]));
    }
    return parts.empty() ? "no coins" : fmt::format("{}", fmt::join(parts, " + "));
}

std::string coin_list(const CoinSet& coins) {
    std::vector<std::string> names;
    for (const Cents coin : coins.values()) names.push_back(fmt::format("{}¢", coin));
    return names.empty() ? "no coins" : list_in_brief(names);
}

std::string purse(const CoinSet& coins) {
    constexpr double pitch = 14;
    const std::size_t count = std::min<std::size_t>(coins.size(), 12);
    std::string shapes;
    for (std::size_t index = 0; index < count; ++index) {
        const double x = pitch * (static_cast<double>(index) + 0.5);
        shapes +=
            html::circle(x, 6.5, 6.2, "#eee") + html::circle(x, 6.5, 5.2) +
            html::label(x, 6.5, coins[index] < 1000 ? 3.6 : 2.4, fmt::format("{}¢", coins[index]));
    }
    return "<div>" + html::drawing(pitch * static_cast<double>(count), 13, shapes) + "</div>";
}

/// Counts the ways to pay an amount, and lists as many as a page or an answer can hold.
class AllWays {
public:
    AllWays(Cents amount, const CoinSet& coins)
        : amount_(amount), coins_(coins), count_(count_ways(amount, coins.values())) {
        constexpr Range listed{0, 1000};
        constexpr std::size_t most = 100;
        if (listed.contains(amount))
            ways_ = WayList::create(amount, coins)
                        .and_then([](const WayList& list) { return list.slice(0, most); })
                        .value_or(ways_);
    }

    WrittenAnswer answer() const {
        if (!count_) throw std::runtime_error(count_.error().message);
        std::vector<std::string> lists;
        lists.reserve(ways_.size());
        Json::Array ways;
        for (const Way& way : ways_) {
            lists.push_back(as_list(way, coins_));
            ways.emplace_back(coins_of(way, coins_));
        }
        const std::string heading =
            fmt::format("There are {} ways to make change for {} cents using [{}]", count_->str(),
                        amount_, fmt::join(coins_.values(), ", "));
        const std::pair<std::string, Json> count{"count", count_->str()};
        if (*count_ != ways_.size()) return {heading + ". 'parlour change' lists them.\n", {count}};
        return {fmt::format("{}:\n[{}{} ]\n", heading, fmt::join(lists, ",\n "),
                            lists.empty() ? "" : "\n"),
                {count, {"ways", ways}}};
    }

    std::string worksheet() const {
        return "<p>Order does not matter. To miss none, use the largest coin as often as it fits, "
               "then once less, and so on.</p>" +
               purse(coins_) +
               html::writing_lines(ways_.size() > most_ways_to_find ? 36 : most_ways_to_find) +
               "<p>How many ways are there? ______</p>";
    }

    std::string answer_key() const {
        if (!count_) return fmt::format("<p>{}</p>", html::escaped(count_.error().message));
        std::string markup =
            fmt::format("<p>The number of ways is <b>{}</b>.{}</p>", group_digits(count_->str()),
                        ways_.empty() || *count_ == ways_.size()
                            ? ""
                            : fmt::format(" These are the first {}.", ways_.size()));
        if (ways_.empty() || coins_.size() == 0) return markup;
        std::vector<html::Row> rows{{"Way", fmt::format("{}¢ coins", coins_[0]),
                                     "Left for smaller coins", "The whole way"}};
        for (const Way& way : ways_)
            rows.push_back({std::to_string(rows.size()), std::to_string(way[0]),
                            fmt::format("{}¢", amount_ - way[0] * coins_[0]), as_sum(way, coins_)});
        return markup + html::table(rows);
    }

private:
    Cents amount_;
    CoinSet coins_;
    Result<Count> count_;
    std::vector<Way> ways_;
};

std::string every_way_task(Cents amount, const CoinSet& coins) {
    return fmt::format("Find every way to pay {}¢ with {}.", group_digits(amount),
                       coin_list(coins));
}

class ListExercise final : public ExerciseOf<Listing> {
public:
    using ExerciseOf::ExerciseOf;

    std::string task() const override { return every_way_task(puzzle().amount, puzzle().coins); }
    bool can_vary() override { return false; }
    std::unique_ptr<Exercise> variant(Random /*random*/) override {
        return std::make_unique<ListExercise>(puzzle());
    }
    WrittenAnswer answer() override { return AllWays{puzzle().amount, puzzle().coins}.answer(); }
    std::string worksheet() override {
        return AllWays{puzzle().amount, puzzle().coins}.worksheet();
    }
    std::string answer_key() override {
        return AllWays{puzzle().amount, puzzle().coins}.answer_key();
    }

private:
    std::vector<std::string> diagnose(const Session<Listing>& /*list*/) override { return {}; }
};

/// Returns what a variant must keep: how long the answer is, and whether greedy finds it.
std::pair<std::int64_t, bool> variant_traits(const Puzzle& puzzle) {
    if (puzzle.goal == Goal::EveryWay)
        return {count_playable_ways(puzzle.amount, puzzle.coins), false};
    const std::optional<Way> best = fewest_coins(puzzle.amount, puzzle.coins);
    return {best ? coin_count(*best) : 0, best == greedy_way(puzzle.amount, puzzle.coins)};
}

class CoinExercise final : public ExerciseOf<Rules> {
public:
    using ExerciseOf::ExerciseOf;

    std::string task() const override {
        if (!fewest()) return every_way_task(puzzle().amount, puzzle().coins);
        return fmt::format("Pay {}¢ in the fewest coins, from {}.", puzzle().amount,
                           coin_list(puzzle().coins));
    }

    std::unique_ptr<Exercise> variant(Random random) override {
        const auto wanted = variant_traits(puzzle());
        for (int tries = 0; tries < 1000; ++tries) {
            std::vector<Cents> coins = puzzle().coins.values();
            for (Cents& coin : coins)
                coin = coin == 1 ? 1 : std::min(number_near(coin, random), coin_range.high);
            const Puzzle other{
                std::min(number_near(puzzle().amount, random), playable_amounts.high),
                CoinSet{coins}, puzzle().goal};
            if (other.coins.size() == coins.size() && variant_traits(other) == wanted)
                return std::make_unique<CoinExercise>(other);
        }
        return std::make_unique<CoinExercise>(puzzle());
    }

    WrittenAnswer answer() override {
        if (!fewest()) return AllWays{puzzle().amount, puzzle().coins}.answer();
        const Way& way = start().perfect().fewest;
        return {as_list(way, puzzle().coins) + '\n', {{"fewest", coins_of(way, puzzle().coins)}}};
    }

    std::string worksheet() override {
        if (!fewest()) return AllWays{puzzle().amount, puzzle().coins}.worksheet();
        return "<p>Use each coin as often as you like. To be sure, fill in the fewest coins for "
               "each smaller amount first.</p>" +
               purse(puzzle().coins) + table(false) +
               "<p>The fewest coins are: ______________________________</p>";
    }

    std::string answer_key() override {
        if (!fewest()) return AllWays{puzzle().amount, puzzle().coins}.answer_key();
        const PerfectPlay& best = start().perfect();
        return fmt::format(
            "<p><b>{} = {}</b>, which is {}. Always taking the largest coin {}.</p>"
            "<p>Each entry is one more than the least of those that are one coin back. The rings "
            "are the walk back from the last.</p>{}",
            as_sum(best.fewest, puzzle().coins), puzzle().amount,
            count_of(coin_count(best.fewest), "coin"),
            best.greedy ? fmt::format("gives {}, which is {}", as_sum(*best.greedy, puzzle().coins),
                                      coin_count(*best.greedy))
                        : "gets stuck",
            table(true));
    }

private:
    bool fewest() const { return puzzle().goal == Goal::Fewest; }

    std::string table(bool filled) {
        const Cents across = puzzle().amount < 100 ? 20 : 15;
        const std::vector<Cents> walk = owed_along_best_way(puzzle(), start().perfect());
        std::string markup;
        for (Cents first = 0; first <= puzzle().amount; first += across) {
            std::vector<html::Row> rows{{"¢"}, {"coins"}};
            for (Cents amount = first; amount < first + across && amount <= puzzle().amount;
                 ++amount) {
                const std::optional<std::int64_t> coins =
                    start().perfect().fewest_by_amount[amount];
                const std::string entry = coins ? std::to_string(*coins) : "–";
                rows[0].push_back(std::to_string(amount));
                rows[1].push_back(!filled && amount > 0 ? ""
                                  : filled && std::ranges::count(walk, amount) > 0
                                      ? html::ringed(entry)
                                      : entry);
            }
            markup += html::table(rows);
        }
        return markup;
    }

    std::vector<std::string> diagnose(const Session<Rules>& game) override {
        const State& first = first_answer(game);
        if (first.checks == 0) return {};
        if (fewest())
            return {first.tray == game.perfect().greedy
                        ? "Always took the largest coin that fits."
                        : "Checked a way that was neither the greedy one nor the best."};
        std::set<std::string> diagnoses;
        for (const Way& way : game.perfect().ways) {
            if (std::ranges::count(first.found, way) > 0) continue;
            const auto kinds = std::ssize(way) - std::ranges::count(way, 0);
            diagnoses.insert(kinds == 1 ? "Missed a way with only one kind of coin."
                             : way[0] == 0
                                 ? "Missed a way that leaves out the largest coin."
                                 : "Missed a way that mixes the largest coin with others.");
        }
        return {diagnoses.begin(), diagnoses.end()};
    }
};

}  // namespace

std::unique_ptr<Exercise> exercise(std::string_view code) {
    if (const auto payment = decode<Listing>(code)) return std::make_unique<ListExercise>(*payment);
    return std::make_unique<CoinExercise>(decode<Rules>(code).value());
}

}  // namespace parlour::change
