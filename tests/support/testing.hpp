#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour::testing {

/// A file in the reference folder beside the checkout, which may be absent.
std::filesystem::path shared(std::string_view name);
/// Skips a test only where that whole folder is absent. If just its file is missing, the test
/// fails.
doctest::skip needs_shared();

std::string contents(const std::filesystem::path& path);
/// The rows of a tab-separated file, without its header.
std::vector<std::vector<std::string>> table(const std::filesystem::path& path);

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

/// An empty folder that is removed afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& path() const { return path_; }
    /// Writes a file in it, and gives that file's path.
    std::string add(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a parlour command in this process.
Ran run_parlour(const std::vector<std::string>& arguments, const std::string& input = "");

}  // namespace parlour::testing

/// Checks that a text holds a part, and shows the text if it does not.
#define CHECK_HAS(text, part)                                   \
    do {                                                        \
        const std::string checked_text{std::string_view{text}}; \
        INFO(checked_text);                                     \
        CHECK(parlour::testing::has(checked_text, (part)));     \
    } while (false)
