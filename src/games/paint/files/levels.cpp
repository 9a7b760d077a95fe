#include "games/paint/files/levels.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "engine/replay.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::picture {
namespace {

std::string_view target_file(std::string_view name) {
    const auto file = std::ranges::find(embedded::targets(), name, &embedded::File::name);
    if (file == embedded::targets().end())
        throw std::runtime_error(fmt::format("targets/{} is missing.", name));
    return file->bytes;
}

GameRecord game_of(const paint::Board& board, GameHeader header) {
    return unplayed<paint::Rules>(puzzle_of(board), std::move(header));
}

}  // namespace

std::vector<Level> levels() {
    std::vector<Level> all;
    for (std::vector<std::string> row : split_table(target_file("levels.tsv"))) {
        row.resize(6);
        const GameHeader header{fmt::format("Level {} · {}", all.size() + 1, row[3]),
                                origin::Level{origin::Level::Series::Packs, row[0]}};
        all.push_back({header, row[3], row[1], row[2], std::stoi(row[4]), row[5]});
    }
    int number = 0;
    for (const embedded::File& file : embedded::targets()) {
        if (!file.name.starts_with("target")) continue;
        const std::string name = fmt::format("Classic {}", ++number);
        const std::string key{file.name.substr(0, file.name.find('.'))};
        all.push_back({{name, origin::Level{origin::Level::Series::Classics, key}},
                       name,
                       std::string{file.name},
                       "Classics"});
    }
    return all;
}

paint::Board target_board(std::string_view file) {
    const Result<Readings> read = read_both_ways(target_file(file));
    if (!read) throw std::runtime_error(fmt::format("targets/{}: {}", file, read.error().message));
    return fitted(read->in(read->default_colours));
}

GameRecord game_of_woven(const paint::Board& board) {
    return game_of(board, {"A new weave", origin::Free{.dealt = true}});
}

GameRecord game_of_file(const Picture& picture) {
    return game_of(picture.board, {"Picture · " + picture.name, origin::Picture{}});
}

GameRecord game_of_my_puzzle(const Picture& picture) {
    return game_of(picture.board,
                   {"My puzzle · " + picture.name, origin::Picture{code_of(picture.board)}});
}

}  // namespace parlour::picture
