#include "games/notation.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour {
namespace {

int number_at(const Note& note, std::size_t index) {
    return index < note.numbers.size() ? note.numbers[index] : 0;
}

}  // namespace

std::string to_string(const Note& note) {
    std::string text{note.letter};
    for (const int number : note.numbers)
        text += (text.size() > 1 ? "," : "") + std::to_string(number);
    return text;
}

std::optional<Note> parse_note(std::string_view text) {
    if (text.empty()) return std::nullopt;
    Note note{text.front()};
    for (const std::string_view part : split_list(text.substr(1))) {
        const auto number = parse_whole(part, "", {0, 9999});
        if (!number) return std::nullopt;
        note.numbers.push_back(static_cast<int>(*number));
    }
    return note;
}

Note note_of(const paint::Move& move) {
    const paint::Cell cell = move.where.cell.value_or(paint::Cell{-1, -1});
    return {info_of(move.paint).letter,
            {move.where.row.value_or(-1) + 1, move.where.column.value_or(-1) + 1, cell.row + 1,
             cell.column + 1}};
}

void read_note(const Note& note, paint::Move& move) {
    for (const paint::PaintInfo& info : paint::palette) {
        if (info.letter == note.letter) move.paint = info.paint;
    }
    if (number_at(note, 0) > 0) move.where.row = number_at(note, 0) - 1;
    if (number_at(note, 1) > 0) move.where.column = number_at(note, 1) - 1;
    if (number_at(note, 2) > 0)
        move.where.cell = paint::Cell{number_at(note, 2) - 1, number_at(note, 3) - 1};
}

Note note_of(const paint::Drawing::Move& move) {
    const auto* edit = std::get_if<paint::Edit>(&move);
    if (!edit) return note_of(std::get<paint::Move>(move));
    Note note{'D', {edit->size.columns, edit->size.rows}};
    for (const auto& [cell, paint] : edit->dabs)
        note.numbers.insert(note.numbers.end(),
                            {index_of(paint) + 1, cell.row + 1, cell.column + 1});
    return note;
}

void read_note(const Note& note, paint::Drawing::Move& move) {
    if (note.letter != 'D') return read_note(note, move.emplace<paint::Move>());
    paint::Edit edit{{number_at(note, 0), number_at(note, 1)}};
    for (std::size_t index = 2; index < note.numbers.size(); index += 3) {
        const int well = std::clamp(number_at(note, index), 1, paint::paint_count);
        edit.dabs.push_back({{number_at(note, index + 1) - 1, number_at(note, index + 2) - 1},
                             static_cast<paint::Paint>(well - 1)});
    }
    move = std::move(edit);
}

Note note_of(Rgb guess) { return {'G', {guess.red, guess.green, guess.blue}}; }

void read_note(const Note& note, Rgb& guess) {
    for (const Channel channel : all_channels)
        guess[channel] =
            static_cast<std::uint8_t>(number_at(note, static_cast<std::size_t>(channel)));
}

Note note_of(const colour::Move& move) {
    if (const auto* guess = std::get_if<colour::Guess>(&move))
        return {guess->mode == colour::Mode::Live ? 'L' : 'G', note_of(guess->colour).numbers};
    if (const auto* hint = std::get_if<colour::AskForHint>(&move))
        return {hint->style == colour::HintStyle::Graded ? 'H' : 'P'};
    return {'X'};
}

void read_note(const Note& note, colour::Move& move) {
    colour::Guess guess{.mode = note.letter == 'L' ? colour::Mode::Live : colour::Mode::Classic};
    read_note(note, guess.colour);
    move = guess;
    if (note.letter == 'H' || note.letter == 'P')
        move = colour::AskForHint{note.letter == 'H' ? colour::HintStyle::Graded
                                                     : colour::HintStyle::Plain};
    if (note.letter == 'X') move = colour::GiveUp{};
}

Note note_of(ball::Guess guess) { return {'G', {guess.box}}; }
void read_note(const Note& note, ball::Guess& guess) { guess.box = number_at(note, 0); }

Note note_of(const change::Move& move) {
    if (const auto* add = std::get_if<change::AddCoin>(&move))
        return {'A', {static_cast<int>(add->index + 1)}};
    if (const auto* remove = std::get_if<change::RemoveCoin>(&move))
        return {'T', {static_cast<int>(remove->index + 1)}};
    return {std::holds_alternative<change::Check>(move) ? 'C' : 'X'};
}

void read_note(const Note& note, change::Move& move) {
    const auto index = static_cast<std::size_t>(number_at(note, 0) - 1);
    move = change::AddCoin{index};
    if (note.letter == 'T') move = change::RemoveCoin{index};
    if (note.letter == 'C') move = change::Check{};
    if (note.letter == 'X') move = change::GiveUp{};
}

Note note_of(const knapsack::Move& move) {
    if (const auto* moved = std::get_if<knapsack::MoveBall>(&move)) return {'M', {moved->ball + 1}};
    return {std::holds_alternative<knapsack::Check>(move) ? 'C' : 'X'};
}

void read_note(const Note& note, knapsack::Move& move) {
    move = knapsack::MoveBall{number_at(note, 0) - 1};
    if (note.letter == 'C') move = knapsack::Check{};
    if (note.letter == 'X') move = knapsack::GiveUp{};
}

}  // namespace parlour
