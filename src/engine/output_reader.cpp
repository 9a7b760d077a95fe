#include "engine/output_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace parlour {

Error unreadable_line(const Excerpt& output, int line, std::string_view advice) {
    Tokens tokens{output.text, output.first_line};
    auto start = output.text.begin();
    while (!tokens.done() && tokens.line() < line) {
        start = tokens.next().text.end();
    }
    while (!tokens.peek().ends_line()) tokens.next();
    constexpr std::size_t longest = 72;
    std::string shown{trim({start, tokens.peek().text.begin()}).substr(0, 2 * longest)};
    std::ranges::replace(shown, '\t', ' ');
    return {fmt::format("Line {}, {}, could not be read. {}", line, quote(shown, longest), advice)};
}

Label OutputReader::next_label() {
    while (take_prompt()) {
        // A prompt that got no answer shows that the input was piped in, and is not in the output.
        if (std::exchange(prompted_, true)) input_shown_ = false;
    }
    Label label{.line = tokens.line(),
                .after_value = in_sentence_,
                .after_prompt = prompted_ && input_shown_};
    const Token first = tokens.peek();
    while (!at_sentence_end()) {
        // The brackets of a call such as "main()" are not an empty list.
        const bool call = label.last.is_word() &&
                          label.last.text.end() == tokens.peek().text.begin() &&
                          tokens.peek().among("(") && tokens.peek(1).among(")");
        label.before_value = tokens.peek().is_number() || at_negative() || (at_list() && !call);
        if (label.before_value) break;
        label.last = tokens.next();
        if (label.last.is_word()) label.last_word = label.last;
        label.has_crash |= tells_of_crash(label.last);
        if (!label.has_words()) label.first_word = label.last_word;
    }
    label.text = tokens.text_since(first);
    in_sentence_ = label.before_value;
    if (label.before_value) {
        prompted_ = false;
    } else if (!tokens.next().ends_line() && tokens.peek().ends_line()) {
        tokens.next();
    }
    return label;
}

bool OutputReader::at_list() const {
    if (!tokens.peek().among(opening_brackets)) return false;
    Tokens ahead = tokens;
    // No list is this deep, and the limit keeps a flood of brackets from taking quadratic time.
    constexpr int farthest = 8;
    for (int step = 0; step < farthest; ++step) {
        if (ahead.peek().among(opening_brackets) || ahead.peek().ends_line()) ahead.next();
    }
    return ahead.peek().is_number() || ahead.peek().among("] ) } $");
}

bool OutputReader::at_negative() const {
    if (!tokens.peek().among("-")) return false;
    const Token after = tokens.peek(1);
    return after.is_number() && after.text.begin() == tokens.peek().text.end();
}

bool OutputReader::at_sentence_end() const {
    return tokens.peek().ends_line() || tokens.peek().among(". !");
}

/// A prompt asks for something, and runs to a colon or the like, or to the end of its line.
bool OutputReader::take_prompt() {
    if (!tokens.peek().among("enter input type please how what")) return false;
    Tokens ahead = tokens;
    bool has_number = false;
    constexpr int longest = 60;
    for (int length = 0, depth = 0; !ahead.peek().ends_line(); ++length) {
        const Token token = ahead.next();
        depth += token.among("(") - token.among(")");
        if (length == longest) return false;
        if (depth == 0 && token.among(": ? >")) {
            has_number = false;
            break;
        }
        // With no colon to end the prompt, a number could as well be the start of the answer.
        has_number |= depth == 0 && token.is_number();
    }
    if (has_number) return false;
    if (ahead.peek().ends_line()) ahead.next();
    tokens = ahead;
    return true;
}

bool tells_of_crash(const Token& word) {
    return word.among("traceback segmentation") || word.text.ends_with("Exception") ||
           (word.text.ends_with("Error") && word.text != "Error");
}

std::optional<std::int64_t> spelled_number(const Token& word) {
    if (!word.is_word()) return std::nullopt;
    Tokens names{
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty"};
    for (std::int64_t number = 0; !names.done(); ++number) {
        if (word.among(names.next().text)) return number;
    }
    return std::nullopt;
}

}  // namespace parlour
