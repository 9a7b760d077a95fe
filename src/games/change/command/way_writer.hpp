#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "games/change/rules/coins.hpp"

namespace parlour::cli {

/// Writes ways as "[10, 5, 1]", in large blocks. A run of one coin is a single copy from a
/// prepared row of that coin, so that a listing goes about as fast as the pipe can take it.
class WayWriter {
public:
    WayWriter(const change::CoinSet& coins, std::ostream& out);

    void write(const change::Way& way);
    void write(std::string_view text);
    void flush();

private:
    struct Row {
        std::string text;  ///< This repeats one coin, as in "10, 10, 10, ", and grows as needed.
        std::size_t coin_length = 0;
    };

    /// Grows the block to take `length` more bytes, and returns where to write them.
    char* room_for(std::size_t length);

    std::vector<Row> rows_;
    std::string block_;
    std::size_t used_ = 0;
    std::ostream& out_;
};

}  // namespace parlour::cli
