#include "os/environment.hpp"

#include <pwd.h>
#include <unistd.h>

#include <sys/vfs.h>
#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iomanip>

namespace parlour::os {

Date local_date(std::time_t moment) {
    tzset();  // The zone can change while the window is open.
    std::tm parts{};
    localtime_r(&moment, &parts);
    return std::chrono::year{parts.tm_year + 1900} / (parts.tm_mon + 1) / parts.tm_mday;
}

double seconds_to_midnight(std::time_t moment) {
    std::tm parts{};
    localtime_r(&moment, &parts);
    std::tm midnight{.tm_mday = parts.tm_mday + 1,
                     .tm_mon = parts.tm_mon,
                     .tm_year = parts.tm_year,
                     .tm_isdst = -1};
    return std::difftime(std::mktime(&midnight), moment);
}

std::filesystem::path home_directory() {
    const char* home = std::getenv("HOME");
    if (const passwd* user = home && *home == '/' ? nullptr : getpwuid(getuid()))
        home = user->pw_dir;
    return home ? home : "/";
}

std::filesystem::path default_folder() {
    std::error_code error;
    const std::filesystem::path home = home_directory();
    std::filesystem::path working = std::filesystem::current_path(error);
    if (!error && working != "/" && !std::filesystem::equivalent(working, home, error))
        return working;

    const char* config = std::getenv("XDG_CONFIG_HOME");
    std::ifstream settings{(config && *config == '/' ? config : home / ".config") /
                           "user-dirs.dirs"};
    std::string pictures = "$HOME/Pictures";
    for (std::string name; std::getline(settings >> std::ws, name, '=');) {
        // A comment has no equals sign, and so ends up before the next name.
        std::string value;
        settings >> std::quoted(value);
        if (name.substr(name.rfind('\n') + 1) == "XDG_PICTURES_DIR") pictures = value;
    }
    if (pictures.starts_with("$HOME")) pictures.replace(0, 5, home.string());
    return std::filesystem::is_directory(pictures, error) ? std::filesystem::path{pictures} : home;
}

bool is_on_a_network(std::filesystem::path folder) {
    struct statfs system{};
    while (statfs(folder.c_str(), &system) != 0 && folder.has_relative_path())
        folder = folder.parent_path();
    if (folder.empty()) statfs(".", &system);
    // These magic numbers are for NFS, three kinds of SMB, two of AFS, Coda, 9P, Ceph, Lustre, and
    // FUSE (which sshfs uses).
    constexpr std::array<std::uint32_t, 11> remote{0x6969,     0x517B,     0xFF534D42, 0xFE534D42,
                                                   0x5346414F, 0x6B414653, 0x73757245, 0x01021997,
                                                   0x00C36400, 0x0BD00BD0, 0x65735546};
    return std::ranges::count(remote, static_cast<std::uint32_t>(system.f_type)) > 0;
}

std::filesystem::path default_data_directory() {
    // The XDG rules say to ignore a relative path.
    const char* data = std::getenv("XDG_DATA_HOME");
    if (data && *data == '/') return std::filesystem::path{data} / "parlour";
    return home_directory() / ".local" / "share" / "parlour";
}

}  // namespace parlour::os
