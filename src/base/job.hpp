#pragma once

#include <functional>
#include <stop_token>

#include "base/result.hpp"

/// A background job is a request and its replies, and shares no memory with whoever asked: a host
/// may run it in another instance of the program. A request is a struct with a `key`, a `Reply`
/// type, a `serialize` function and `Reply run(const JobContext&) const`.
namespace parlour {

inline constexpr std::size_t most_file_bytes = 256'000'000;
/// A photo's size can come after megabytes of notes and colour profiles.
inline constexpr std::size_t early_check_bytes = 1 << 24;

inline tl::unexpected<Error> file_too_large() {
    return fail("The file is larger than the limit of {} MB.", most_file_bytes / 1'000'000);
}

/// Is shown the first few megabytes of a longer file, and may refuse it before the rest is read.
using EarlyCheck = std::function<Result<void>(std::string_view start)>;

/// All that a running job has of the world.
struct JobContext {
    std::stop_token stop;
    /// Since the job began.
    std::function<double()> seconds;
    /// Reads a file that the player dropped, chose or named.
    std::function<Result<std::string>(const std::string& file, const EarlyCheck&)> read_file;
    /// Sends an early reply, such as the best so far.
    std::function<void(std::string bytes)> report;
};

/// How to turn one sort of request, as bytes, into its last reply.
struct JobType {
    std::string key;
    std::function<std::string(std::string request, const JobContext&)> run;
};

}  // namespace parlour
