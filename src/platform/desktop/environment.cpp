#include "platform/desktop/environment.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace parlour::platform {

Date local_date(std::time_t moment) {
    tzset();  // The zone can change while the window is open.
    std::tm parts{};
    localtime_r(&moment, &parts);
    return std::chrono::year{parts.tm_year + 1900} / (parts.tm_mon + 1) / parts.tm_mday;
}

std::filesystem::path home_directory() {
    const char* home = std::getenv("HOME");
    if (const passwd* user = home && *home == '/' ? nullptr : getpwuid(getuid()))
        home = user->pw_dir;
    return home ? home : "/";
}

std::filesystem::path default_data_directory() {
    // The XDG rules say to ignore a relative path.
    const char* data = std::getenv("XDG_DATA_HOME");
    if (data && *data == '/') return std::filesystem::path{data} / "parlour";
    return home_directory() / ".local" / "share" / "parlour";
}

}  // namespace parlour::platform
