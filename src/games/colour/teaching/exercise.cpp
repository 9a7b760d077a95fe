#include "games/colour/teaching/teaching.hpp"

#include <fmt/ranges.h>
#include "base/colour_names.hpp"
#include "base/html.hpp"
#include "base/text.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/solver/analysis.hpp"

namespace parlour::colour {
namespace {

Json as_json(Rgb colour) { return std::vector<int>{colour.red, colour.green, colour.blue}; }

std::string as_sentence(Rgb colour) {
    return fmt::format("red {}, green {}, blue {} ({}), nearest to {}", colour.red, colour.green,
                       colour.blue, to_hex(colour), nearest_css_name(colour));
}

std::string swatch(Rgb colour) {
    return html::drawing(14, 6, html::box(7, 3, 14, 6, to_hex(colour)));
}

/// Returns a sentence for each channel that was far off on average.
std::vector<std::string> describe_channel_errors(std::span<const Rgb> guesses,
                                                 std::span<const Rgb> secrets) {
    std::vector<std::string> diagnoses;
    for (const Channel channel : all_channels) {
        int total = 0;
        for (std::size_t index = 0; index < guesses.size(); ++index)
            total += guesses[index][channel] - secrets[index][channel];
        if (std::abs(total) > a_little_limit * std::ssize(guesses))
            diagnoses.push_back(fmt::format("At first sight, used far too {} {}.",
                                            total > 0 ? "much" : "little",
                                            lower_case(name_of(channel))));
    }
    return diagnoses;
}

class SecretExercise final : public ExerciseOf<Rules> {
public:
    using ExerciseOf::ExerciseOf;

    std::string task() const override {
        constexpr std::array closeness{"closely", "very closely", "exactly"};
        return fmt::format("Match a secret colour {}.",
                           closeness.at(static_cast<std::size_t>(puzzle().closeness)));
    }

    std::unique_ptr<Exercise> variant(Random random) override {
        // Only a few colours have some pars, so the search may fail.
        for (int tries = 0; tries < 2000; ++tries) {
            const Puzzle other = random_puzzle(random, puzzle().closeness);
            if (binary_search(other).size() == start().perfect().size())
                return std::make_unique<SecretExercise>(other);
        }
        return std::make_unique<SecretExercise>(puzzle());
    }

    WrittenAnswer answer() override {
        return {fmt::format("The secret is {}.\n", as_sentence(puzzle().secret)),
                {{"rgb", as_json(puzzle().secret)}, {"par", start().perfect().size()}}};
    }

    std::string worksheet() override {
        return "<p>Red, green and blue each lie from 0 to 255. A player always guesses the middle "
               "of what is left of each, rounding down, and gets these hints. "
               "Fill in the guesses. The last is the secret.</p>" +
               steps(false);
    }

    std::string answer_key() override {
        return fmt::format(
            "<p>{} The secret is <b>{}</b>. The three searches go on side by side.</p>{}",
            swatch(puzzle().secret), as_sentence(puzzle().secret), steps(true));
    }

private:
    /// On paper there is no colour to judge by eye, so the search goes on to the exact numbers.
    std::string steps(bool filled) const {
        std::vector<html::Row> rows{{"Guess", "Red", "Hint", "Green", "Hint", "Blue", "Hint"}};
        for (const Rgb guess : binary_search({puzzle().secret, Closeness::Exact})) {
            const bool given = filled || rows.size() == 1;
            rows.push_back({std::to_string(rows.size())});
            for (const Channel channel : all_channels)
                rows.back().insert(
                    rows.back().end(),
                    {given ? std::to_string(guess[channel]) : "",
                     describe(advise(guess, puzzle().secret, channel, HintStyle::Plain))});
        }
        return html::table(rows);
    }

    std::vector<std::string> diagnose(const Session<Rules>& game) override {
        const std::vector<Rgb> guesses = guessed_colours(game.moves());
        if (guesses.empty()) return {};
        std::vector<std::string> diagnoses =
            describe_channel_errors(std::span{guesses}.first(1), {&puzzle().secret, 1});
        if (guesses.size() > game.perfect().size())
            diagnoses.emplace_back("Took more guesses than halving each range would.");
        return diagnoses;
    }
};

class RoundExercise final : public ExerciseOf<OneShot> {
public:
    using ExerciseOf::ExerciseOf;

    std::string task() const override {
        return fmt::format("Read five colours{}, with one try at each.",
                           puzzle().from_memory ? " from memory" : "");
    }

    std::unique_ptr<Exercise> variant(Random random) override {
        return std::make_unique<RoundExercise>(random_round(random, puzzle().from_memory));
    }

    WrittenAnswer answer() override {
        std::string text;
        Json::Array secrets;
        for (const Rgb secret : puzzle().secrets) {
            secrets.push_back(as_json(secret));
            text += fmt::format("Colour {} is {}.\n", secrets.size(), as_sentence(secret));
        }
        return {text, {{"rgb", secrets}}};
    }

    std::string worksheet() override {
        return "<p>Each pair of hex digits is one light, from 0 to 255. Write the three numbers, "
               "and say in a word what colour they make.</p>" +
               steps(false);
    }

    std::string answer_key() override {
        return "<p>A pair is 16 times its first digit, plus its second.</p>" + steps(true);
    }

private:
    std::string steps(bool filled) const {
        std::vector<html::Row> rows{{"Hex code", "Red, 0 to 255", "Green, 0 to 255",
                                     "Blue, 0 to 255", "The colour, in a word"}};
        for (const Rgb secret : puzzle().secrets) {
            rows.push_back({to_hex(secret)});
            for (const Channel channel : all_channels)
                rows.back().push_back(filled ? fmt::format("16 × {} + {} = <b>{}</b>",
                                                           secret[channel] / 16,
                                                           secret[channel] % 16, secret[channel])
                                             : "");
            rows.back().push_back(filled ? swatch(secret).append(nearest_css_name(secret)) : "");
        }
        return html::table(rows);
    }

    std::vector<std::string> diagnose(const Session<OneShot>& round) override {
        return describe_channel_errors(round.state(), puzzle().secrets);
    }
};

}  // namespace

std::unique_ptr<Exercise> exercise(std::string_view code) {
    if (const auto round = decode<OneShot>(code)) return std::make_unique<RoundExercise>(*round);
    return std::make_unique<SecretExercise>(decode<Rules>(code).value());
}

}  // namespace parlour::colour
