#include "engine/checker.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/tokens.hpp"

namespace parlour {
namespace {

bool is_from_shell(std::string_view line) {
    const auto has_in_order = [&](std::string_view first, std::string_view second) {
        return line.find(second, line.find(first)) != std::string_view::npos;
    };
    const bool command = line.starts_with("$ ") && !Tokens{line}.peek(1).is_number();
    return command || has_in_order("@", "$ ") || has_in_order(":\\", ">") ||
           line.starts_with("Process finished with exit code 0");
}

}  // namespace

std::string_view name_of(Judged judged) {
    constexpr std::array<std::string_view, 3> names{"Right", "Wrong", "Unclear"};
    return names.at(static_cast<std::size_t>(judged));
}

std::string in_words(const Verdict& verdict) {
    return fmt::format("{}. {}", name_of(verdict.judged), verdict.reason);
}

Verdict right_or_wrong(const Result<std::string>& finding) {
    return finding ? Verdict{Judged::Right, *finding}
                   : Verdict{Judged::Wrong, finding.error().message};
}

Verdict overall(std::span<const Judged> cases) {
    const auto wrong = std::ranges::count(cases, Judged::Wrong);
    const auto unclear = std::ranges::count(cases, Judged::Unclear);
    if (wrong + unclear == 0)
        return {Judged::Right, fmt::format("All {} cases are right.", cases.size())};
    return {wrong > 0 ? Judged::Wrong : Judged::Unclear,
            fmt::format("Of {} cases: {} right, {} wrong and {} unclear.", cases.size(),
                        std::ssize(cases) - wrong - unclear, wrong, unclear)};
}

Result<void> check_output_size(std::string_view output) {
    if (output.size() <= most_output_bytes) return {};
    return fail("A program's output is checked up to {} MB.", most_output_bytes / 1'000'000);
}

std::string as_shown_by_program(std::string text) {
    text = without_terminal_codes(std::move(text));
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of("\r\n", start), text.size());
        if (is_from_shell(std::string_view{text}.substr(start, end - start)))
            std::fill_n(&text[start], end - start, '-');
    }
    return text;
}

Result<std::string> decode_output(std::string_view bytes) {
    return check_output_size(bytes)
        .and_then([&] { return decode_text(bytes); })
        .map(as_shown_by_program);
}

}  // namespace parlour
