#include "classroom/puzzle_set.hpp"

#include <clocale>
#include <cwctype>
#include <ranges>

#include "base/text.hpp"

namespace parlour::classroom {
namespace {

constexpr char set_letter = 'S';

CodeBits to_code_bits(const PuzzleSet& set) {
    CodeBits bits{set_letter};
    bits.put(set.per_student ? 1 : 0, 1);
    bits.put_text(set.title);
    bits.put_number(set.items.size());
    for (const SetItem& item : set.items) {
        bits.put(item.varies ? 1 : 0, 1);
        bits.put_code(item.code);
    }
    return bits;
}

bool is_spacing(char32_t letter) {
    return letter == ' ' || letter == 0xA0 || letter == 0x202F || letter == 0x3000 ||
           letter == 0xFEFF || (letter >= 0x2000 && letter <= 0x200B);
}

}  // namespace

bool is_set_code(std::string_view text) {
    const std::string_view address = address_of_link(text);
    const Result<CodeBits> bits = CodeBits::parse(address);
    return bits
               ? bits->letter() == set_letter
               : address.starts_with("S-") && address.find_first_of("./") == std::string_view::npos;
}

Result<PuzzleSet> read_set(std::string_view code, const GameList& games) {
    Result<CodeBits> bits = CodeBits::parse(address_of_link(code));
    if (!bits) return fail(bits.error());
    if (bits->letter() != set_letter)
        return fail(
            "That is not a set's code, which starts with S. 'parlour set' makes a set of puzzles.");
    PuzzleSet set{.per_student = bits->take(1) == 1};
    set.title = bits->take_text();
    set.items.resize(std::min<std::int64_t>(bits->take_number(), most_puzzles + 1));
    bool known = true;
    for (SetItem& item : set.items) {
        item.varies = bits->take(1) == 1;
        item.code = bits->take_code();
        const Result<GameRecord> puzzle = games.read_code(item.code);
        known &= puzzle && check_can_be_set(*puzzle, games);
    }
    if (!known || tidy_line(set.title, "") != set.title || code_of(set) != bits->text())
        return fail(
            "That set is not one that this version of Parlour knows. It may need a newer one.");
    return set;
}

Result<std::string> code_of(const PuzzleSet& set) {
    if (set.items.empty() || set.items.size() > most_puzzles)
        return fail("A set has from 1 to {} puzzles, not {}.", most_puzzles, set.items.size());
    std::string code = to_code_bits(set).text();
    if (code.size() > CodeBits::longest_code)
        return fail(
            "A set's code has at most {} characters, and this would have {}. Leave out a large "
            "picture.",
            group_digits(CodeBits::longest_code), group_digits(std::ssize(code)));
    return code;
}

Result<void> check_can_be_set(const GameRecord& puzzle, const GameList& games) {
    if (games.find_kind(puzzle.kind)->scoring != Scoring::None && games.exercise(puzzle.code))
        return {};
    return fail(
        "A list of ways or a blank board cannot be won, so it cannot be in a set. For a list, use "
        "Find all.");
}

Result<std::string> tidy_line(std::string_view typed, std::string_view what) {
    std::string words;
    for (const char letter : trim(typed)) {
        const bool space = trim({&letter, 1}).empty() && static_cast<unsigned char>(letter) < 128;
        if (!space || !words.ends_with(' ')) words += space ? ' ' : letter;
    }
    if (characters_of(words).size() > longest_title_or_name)
        return fail("{} has at most {} characters.", what, longest_title_or_name);
    return printable(words);
}

Result<std::string> tidy_name(std::string_view typed) {
    Result<std::string> name = tidy_line(typed, "A name");
    if (name && name_key(*name).empty()) return fail("Give your name.");
    return name;
}

std::string name_key(std::string_view name) {
    // The locale of the machine must not decide which puzzle a name gets.
    const std::unique_ptr<std::remove_pointer_t<locale_t>, decltype(&freelocale)> unicode{
        newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr), freelocale};
    if (!unicode)
        throw std::runtime_error("The C.UTF-8 locale is missing, so names cannot be compared.");
    std::string key;
    for (const char32_t letter : characters_of(name)) {
        if (!is_spacing(letter))
            key +=
                fmt::format("{:x},", towlower_l(towupper_l(letter, unicode.get()), unicode.get()));
    }
    return key;
}

Exercises::Exercises(PuzzleSet set, const GameList& games) : set_(std::move(set)) {
    for (const SetItem& item : set_.items) chosen_.push_back(games.exercise(item.code));
}

std::vector<std::shared_ptr<Exercise>> Exercises::of(std::string_view name) const {
    std::vector<std::shared_ptr<Exercise>> own = chosen_;
    for (std::size_t index = 0; index < own.size() && set_.per_student && !name.empty(); ++index) {
        const SetItem& item = set_.items[index];
        if (item.varies && own[index]->can_vary())
            own[index] = own[index]->variant(
                Random::from_text(fmt::format("{} {} {}", item.code, index, name_key(name))));
    }
    return own;
}

std::vector<GameRecord> Exercises::games_of(std::string_view name) const {
    const std::string code = to_code_bits(set_).text();
    std::vector<GameRecord> games;
    for (const std::shared_ptr<Exercise>& exercise : of(name)) {
        const std::size_t number = games.size() + 1;
        const std::uint64_t fingerprint =
            Random::from_text(code + (set_.per_student ? name_key(name) : "")).next();
        games.push_back(exercise->fresh_game());
        games.back().header = {
            fmt::format("{} · {} of {}", set_.shown_title(), number, set_.items.size()),
            {std::string{set_collection}, fmt::format("{:x}/{}", fingerprint, number)}};
    }
    return games;
}

std::vector<GameRecord> attempts_at(const GameRecord& puzzle, std::span<const GameRecord> stored,
                                    const GameList& games) {
    // Where codes recur by chance, only a game that was opened from the set counts as an attempt.
    const bool by_source = games.find_kind(puzzle.kind)->codes_recur;
    std::vector<GameRecord> attempts;
    for (const GameRecord& game : std::views::reverse(stored)) {
        if (game.code == puzzle.code && !game.moves.empty() &&
            (!by_source || game.header.source == puzzle.header.source))
            attempts.push_back(game);
    }
    return attempts;
}

}  // namespace parlour::classroom
