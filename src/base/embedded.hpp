#pragma once

#include <span>
#include <string_view>

/// These files are compiled into the program, so that it runs from anywhere. cmake/embed.cmake
/// generates the definitions.
namespace parlour::embedded {

struct File {
    std::string_view name;
    std::string_view bytes;
};

std::span<const File> targets();
std::span<const File> shaders();
std::span<const File> icon();
std::span<const File> regular_font();
std::span<const File> bold_font();

}  // namespace parlour::embedded
