#include "support/testing.hpp"

#include <sstream>

#include "base/random.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "games/list.hpp"
#include "os/files.hpp"

namespace parlour::testing {

std::filesystem::path shared(std::string_view name) {
    return std::filesystem::path{PARLOUR_SOURCE_DIR}.parent_path() / "shared" / name;
}

doctest::skip needs_shared() { return doctest::skip{!std::filesystem::exists(shared(""))}; }

std::string contents(const std::filesystem::path& path) {
    const Result<std::string> bytes = os::read_file(path);
    if (!bytes) throw std::runtime_error(path.string() + ": " + bytes.error().message);
    return *bytes;
}

std::vector<std::vector<std::string>> table(const std::filesystem::path& path) {
    return split_table(contents(path));
}

Scratch::Scratch()
    : path_(std::filesystem::temp_directory_path() /
            fmt::format("parlour-test-{:x}", Random::unpredictable().next())) {
    std::filesystem::create_directory(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::add(std::string_view name, std::string_view bytes) const {
    REQUIRE(os::write_file(path_ / name, bytes).has_value());
    return path_ / name;
}

Ran run_parlour(const std::vector<std::string>& arguments, const std::string& input) {
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(
        arguments, {in, out, err}, GameList{all_games()},
        [](const cli::WindowRequest& /*request*/) { FAIL("The command opened a window."); });
    return {status, out.str(), err.str()};
}

}  // namespace parlour::testing
