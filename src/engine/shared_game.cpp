// docs/saves.md has the layout of the code. A link must stay short, so its numbers are packed.

#include "engine/shared_game.hpp"

#include <bit>

#include "base/text.hpp"

namespace parlour {
namespace {

constexpr std::int64_t most_shared_moves = 1000;
constexpr int letter_bits = 7;
constexpr int width_bits = 5;
constexpr int day_bits = 16;

/// Moves of one shape have the same letter, and as many numbers.
using Shape = std::pair<char, std::size_t>;

int width_of(std::size_t largest) { return static_cast<int>(std::bit_width(largest)); }

/// A choice is one of `count` things, counted from 0.
struct Choice {
    int count = 1;
    int made = 0;
};

/// Calls `use` with each run of choices that fits one number, and with that number's width. A bit
/// each would be wasted if they were written one by one.
void in_runs(std::span<Choice> choices, const auto& use) {
    constexpr std::size_t most_in_a_run = std::size_t{1} << 30;
    while (!choices.empty()) {
        std::size_t length = 0;
        std::size_t combinations = 1;
        for (; length < choices.size() && combinations * choices[length].count <= most_in_a_run;
             ++length)
            combinations *= choices[length].count;
        use(choices.first(length), width_of(combinations - 1));
        choices = choices.subspan(length);
    }
}

void put_choices(CodeBits& bits, std::span<Choice> choices) {
    in_runs(choices, [&](std::span<Choice> run, int width) {
        int number = 0;
        for (std::size_t index = run.size(); index-- > 0;)
            number = number * run[index].count + run[index].made;
        bits.put(number, width);
    });
}

void take_choices(CodeBits& bits, std::span<Choice> choices) {
    in_runs(choices, [&](std::span<Choice> run, int width) {
        int number = bits.take(width);
        for (Choice& choice : run) {
            choice.made = number % choice.count;
            number /= choice.count;
        }
    });
}

/// Writes the shapes, the largest number in each place, each move's shape, and then their numbers.
void put_moves(CodeBits& bits, std::span<const Entry> entries) {
    std::vector<MoveNotation> moves;
    moves.reserve(entries.size());
    std::vector<Shape> shapes;
    std::vector<int> largest;
    for (const Entry& entry : entries) {
        const auto& [letter, numbers] = moves.emplace_back(parse_notation(entry.move).value());
        if (std::ranges::count(shapes, Shape{letter, numbers.size()}) == 0)
            shapes.emplace_back(letter, numbers.size());
        largest.resize(std::max(largest.size(), numbers.size()));
        for (std::size_t place = 0; place < numbers.size(); ++place)
            largest[place] = std::max(largest[place], numbers[place]);
    }

    bits.put_number(shapes.size());
    for (const auto& [letter, count] : shapes) {
        bits.put(letter, letter_bits);
        bits.put_number(count);
    }
    for (const int number : largest) bits.put_number(number);
    bits.put_number(moves.size());

    std::vector<Choice> of_shapes;
    of_shapes.reserve(moves.size());
    std::vector<Choice> of_numbers;
    for (const auto& [letter, numbers] : moves) {
        const auto shape =
            std::ranges::find(shapes, Shape{letter, numbers.size()}) - shapes.begin();
        of_shapes.push_back({static_cast<int>(shapes.size()), static_cast<int>(shape)});
        for (std::size_t place = 0; place < numbers.size(); ++place)
            of_numbers.push_back({largest[place] + 1, numbers[place]});
    }
    put_choices(bits, of_shapes);
    put_choices(bits, of_numbers);
}

/// Numbers are held within their limits, so any bits give some moves, for the rules to refuse.
std::vector<Entry> take_moves(CodeBits& bits) {
    constexpr int most_numbers_in_a_move = 100;
    const auto take_up_to = [&](std::int64_t most) {
        return static_cast<int>(std::min(bits.take_number(), most));
    };
    std::vector<Shape> shapes(take_up_to(most_shared_moves));
    std::vector<int> largest;
    for (auto& [letter, count] : shapes) {
        letter = static_cast<char>(bits.take(letter_bits));
        count = take_up_to(most_numbers_in_a_move);
        largest.resize(std::max(largest.size(), count));
    }
    for (int& number : largest) number = take_up_to(MoveNotation::largest_number);

    std::vector of_shapes(take_up_to(shapes.empty() ? 0 : most_shared_moves),
                          Choice{static_cast<int>(shapes.size())});
    take_choices(bits, of_shapes);
    std::vector<Choice> of_numbers;
    for (const Choice shape : of_shapes) {
        for (std::size_t place = 0; place < shapes[shape.made].second; ++place)
            of_numbers.push_back({largest[place] + 1});
    }
    take_choices(bits, of_numbers);

    std::vector<Entry> moves;
    moves.reserve(of_shapes.size());
    auto next = of_numbers.begin();
    for (const Choice shape : of_shapes) {
        MoveNotation notation{shapes[shape.made].first,
                              std::vector<int>(shapes[shape.made].second)};
        for (int& number : notation.numbers) number = next++->made;
        moves.push_back({Act::Move, to_string(notation)});
    }
    return moves;
}

void put_name(CodeBits& bits, std::string_view name) {
    std::u32string letters = characters_of(printable(trim(name)));
    letters.resize(std::min(letters.size(), longest_shared_name));
    bits.put(letters.size(), width_bits);
    if (letters.empty()) return;
    const int width = width_of(std::ranges::max(letters));
    bits.put(width, width_bits);
    for (const char32_t letter : letters) bits.put(letter, width);
}

std::string take_name(CodeBits& bits) {
    constexpr int last_character = 0x10FFFF;
    std::u32string letters(bits.take(width_bits), U' ');
    const int width =
        letters.empty() ? 0 : std::min(bits.take(width_bits), width_of(last_character));
    for (char32_t& letter : letters) letter = std::min(bits.take(width), last_character);
    letters.resize(std::min(letters.size(), longest_shared_name));
    return std::string{trim(printable(to_utf8(letters)))};
}

}  // namespace

std::string code_of(const SharedGame& shared) {
    const std::span<const Entry> entries = until_end(shared.game.entries);
    const std::vector<Entry> moves = standing_moves(entries);
    CodeBits bits{shared_game_letter};
    bits.put_code(shared.game.code);
    const Range days{0, (1 << day_bits) - 1};
    const bool dated = shared.day && days.contains(shared.day->time_since_epoch().count());
    for (const bool flag : {is_assisted(entries), has_act(entries, Act::GiveUp), shared.is_reply,
                            shared.is_later_try, dated})
        bits.put(flag ? 1 : 0, 1);
    if (dated) bits.put(shared.day->time_since_epoch().count(), day_bits);
    put_moves(bits, moves);
    put_name(bits, shared.name);

    const std::string code = bits.text();
    const bool fits =
        std::ssize(moves) <= most_shared_moves && code.size() <= CodeBits::longest_code;
    return fits ? code : shared.game.code;
}

bool is_shared_game(std::string_view text) {
    const Result<CodeBits> bits = CodeBits::parse(address_of_link(text));
    return bits && bits->letter() == shared_game_letter;
}

Result<SharedGame> read_shared_game(std::string_view text, const GameList& games) {
    const Result<GameRecord> puzzle = games.read_code(text);
    if (!puzzle) return fail(puzzle.error());
    CodeBits bits = CodeBits::parse(address_of_link(text)).value();
    if (bits.letter() != shared_game_letter)
        return fail("That code has a puzzle, and no game of it.");

    bits.take_code();
    SharedGame shared{*puzzle};
    const bool assisted = bits.take(1) == 1;
    const bool gave_up = bits.take(1) == 1;
    shared.is_reply = bits.take(1) == 1;
    shared.is_later_try = bits.take(1) == 1;
    if (bits.take(1) == 1) shared.day = Date{std::chrono::days{bits.take(day_bits)}};
    shared.game.entries = take_moves(bits);
    shared.name = take_name(bits);

    if (gave_up) shared.game.entries.push_back({Act::GiveUp});
    if (assisted) shared.game = helped(shared.game);
    return shared;
}

}  // namespace parlour
