#include "games/change/command/way_writer.hpp"

#include <cstring>
#include <ostream>
#include <utility>

namespace parlour::cli {
namespace {

constexpr std::string_view separator = ", ";
/// A pipe holds this many bytes. Larger blocks would only fall out of the processor's cache.
constexpr std::size_t block_size = 1 << 16;
constexpr std::size_t short_run = 64;

}  // namespace

WayWriter::WayWriter(const change::CoinSet& coins, std::ostream& out) : out_(out) {
    for (const change::Cents coin : coins.values()) {
        const std::string text = fmt::format("{}{}", coin, separator);
        rows_.push_back({text, text.size()});
        while (rows_.back().text.size() < short_run) rows_.back().text += text;
    }
}

char* WayWriter::room_for(std::size_t length) {
    if (used_ + length + short_run > block_.size()) block_.resize(2 * (used_ + length + short_run));
    return block_.data() + used_;
}

void WayWriter::write(std::string_view text) {
    char* place = room_for(text.size());
    for (const char letter : text) *place++ = letter;
    used_ += text.size();
}

void WayWriter::write(const change::Way& way) {
    if (used_ >= block_size) flush();
    std::size_t total = 0;
    for (std::size_t index = 0; index < way.size(); ++index)
        total += way[index] * rows_[index].coin_length;
    char* place = room_for(total + 2);
    *place++ = '[';
    for (std::size_t index = 0; index < way.size(); ++index) {
        Row& row = rows_[index];
        const std::size_t length = way[index] * row.coin_length;
        // A copy of fixed length needs no call, and what it overshoots is written over next.
        if (length <= short_run) {
            std::memcpy(place, row.text.data(), short_run);
        } else {
            while (row.text.size() < length) row.text += row.text;
            std::memcpy(place, row.text.data(), length);
        }
        place += length;
    }
    if (total > 0) place -= separator.size();
    *place++ = ']';
    used_ = place - block_.data();
}

void WayWriter::flush() {
    out_.write(block_.data(), static_cast<std::streamsize>(std::exchange(used_, 0)));
}

}  // namespace parlour::cli
