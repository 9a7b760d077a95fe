#include "classroom/puzzle_set.hpp"

#include "base/text.hpp"
#include "engine/student.hpp"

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
    Result<std::string> name = tidy_line(typed, "A name").map(usual_spelling);
    if (name && seed_of_name(*name).empty()) return fail("Give your name.");
    return name;
}

std::string fingerprint_of(const PuzzleSet& set, std::string_view name) {
    return set_fingerprint(to_code_bits(set).text(), set.per_student ? name : "");
}

Exercises::Exercises(PuzzleSet set, const GameList& games, Notebook* notebook)
    : set_(std::move(set)) {
    for (const SetItem& item : set_.items) {
        chosen_.push_back(games.exercise(item.code));
        if (notebook)
            chosen_.back()->use(*notebook,
                                fmt::format("puzzle {} of {}", chosen_.size(), set_.items.size()));
    }
}

std::vector<std::shared_ptr<Exercise>> Exercises::of(std::string_view name) const {
    std::vector<std::shared_ptr<Exercise>> own = chosen_;
    for (std::size_t index = 0; index < own.size() && set_.per_student && !name.empty(); ++index) {
        const SetItem& item = set_.items[index];
        if (item.varies && own[index]->can_vary())
            own[index] = own[index]->variant(
                Random::from_text(fmt::format("{} {} {}", item.code, index, seed_of_name(name))));
    }
    return own;
}

std::vector<GameRecord> Exercises::games_of(std::string_view name) const {
    const std::string fingerprint = fingerprint_of(set_, name);
    std::vector<GameRecord> games;
    for (const std::shared_ptr<Exercise>& exercise : of(name)) {
        const int place = static_cast<int>(games.size()) + 1;
        games.push_back(exercise->fresh_game());
        games.back().header = {
            fmt::format("{} · {} of {}", set_.shown_title(), place, set_.items.size()),
            origin::Set{fingerprint, place, std::string{name}}};
    }
    return games;
}

}  // namespace parlour::classroom
