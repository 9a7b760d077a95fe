#include "games/knapsack/files/json_file.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <deque>

#include "base/text.hpp"
#include "games/knapsack/files/columns.hpp"
#include "games/knapsack/files/headings.hpp"

namespace parlour::knapsack {
namespace {

/// Gathers a document's lists as columns: one for a plain list, two for a list of pairs, and one
/// for each key in a list of objects. Any other shape stops the parser. The names are RapidJSON's.
// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
class JsonColumns : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonColumns> {
public:
    bool StartObject() {
        if (depth_ < 0) return true;
        return ++depth_ == 1;
    }
    bool StartArray() {
        if (depth_ < 0) row_ = 0;
        in_pair_ = 0;
        return ++depth_ <= 1;
    }
    bool EndObject(rapidjson::SizeType /*members*/) { return depth_ < 0 || close(); }
    bool EndArray(rapidjson::SizeType /*elements*/) { return close(); }
    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        (depth_ < 0 ? list_key_ : field_key_).emplace(text, length);
        return true;
    }
    /// Numbers come here too, so that no digit is lost.
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        return add({text, length});
    }
    bool Default() { return add(""); }

    /// Returns nullopt unless the lists make one table. Its cells point into this object.
    std::optional<TableLayout> table() const {
        const auto is_as_long = [&](const Column& column) {
            return column.cells.size() == table_.columns.front().cells.size();
        };
        if (table_.columns.empty() || !std::ranges::all_of(table_.columns, is_as_long))
            return std::nullopt;
        return table_;
    }

private:
    bool close() {
        field_key_.reset();
        --depth_;
        row_ += depth_ == 0 ? 1 : 0;
        return true;
    }

    bool add(std::string_view text) {
        constexpr std::size_t most_columns = 50;
        const Cell cell{texts_.emplace_back(text), 0, Spreadsheet::looks_numeric(text)};
        if (depth_ < 0) {
            if (meaning_of(list_key_.value_or("")) == Meaning::Capacity)
                table_.capacities.push_back(cell);
            return true;
        }
        std::vector<Column>& columns = table_.columns;
        const std::string heading = depth_ == 0 ? list_key_.value_or("") : field_key_.value_or("");
        in_pair_ += depth_ == 1 && !field_key_ ? 1 : 0;
        if (in_pair_ > 2) return false;
        // If an earlier ball lacked this key, its column does not reach this row.
        auto column = std::ranges::find_if(columns, [&](const Column& one) {
            return one.heading == heading && one.cells.size() == row_;
        });
        if (row_ == 0 && columns.size() < most_columns)
            column = columns.insert(columns.end(), {heading, static_cast<int>(columns.size()) + 1});
        if (column == columns.end() || std::cmp_greater_equal(row_, most_balls)) return false;
        column->cells.push_back(cell);
        row_ += depth_ == 0 ? 1 : 0;
        return true;
    }

    int depth_ = -1;  ///< This is 0 directly inside a list, and 1 inside one of its balls.
    std::size_t row_ = 0;
    int in_pair_ = 0;
    std::optional<std::string> list_key_;
    std::optional<std::string> field_key_;
    std::deque<std::string> texts_;
    TableLayout table_;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

Result<ParsedFile> read_table(const TableLayout& table, const FileOptions& options) {
    ParsedFile reading;
    const Result<ColumnRoles> roles = assign_roles(table, options, reading.notes);
    if (!roles) return fail(roles.error());
    for (std::size_t ball = 0; ball < roles->value->cells.size(); ++ball) {
        const auto number = [&](const Column& column, std::string_view what) {
            return parse_decimal(column.cells[ball].text,
                                 fmt::format("Ball {}'s {}", ball + 1, what), largest_number);
        };
        const Result<Decimal> value = number(*roles->value, "value");
        const Result<Decimal> weight =
            roles->weight ? number(*roles->weight, "weight") : Decimal::whole(1);
        if (!value || !weight) return fail(value ? weight.error() : value.error());
        reading.puzzle.balls.push_back({*value, *weight});
    }
    if (!options.capacity && table.capacities.size() != 1)
        return fail("It does not give one capacity. Add --capacity K.");
    const Result<Decimal> capacity =
        options.capacity ? *options.capacity
                         : parse_decimal(table.capacities[0].text, "The capacity", largest_number);
    if (!capacity) return fail(capacity.error());
    reading.puzzle.capacity = *capacity;
    return reading;
}

}  // namespace

Result<ParsedFile> read_json(std::string_view text, const FileOptions& options) {
    JsonColumns columns;
    rapidjson::MemoryStream stream{text.data(), text.size()};
    constexpr unsigned flags = rapidjson::kParseIterativeFlag |
                               rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseTrailingCommasFlag;
    const rapidjson::ParseResult parsed = rapidjson::Reader{}.Parse<flags>(stream, columns);
    if (parsed.IsError() && parsed.Code() != rapidjson::kParseErrorTermination)
        return fail("It is JSON, with a mistake on line {}.",
                    std::ranges::count(text.substr(0, parsed.Offset()), '\n') + 1);
    const std::optional<TableLayout> table = parsed.IsError() ? std::nullopt : columns.table();
    if (!table)
        return fail(
            "It is JSON, but not one list of up to {} balls, nor equal lists such as "
            R"({{"capacity": 9, "values": [7, 12], "weights": [3, 4]}}.)",
            group_digits(most_balls));
    return read_table(*table, options).map_error([](const Error& error) {
        return Error{"It was read as JSON. " + error.message};
    });
}

}  // namespace parlour::knapsack
