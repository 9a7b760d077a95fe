#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/any_puzzle.hpp"
#include "games/paint/rules/drawing.hpp"

/// Moves as they are stored: a letter and some numbers, such as "R4,0,2,5". docs/saves.md lists
/// them.
namespace parlour {

struct Note {
    char letter = ' ';
    std::vector<int> numbers;
};

std::string to_string(const Note& note);
std::optional<Note> parse_note(std::string_view text);

Note note_of(const paint::Move& move);
Note note_of(const paint::Drawing::Move& move);
Note note_of(const colour::Move& move);
Note note_of(Rgb guess);
Note note_of(ball::Guess guess);
Note note_of(const change::Move& move);
Note note_of(const knapsack::Move& move);

/// The nearest move to a note. Whether it is the note's own shows by writing it again.
void read_note(const Note& note, paint::Move& move);
void read_note(const Note& note, paint::Drawing::Move& move);
void read_note(const Note& note, colour::Move& move);
void read_note(const Note& note, Rgb& guess);
void read_note(const Note& note, ball::Guess& guess);
void read_note(const Note& note, change::Move& move);
void read_note(const Note& note, knapsack::Move& move);

}  // namespace parlour
