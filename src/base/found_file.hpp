#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "base/result.hpp"

namespace parlour {

/// A folder or a zip that holds more files than this is refused.
inline constexpr std::size_t most_found_files = 50'000;

inline tl::unexpected<Error> too_many_files() {
    return fail("It holds more than the limit of {},000 files.", most_found_files / 1000);
}

/// A found file has not been read yet, so a large one costs nothing to pass over.
struct FoundFile {
    /// A path that ends in a slash is a folder's, which has nothing to read.
    std::string path;
    std::uint64_t size = 0;
    /// Returns `count` bytes from `start`, or fewer at the end of the file.
    std::function<Result<std::string>(std::uint64_t start, std::size_t count)> read;
};

inline FoundFile file_in_memory(std::string path, std::string bytes) {
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    return {std::move(path), kept->size(), [kept](std::uint64_t start, std::size_t count) {
                return start < kept->size() ? kept->substr(start, count) : "";
            }};
}

}  // namespace parlour
