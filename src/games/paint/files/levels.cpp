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
    using Series = origin::Level::Series;
    std::vector<Level> all;
    for (std::vector<std::string> row : split_table(target_file("levels.tsv"))) {
        row.resize(7);
        const auto deal = [file = row[1]](Random& /*random*/) {
            return game_of(target_board(file), {});
        };
        all.push_back(
            {.origin = {row[1].starts_with("target") ? Series::Classics : Series::Packs, row[0]},
             .name = row[3],
             .idea = row[6],
             .deal = deal,
             .guided = !row[5].empty(),
             .pack = row[2],
             .par = std::stoi(row[4])});
    }
    return all;
}

GameRecord random_classic(Random random, std::string_view code) {
    std::vector<Level> classics = levels();
    std::erase_if(classics, [](const Level& level) {
        return level.origin.series != origin::Level::Series::Classics;
    });
    random.shuffle(classics);
    const GameRecord first = classics[0].deal(random);
    return first.code == code ? classics[1].deal(random) : first;
}

paint::Board target_board(std::string_view file) {
    const Result<Readings> read = read_both_ways(target_file(file));
    if (!read) throw std::runtime_error(fmt::format("targets/{}: {}", file, read.error().message));
    return fitted(read->in(read->default_colours));
}

GameRecord game_of_woven(const paint::Board& board) {
    return game_of(board, {"A new picture", origin::Free{.dealt = true}});
}

GameRecord game_of_file(const Picture& picture) {
    return game_of(picture.board, {"Picture · " + picture.name, origin::Picture{}});
}

GameRecord game_of_my_puzzle(const Picture& picture) {
    return game_of(picture.board,
                   {"My puzzle · " + picture.name, origin::Picture{code_of(picture.board)}});
}

}  // namespace parlour::picture
