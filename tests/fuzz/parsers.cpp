#include "fuzz/parsers.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/colour_names.hpp"
#include "base/text.hpp"
#include "classroom/marking.hpp"
#include "engine/code_bits.hpp"
#include "engine/game_list.hpp"
#include "engine/shared_game.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/ball/teaching/checker.hpp"
#include "games/change/solver/count.hpp"
#include "games/change/teaching/checker.hpp"
#include "games/knapsack/files/file.hpp"
#include "games/knapsack/teaching/checker.hpp"
#include "games/list.hpp"
#include "games/paint/files/picture.hpp"
#include "games/paint/files/text_grid.hpp"

namespace parlour::fuzz {
namespace {

void insist(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

/// A refusal is one short line that is fit to show, whatever the input held.
template <class T>
bool was_read(const Result<T>& result) {
    if (result) return true;
    const std::string& message = result.error().message;
    insist(!message.empty() && message.size() < 600, "a refusal is a short sentence");
    insist(printable(message) == message, "a refusal is printable");
    return false;
}

/// Cuts the first line from the input.
std::string_view take_line(std::string_view& input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    return line;
}

void text_grids(std::string_view input) {
    const Result<picture::TextGrid> grid = decode_text(input).and_then(picture::parse_text_grid);
    if (!was_read(grid)) return;
    for (const picture::Colours colours : {picture::Colours::Own, picture::Colours::Classic}) {
        const paint::Board board = fitted(source_of_cells(grid->cells, colours));
        insist(fitted(read_source(picture::to_text_grid(board), colours).value()) == board,
               "a grid reads back the same");
    }
}

void replay_as_any(const GameRecord& saved) {
    for (const GameModule& game : all_games()) {
        for (const Kind& kind : game.kinds) {
            if (kind.replayed(saved))
                insist(parse_entries(format_entries(saved.entries)) == saved.entries,
                       "entries are written as they were read");
        }
    }
}

/// Check digits stop nearly all random text, so the input is also taken as a letter and its bits.
void codes(std::string_view input) {
    CodeBits bits{input.empty() ? 'P' : input.front()};
    for (const char digit : input.substr(input.empty() ? 0 : 1))
        bits.put(static_cast<unsigned char>(digit), 5);
    for (const std::string& code : {std::string{input}, bits.text()}) {
        const GameList games{all_games()};
        const Result<GameRecord> game = games.read_code(code);
        if (!was_read(game)) continue;
        insist(games.read_code(game->code).value_or(GameRecord{}) == *game,
               "a code reads back the same");
        replay_as_any({.code = code});
        const Result<SharedGame> shared = read_shared_game(code, games);
        if (!was_read(shared)) continue;
        replay_as_any(shared->game);
        insist(games.read_code(code_of(*shared)).has_value(), "a shared game can be written again");
    }
}

void colours(std::string_view input) {
    for (const Result<Rgb>& colour : {parse_colour(input), parse_hex(input)}) {
        if (was_read(colour))
            insist(parse_colour(to_hex(*colour)) == *colour, "a colour reads back the same");
    }
}

void check_sack(const Result<knapsack::Puzzle>& puzzle) {
    if (!was_read(puzzle)) return;
    insist(knapsack::within_limits(*puzzle).has_value(), "a knapsack is within the limits");
    for (const knapsack::Ball& ball : puzzle->balls)
        insist(ball.value >= Decimal{} && ball.weight >= Decimal{}, "no number is negative");
}

/// Up to three lines: a list, another list, and a number.
void numbers(std::string_view input) {
    const std::string_view first = take_line(input);
    const std::string_view second = take_line(input);
    check_sack(knapsack::parse_puzzle(first, second, input));
    if (const auto coins = change::parse_coins(first, 0); was_read(coins))
        insist(std::ranges::all_of(
                   coins->usable.values(),
                   [](change::Cents coin) { return change::coin_range.contains(coin); }),
               "coins are in range");
    if (const auto amount = change::parse_amount(first); was_read(amount))
        insist(change::parse_amount(std::to_string(*amount)) == *amount, "an amount reads back");
    if (const auto number = parse_decimal(first, "It", knapsack::largest_number); was_read(number))
        insist(parse_decimal(to_string(*number), "It", knapsack::largest_number) == *number,
               "a number reads back");
    if (const auto date = parse_date(first); was_read(date))
        insist(parse_date(to_string(*date)) == *date, "a date reads back");
    was_read(change::parse_count(first, "It"));
    was_read(parse_size(first, "It", "8x12", paint::side_range, paint::side_range));
    was_read(ball::parse_box_count(first));
}

void knapsack_files(std::string_view input) {
    using knapsack::FirstLine;
    const auto read = [&](const knapsack::FileOptions& options) {
        check_sack(knapsack::parse_file(decode_text(input).value_or(""), options)
                       .map([](const knapsack::ParsedFile& reading) { return reading.puzzle; }));
    };
    read({});
    read({.value_column = "2", .weight_column = "none"});
    for (const FirstLine first_line : {FirstLine::Unknown, FirstLine::Size, FirstLine::Ball})
        read({Decimal::whole(10), first_line});
}

/// The input has two lines: a code, and the entries.
void stored_moves(std::string_view input) {
    GameRecord saved{.code = std::string{take_line(input)}};
    saved.entries = parse_entries(take_line(input));
    replay_as_any(saved);
}

/// Also as the bits of a set and of a hand-in, to get past the check digits.
void hand_ins(std::string_view input) {
    const GameList games{all_games()};
    std::vector<classroom::Submission> submissions =
        classroom::read_submissions({file_in_memory("raw", std::string{input})});
    for (const char letter : {'S', 'H'}) {
        CodeBits bits{letter};
        for (const char digit : input) bits.put(static_cast<unsigned char>(digit), 5);
        was_read(classroom::read_set(bits.text(), games));
        submissions.push_back({"bits", "[[" + bits.text() + "]]"});
    }
    for (const std::string& problem : problems_with(submissions))
        insist(printable(problem) == problem, "a problem is printable");
    if (const auto set = commonest_set(submissions, games)) {
        Notebook notebook;
        const classroom::ClassMarks marks = mark(*set, submissions, games, notebook);
        insist(marks.students.size() + marks.problems.size() + marks.notes.size() >=
                   submissions.size(),
               "each is marked or reported");
    }
}

void program_outputs(std::string_view input) {
    const auto was_judged = [&](const Checker& checker, const DealOptions& asked) {
        was_read(checker.judge(input, asked).and_then([](const Verdict& verdict) -> Result<void> {
            if (verdict.judged == Judged::Right) return {};
            // Only the first line is short, since there is one more for each case.
            return fail(Error{verdict.reason.substr(0, verdict.reason.find('\n'))});
        }));
    };
    was_judged(change::checker, {{"amount", "16"}, {"--coins", "10,5,1"}});
    was_judged(change::checker, {{"amount", "6"}, {"--any-order", ""}});
    was_judged(knapsack::checker, {{"--capacity", "3"}, {"--values", "3,5,1,3,2"}});
    was_judged(ball::checker, {});
}

constexpr std::array all_parsers{
    Parser{"text-grids", text_grids},
    Parser{"codes", codes},
    Parser{"colours", colours},
    Parser{"numbers", numbers},
    Parser{"knapsack-files", knapsack_files},
    Parser{"stored-moves", stored_moves},
    Parser{"hand-ins", hand_ins},
    Parser{"program-outputs", program_outputs},
};

}  // namespace

std::span<const Parser> parsers() { return all_parsers; }

}  // namespace parlour::fuzz
