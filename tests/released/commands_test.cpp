// Holds the command line to what the releases did. The top of commands.txt describes its format.

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>

#include "base/text.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

std::filesystem::path released(std::string_view name) {
    return std::filesystem::path{PARLOUR_SOURCE_DIR} / "tests" / "released" / name;
}

/// A command with its answer, or a file for later commands to read.
struct Step {
    bool is_file = false;
    std::string heading;
    std::string input;
    Ran expected{.status = -1};
};

std::string unescaped(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const bool code = text.starts_with("\\x");
        bytes += code ? static_cast<char>(std::stoi(std::string{text.substr(2, 2)}, nullptr, 16))
                      : text.front();
        text = text.substr(code ? 4 : 1);
    }
    return bytes;
}

std::string line_of_bytes(std::string_view text) {
    return text.ends_with('\\') ? unescaped(text.substr(0, text.size() - 1))
                                : unescaped(text) + '\n';
}

std::vector<Step> read_transcript(std::string_view transcript) {
    std::vector<Step> steps;
    int answers = 0;
    for (const std::string_view line : split_lines(transcript)) {
        if (line.empty() || line.starts_with('#') || line.starts_with("end ")) continue;
        const std::string text{line.substr(std::min<std::size_t>(line.size(), 2))};
        switch (line.front()) {
            case '$':
            case '@': steps.push_back({.is_file = line.front() == '@', .heading = text}); break;
            case '<': steps.at(steps.size() - 1).input += line_of_bytes(text); break;
            case '>': steps.at(steps.size() - 1).expected.out += line_of_bytes(text); break;
            case '!': steps.at(steps.size() - 1).expected.err += line_of_bytes(text); break;
            case '=':
                steps.at(steps.size() - 1).expected.status = std::stoi(text);
                ++answers;
                break;
            default: throw std::runtime_error("Not a line of a transcript: " + std::string{line});
        }
    }
    if (answers == 0 || !transcript.ends_with("\nend " + std::to_string(answers) + '\n'))
        throw std::runtime_error("The transcript is empty or cut.");
    return steps;
}

std::vector<std::string> arguments_in(const std::string& command) {
    std::vector<std::string> arguments;
    std::istringstream words{command};
    for (std::string word; (words >> std::ws).good(); arguments.push_back(unescaped(word))) {
        if (words.peek() == '\'') {
            std::getline(words.ignore(), word, '\'');
        } else {
            words >> word;
        }
    }
    return arguments;
}

/// CLI11's versions lay help out differently, so only a command's own flags are compared.
std::string flags_in(std::string help) {
    std::ranges::replace(help, ',', ' ');
    std::istringstream words{help.substr(0, help.find("Examples:"))};
    std::set<std::string> flags;
    for (std::string word; words >> word;) {
        word = word.substr(0, word.find_first_not_of("-abcdefghijklmnopqrstuvwxyz"));
        if (word.size() > 1 && word[0] == '-' && word != "--" && word != "--data-dir" &&
            word != "--version")
            flags.insert(word);
    }
    std::string lines;
    for (const std::string& option : flags) lines += option + '\n';
    return lines;
}

std::string words_of_page(std::string page) {
    page.erase(0, page.find("<body"));
    for (std::size_t start = 0; (start = page.find('<', start)) != std::string::npos;) {
        const bool drawing = page.compare(start, 4, "<svg") == 0;
        const std::size_t end = page.find('>', drawing ? page.find("</svg", start) : start);
        page.replace(start, end + 1 - start, drawing ? "" : " ");
    }
    std::istringstream words{page};
    std::string line;
    for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
    return line + '\n';
}

Ran replay(const Step& step) {
    const std::size_t bar = step.heading.find(" | ");
    const std::string filter = bar == std::string::npos ? "" : step.heading.substr(bar + 3);
    Ran ran = run_parlour(arguments_in(step.heading.substr(0, bar)), step.input);
    if (filter == "flags") {
        ran.out = flags_in(ran.out);
    } else if (filter == "par") {
        ran.out = ran.out.substr(0, std::min(ran.out.find('\n'), ran.out.find(", \"moves\"")));
        ran.out += '\n';
        ran.err.clear();  // A slow machine reports its progress.
    } else if (filter == "words") {
        ran.out = words_of_page(ran.out);
    } else if (filter == "advice") {
        if (has(ran.err, "See 'parlour")) ran.err.erase(0, ran.err.rfind("See 'parlour"));
    } else {
        REQUIRE(filter.empty());
    }
    return ran;
}

/// Messages name files as they were typed, so the commands run where their files are.
class WorkingIn {
public:
    explicit WorkingIn(const std::filesystem::path& folder) {
        std::filesystem::current_path(folder);
    }
    WorkingIn(const WorkingIn&) = delete;
    WorkingIn& operator=(const WorkingIn&) = delete;
    ~WorkingIn() {
        std::error_code ignored;
        std::filesystem::current_path(before_, ignored);
    }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
};

/// That number depends on today's date.
std::string without_current_streak(std::string table) {
    constexpr std::string_view label = "Daily streak: ";
    REQUIRE(has(table, label));
    const std::size_t number = table.find(label) + label.size();
    return table.erase(number, table.find_first_not_of("0123456789", number) - number);
}

TEST_CASE("released: every recorded command gives the same answer") {
    const Scratch folder;
    std::filesystem::copy(std::filesystem::path{PARLOUR_SOURCE_DIR} / "targets",
                          folder.path() / "targets");
    std::filesystem::copy(released("0.2.0"), folder.path() / "0.2.0");
    const WorkingIn working{folder.path()};
    for (const Step& step : read_transcript(contents(released("commands.txt")))) {
        if (step.is_file) {
            folder.add(step.heading, step.input);
            continue;
        }
        INFO("parlour ", step.heading, "\n", step.input);
        const Ran ran = replay(step);
        CHECK(ran.status == step.expected.status);
        CHECK(ran.out == step.expected.out);
        CHECK(ran.err == step.expected.err);
    }
}

TEST_CASE("released: a transcript that is empty or cut is refused") {
    const std::string whole = "$ change 0 --count\n> 1\n= 0\n$ change 5 --count\n> 2\n= 0\nend 2\n";
    CHECK(read_transcript(whole).size() == 2);
    for (std::size_t length = 0; length < whole.size(); ++length)
        CHECK_THROWS(read_transcript(whole.substr(0, length)));
    CHECK_THROWS(read_transcript(whole.substr(whole.rfind('$'))));
    CHECK_THROWS(read_transcript("\nend 0\n"));
}

TEST_CASE("released: a played database gives the same results") {
    for (const char* version : {"0.1.0", "0.2.0"}) {
        CAPTURE(version);
        const std::filesystem::path folder = released(version);
        const auto stats = [&](std::vector<std::string> arguments) {
            arguments.insert(arguments.begin(), {"stats", "--data-dir", folder.string()});
            const Ran ran = run_parlour(arguments);
            CHECK(ran.status == 0);
            CHECK(ran.err.empty());
            return ran.out;
        };
        // Later versions add fields after the two lists of games.
        const std::string lists = contents(folder / "stats.json");
        CHECK(stats({"--json"}).starts_with(lists.substr(0, lists.rfind('}'))));
        CHECK(stats({"--csv"}) == contents(folder / "stats.csv"));
        CHECK(without_current_streak(stats({})) ==
              without_current_streak(contents(folder / "stats.txt")));
    }
}

}  // namespace
}  // namespace parlour::testing
