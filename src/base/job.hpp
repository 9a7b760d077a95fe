#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "base/found_file.hpp"

/// A background job is a request and its replies. It shares no memory with its caller, because a
/// host may run it in another instance of the program. A request is a struct with a `key`, a
/// `Reply` type, a `serialize` function and `Reply run(const JobContext&) const`.
namespace parlour {

inline constexpr std::size_t most_file_bytes = 256'000'000;
/// An `EarlyCheck` sees this many bytes, because a photo's size can come after megabytes of
/// metadata and colour profiles.
inline constexpr std::size_t early_check_bytes = 1 << 24;

inline tl::unexpected<Error> file_too_large() {
    return fail("The file is larger than the limit of {} MB.", most_file_bytes / 1'000'000);
}

/// This callback sees the start of a long file, and may refuse the file before the rest is read.
using EarlyCheck = std::function<Result<void>(std::string_view start)>;

/// A running job reaches the outside world only through its context.
struct JobContext {
    std::stop_token stop;
    /// Returns the time since the job began.
    std::function<double()> seconds;
    /// Reads a file that the player dropped, chose or named.
    std::function<Result<std::string>(const std::string& file, const EarlyCheck&)> read_file;
    /// Sends an early reply, such as the best so far.
    std::function<void(std::string bytes)> report;
    /// Finds a file that the player gave, or else a folder and all that is in it.
    std::function<Result<std::vector<FoundFile>>(const std::string& path)> find_files;
};

/// A request declares `static constexpr bool large = true` if it can need tens of megabytes.
template <class Request>
concept LargeJob = Request::large;

/// A job type turns one sort of serialised request into its serialised final reply.
struct JobType {
    std::string key;
    std::function<std::string(std::string request, const JobContext&)> run;
};

}  // namespace parlour
