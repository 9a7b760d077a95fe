#include "picture/levels.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace parlour::picture {
namespace {

std::string_view target_file(std::string_view name) {
    const auto file = std::ranges::find(embedded::targets(), name, &embedded::File::name);
    if (file == embedded::targets().end())
        throw std::runtime_error(fmt::format("targets/{} is missing.", name));
    return file->bytes;
}

paint::Board target_board(std::string_view name) {
    const Result<paint::Board> board = read_board(target_file(name));
    if (!board)
        throw std::runtime_error(fmt::format("targets/{}: {}", name, board.error().message));
    return *board;
}

}  // namespace

std::vector<Level> levels() {
    std::vector<Level> all;
    for (std::vector<std::string> row : split_table(target_file("levels.tsv"))) {
        row.resize(5);
        all.push_back({{row[2], target_board(row[0])}, row[1], std::stoi(row[3]), row[4]});
    }
    return all;
}

std::vector<Picture> classic_targets() {
    std::vector<Picture> pictures;
    for (const embedded::File& file : embedded::targets()) {
        if (file.name.starts_with("target"))
            pictures.push_back(
                {fmt::format("Classic {}", pictures.size() + 1), target_board(file.name)});
    }
    return pictures;
}

}  // namespace parlour::picture
