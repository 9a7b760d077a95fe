#include "classroom/hand_in.hpp"

#include "base/text.hpp"
#include "classroom/tries.hpp"

namespace parlour::classroom {
namespace {

constexpr char hand_in_letter = 'H';
constexpr std::string_view first_words = "Parlour hand-in from ";
constexpr std::string_view opening = "[[";
constexpr std::string_view closing = "]]";

CodeBits to_code_bits(const HandIn& hand_in) {
    CodeBits bits{hand_in_letter};
    bits.put_text(hand_in.name);
    bits.put_code(hand_in.set_code);
    bits.put_number(hand_in.attempts.size());
    for (const std::vector<Attempt>& attempts : hand_in.attempts) {
        bits.put_number(attempts.size());
        for (const Attempt& attempt : attempts) {
            // A try that starts with help has a bit for that, in place of the entry's word.
            const int helped = !attempt.empty() && attempt.front().act == Act::Helped ? 1 : 0;
            bits.put(helped, 1);
            bits.put_text(format_entries(std::span{attempt}.subspan(helped)));
        }
    }
    return bits;
}

std::optional<HandIn> parse_hand_in(std::string_view block) {
    Result<CodeBits> bits = CodeBits::parse(block, longest_hand_in);
    if (!bits || bits->letter() != hand_in_letter) return std::nullopt;
    HandIn hand_in{.name = bits->take_text()};
    hand_in.set_code = bits->take_code();
    hand_in.attempts.resize(std::min<std::int64_t>(bits->take_number(), most_puzzles));
    for (std::vector<Attempt>& attempts : hand_in.attempts) {
        for (std::int64_t left = bits->take_number(); left > 0 && !bits->exhausted(); --left) {
            const bool helped = bits->take(1) == 1;
            Attempt& attempt = attempts.emplace_back(parse_entries(bits->take_text()));
            if (helped) attempt.insert(attempt.begin(), {Act::Helped});
        }
    }
    if (!tidy_name(hand_in.name) || tidy_line(hand_in.name, "") != hand_in.name ||
        to_code_bits(hand_in).text() != bits->text())
        return std::nullopt;
    return hand_in;
}

/// Removes all up to the next heading from the text, and returns the name in that heading.
std::optional<std::string_view> take_heading(std::string_view& text) {
    const std::size_t start = text.find(first_words);
    if (start == std::string_view::npos) return std::nullopt;
    text.remove_prefix(start + first_words.size());
    constexpr std::size_t longest_name = 4 * longest_title_or_name;
    const std::string_view line = text.substr(0, longest_name);
    return trim(line.substr(0, line.find_first_of("\r\n")));
}

/// Returns the subject of an error message, with the student's name if a heading gave it.
std::string describe_hand_in(std::optional<std::string_view> name) {
    return name ? fmt::format("The hand-in of {}", quote(*name)) : "The hand-in";
}

tl::unexpected<Error> cut_short(std::optional<std::string_view> name) {
    return fail("{} is cut short. Ask for it again.", describe_hand_in(name));
}

/// Returns the name in the text's last heading, and reports any earlier heading that has lost its
/// block. A mail's subject may repeat a heading's first line, but not its second.
std::optional<std::string_view> last_heading(std::string_view text,
                                             std::vector<Result<HandIn>>& found) {
    std::optional<std::string_view> name = take_heading(text);
    for (std::string_view rest = text; const auto next = take_heading(rest); text = rest) {
        if (text.substr(0, text.size() - rest.size()).find("Set: ") != std::string_view::npos)
            found.emplace_back(cut_short(name));
        name = next;
    }
    return name;
}

}  // namespace

HandIn make_hand_in(std::string name, const PuzzleSet& set, std::span<const GameRecord> games) {
    HandIn hand_in{std::move(name), code_of(set).value()};
    for (const std::vector<const GameRecord*>& tries : tries_of(hand_in.name, set, games)) {
        std::vector<Attempt>& attempts = hand_in.attempts.emplace_back();
        for (const GameRecord* game : tries) {
            Attempt& attempt = attempts.emplace_back();
            // Marking finds the end by itself.
            for (const Entry& entry : until_end(game->entries)) {
                if (entry.act != Act::End) attempt.push_back({entry.act, entry.move});
            }
        }
    }
    return hand_in;
}

std::string to_text(const HandIn& hand_in, std::string_view title) {
    constexpr std::size_t line_length = 64;
    std::string text = fmt::format("{}{}\nSet: {}\n", first_words, hand_in.name, title);
    // Brackets delimit the block, so the name and the title must not contain any.
    std::ranges::replace(text, '[', '(');
    std::ranges::replace(text, ']', ')');
    text += opening;
    const std::string code = to_code_bits(hand_in).text();
    for (std::size_t start = 0; start < code.size(); start += line_length)
        text += '\n' + code.substr(start, line_length);
    return fmt::format("{}\n{}\n", text, closing);
}

std::string file_name_for(std::string_view words, std::string_view ending) {
    constexpr std::size_t longest = 80;
    std::string name;
    for (const char letter : words) {
        if (name.size() >= longest && !continues_character(letter)) break;
        const bool safe = static_cast<unsigned char>(letter) > 127 || std::isalnum(letter) != 0;
        if (safe || (!name.empty() && !name.ends_with('-'))) name += safe ? letter : '-';
    }
    return fmt::format("{}{}{}", name, name.empty() || name.ends_with('-') ? "" : "-", ending);
}

bool has_hand_in(std::string_view text) {
    return text.find(first_words) != std::string_view::npos ||
           (text.find(opening) != std::string_view::npos &&
            text.find("H-") != std::string_view::npos);
}

std::string part_with_hand_ins(std::string_view text) {
    if (!has_hand_in(text)) return "";
    text.remove_prefix(std::min(text.find(first_words), text.find(opening)));
    // A last hand-in that is cut short keeps enough of itself to be reported by name.
    std::size_t end = 0;
    for (const std::string_view sign : {first_words, opening, closing}) {
        if (const std::size_t last = text.rfind(sign); last != std::string_view::npos)
            end = std::max(end, last);
    }
    constexpr std::size_t longest_tail = 2000;
    return std::string{text.substr(0, end + longest_tail)};
}

std::vector<Result<HandIn>> read_hand_ins(std::string_view text) {
    std::vector<Result<HandIn>> found;
    while (true) {
        const std::size_t start = text.find(opening);
        const std::optional<std::string_view> name = last_heading(text.substr(0, start), found);
        if (start == std::string_view::npos) {
            if (name) found.emplace_back(cut_short(name));
            break;
        }
        text.remove_prefix(start + opening.size());
        const std::string_view block = text.substr(0, text.find_first_of("[]"));
        const bool closed = text.substr(block.size()).starts_with(closing);
        if (std::optional<HandIn> hand_in =
                closed && block.size() <= longest_hand_in ? parse_hand_in(block) : std::nullopt) {
            found.emplace_back(std::move(*hand_in));
        } else if (!name && block.find("H-") == std::string_view::npos) {
            // Other things have double brackets too, such as a program's list of lists.
            continue;
        } else if (!closed) {
            found.emplace_back(cut_short(name));
        } else if (block.size() > longest_hand_in) {
            found.emplace_back(fail("{} is longer than the limit of {} characters.",
                                    describe_hand_in(name), group_digits(longest_hand_in)));
        } else {
            found.emplace_back(fail("{} is damaged. Ask for it again.", describe_hand_in(name)));
        }
    }
    if (found.empty()) found.emplace_back(fail("It has no Parlour hand-in in it."));
    return found;
}

}  // namespace parlour::classroom
