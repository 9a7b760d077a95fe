#pragma once

#include <string>
#include <string_view>

#include "games/paint/files/fit.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

struct Picture {
    std::string name;
    paint::Board board;
};

/// Refuses a long file from its start, where that shows that it cannot be read.
Result<void> check_start(std::string_view start);

/// What is in a file's bytes, which are recognised by content: an image or a text grid.
Result<Source> read_source(std::string_view bytes, Colours colours = Colours::Classic);
Result<paint::Board> read_board(std::string_view bytes, const FitOptions& options = {});

/// Whether the classic paints would change it by no more than the eye forgives.
bool is_in_classic_colours(Source source);

/// A file read both ways, for a player to choose from.
struct Readings {
    Source own;
    Source classic;
    /// Its own colours, unless those are the classic ones.
    Colours default_colours = Colours::Own;

    const Source& in(Colours colours) const { return colours == Colours::Own ? own : classic; }
    void serialize(auto& archive) { archive(own, classic, default_colours); }
};
Result<Readings> read_both_ways(std::string_view bytes);

enum class Export { Png, Text };
constexpr std::string_view extension_of(Export format) {
    return format == Export::Png ? ".png" : ".txt";
}
/// The format that a file's name asks for.
std::optional<Export> export_named(std::string_view file_name);
/// A file's bytes, which read back as the same picture.
std::string exported(const paint::Board& board, Export format);

}  // namespace parlour::picture
