#include "engine/checker.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/tokens.hpp"

namespace parlour {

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

Result<std::string> decode_output(std::string_view bytes) {
    return check_output_size(bytes)
        .and_then([&] { return decode_text(bytes); })
        .map(without_terminal_codes);
}

}  // namespace parlour
