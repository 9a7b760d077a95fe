#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/result.hpp"

namespace parlour::os {

/// Owns an open file's descriptor, which is negative if opening failed.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_;
};

/// Says where a child's three streams go. One that is negative is /dev/null.
struct Streams {
    int input = -1;
    int output = -1;
    int errors = -1;
    std::string terminal;  ///< If this path is given, all three streams are that terminal.
};

/// Starts a command, with no shell, as the leader of a process group, so that it can be ended
/// whole. Each variable is NAME=VALUE, and replaces any inherited value. An error states only the
/// cause.
Result<pid_t> spawn(std::vector<std::string> command, std::vector<std::string> variables,
                    const Streams& streams);

}  // namespace parlour::os
