#include "os/spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

namespace parlour::os {
namespace {

/// Returns the null-terminated array that exec takes. It points into `strings`.
std::vector<char*> exec_list(std::vector<std::string>& strings) {
    std::vector<char*> list(strings.size() + 1);
    std::ranges::transform(strings, list.begin(), [](std::string& one) { return one.data(); });
    return list;
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Result<pid_t> spawn(std::vector<std::string> command, std::vector<std::string> variables,
                    const Streams& streams) {
    for (char** inherited = environ; *inherited; ++inherited) {
        const std::string_view entry = *inherited;
        const auto replaces = [name = entry.substr(0, entry.find('=') + 1)](
                                  const std::string& own) { return own.starts_with(name); };
        if (std::ranges::none_of(variables, replaces)) variables.emplace_back(entry);
    }

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    const char* otherwise = streams.terminal.empty() ? "/dev/null" : streams.terminal.c_str();
    int stream = STDIN_FILENO;
    for (const int given : std::array{streams.input, streams.output, streams.errors}) {
        given < 0 ? posix_spawn_file_actions_addopen(&files, stream++, otherwise, O_RDWR, 0)
                  : posix_spawn_file_actions_adddup2(&files, given, stream++);
    }
    posix_spawn_file_actions_addclosefrom_np(&files, stream);

    // A child inherits the signals that Parlour blocks or ignores.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSID);

    pid_t child = 0;
    const int error = posix_spawnp(&child, command.front().c_str(), &files, &attributes,
                                   exec_list(command).data(), exec_list(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) return fail(Error{std::generic_category().message(error)});
    return child;
}

}  // namespace parlour::os
