#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "base/tokens.hpp"

namespace parlour {

/// This is a program's output, or some whole lines of it.
struct Excerpt {
    std::string_view text;
    int first_line = 1;
};

/// Returns the error for a line that a checker's grammar does not cover. It quotes the line, and
/// ends with the advice.
Error unreadable_line(const Excerpt& output, int line, std::string_view advice);

/// A label is the words and signs up to the next value, or else to the end of their sentence. A
/// value is a number, or a list in brackets.
struct Label {
    std::string_view text;
    int line = 0;
    Token first_word;
    Token last_word;
    Token last;  ///< This is the last token of any type.
    bool before_value = false;
    bool after_value = false;  ///< An earlier value is in the same sentence.
    /// The label follows a prompt, in output that may show what was typed.
    bool after_prompt = false;
    bool has_crash = false;

    bool has(std::string_view choices) const { return has_token(text, choices); }
    bool has_words() const { return first_word.is_word(); }
};

/// Splits a program's output into labels and values, and passes over its prompts. The caller reads
/// each value from `tokens`, because the games differ in what a value can be.
class OutputReader {
public:
    explicit OutputReader(const Excerpt& output) : tokens(output.text, output.first_line) {}

    Label next_label();
    /// Returns whether a list in brackets starts here. A remark in brackets is not one.
    bool at_list() const;
    /// Returns whether a minus sign is joined to the next number, unlike a bullet.
    bool at_negative() const;
    bool at_sentence_end() const;

    Tokens tokens;

private:
    bool take_prompt();

    bool in_sentence_ = false;
    bool prompted_ = false;
    bool input_shown_ = true;
};

inline constexpr std::string_view opening_brackets = "[ ( {";
inline constexpr std::string_view closing_brackets = "] ) }";

/// Returns whether the word is one of a crash, such as "Traceback" or "NameError".
bool tells_of_crash(const Token& word);

/// Returns the number that a word such as "three" spells, up to twenty.
std::optional<std::int64_t> spelled_number(const Token& word);

}  // namespace parlour
