#include "cli/way_writer.hpp"

#include <algorithm>
#include <ostream>

namespace parlour::cli {
namespace {

constexpr std::string_view separator = ", ";
/// What a pipe holds. Larger blocks would only fall out of the processor's cache.
constexpr std::size_t block_size = 1 << 16;

}  // namespace

WayWriter::WayWriter(const change::CoinSet& coins, std::ostream& out) : out_(out) {
    for (const change::Cents coin : coins.values()) {
        const std::string text = fmt::format("{}{}", coin, separator);
        rows_.push_back({text, text.size()});
    }
}

void WayWriter::write(const change::Way& way) {
    if (block_.size() >= block_size) flush();
    block_ += '[';
    for (std::size_t index = 0; index < way.size(); ++index) {
        if (way[index] == 0) continue;
        Row& row = rows_[index];
        const std::size_t length = way[index] * row.coin_length;
        while (row.text.size() < length) row.text += row.text;
        block_.append(row.text, 0, length);
    }
    if (block_.back() != '[') block_.resize(block_.size() - separator.size());
    block_ += ']';
}

void WayWriter::flush() {
    out_.write(block_.data(), std::ssize(block_));
    block_.clear();
}

}  // namespace parlour::cli
