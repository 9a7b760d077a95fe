#include "games/knapsack/files/columns.hpp"

#include <array>
#include "base/text.hpp"
#include "games/knapsack/files/headings.hpp"

namespace parlour::knapsack {
namespace {

constexpr std::string_view value_flag = "--value-column";
constexpr std::string_view weight_flag = "--weight-column";

/// Cells such as "60 rupees" or "Tent: $60" count, so that they are refused and not passed over.
bool holds_numbers(const Column& column) {
    const auto filled =
        std::ranges::count_if(column.cells, [](const Cell& cell) { return !cell.text.empty(); });
    const auto numbers = std::ranges::count(column.cells, true, &Cell::is_number);
    const auto nearly = std::ranges::count_if(column.cells, [](const Cell& cell) {
        const std::size_t digit = cell.text.find_first_of("0123456789");
        const bool priced = std::ranges::any_of(std::array{"$", "€", "£"}, [&](const char* sign) {
            return cell.text.find(sign) != std::string_view::npos;
        });
        return digit != std::string_view::npos &&
               (priced || std::ranges::none_of(cell.text.substr(0, digit), [](char letter) {
                    return letter >= 'A' && letter <= 'z';
                }));
    });
    return column.number > 0 && filled > 0 && (2 * numbers >= filled || nearly == filled);
}

/// Returns whether the cells run 1, 2, 3 … or 0, 1, 2 …
bool counts_up(const Column& column) {
    std::int64_t next = column.cells.front().text == "0" ? 0 : 1;
    return std::ranges::all_of(column.cells, [&](const Cell& cell) {
        return cell.text.substr(0, cell.text.find_last_not_of(".):") + 1)
                   .substr(cell.text.starts_with('#') ? 1 : 0) == std::to_string(next++);
    });
}

struct Candidate {
    const Column* column = nullptr;
    Meaning meaning = Meaning::Unknown;
    bool numeric = false;
};

class RoleChooser {
public:
    RoleChooser(const TableLayout& layout, const FileOptions& options)
        : layout_(layout), options_(options) {
        bool any_numbers = false;
        for (const Column& column : layout.columns) {
            Candidate one{&column, meaning_of(column.heading), holds_numbers(column)};
            if (column.heading.empty() && one.numeric)
                one.meaning = meaning_of_cells(column, !any_numbers);
            any_numbers |= one.numeric;
            if (one.meaning == Meaning::Capacity && !roles_.capacity) {
                roles_.capacity = &column;
            } else if (column.number > 0) {
                free_.push_back(one);
            }
        }
    }

    Result<ColumnRoles> choose(Notes& notes) {
        const Result<void> chosen =
            follow_options().and_then([this] { return follow_headings(); }).and_then([this] {
                return take_the_rest();
            });
        if (!chosen) return fail(chosen.error());
        std::vector<std::string> unused;
        for (const Candidate& one : free_) {
            if (one.numeric) unused.push_back(name_of(*one.column));
        }
        if (inferred_ || layout_.sideways ||
            (!unused.empty() && !(options_.value_column && options_.weight_column))) {
            notes.push_back(fmt::format(
                "{}alues were read from {}, and {}{}. To choose, add {} and {}.",
                layout_.sideways ? "The table lies on its side. V" : "V", name_of(*roles_.value),
                roles_.weight ? "weights from " + name_of(*roles_.weight) : "every ball weighs 1",
                unused.empty() ? "" : "; not used: " + list_in_brief(unused), value_flag,
                weight_flag));
        }
        return roles_;
    }

private:
    std::string name_of(const Column& column) const {
        return fmt::format(
            "{} {}{}", layout_.sideways ? "row" : "column", column.number,
            column.heading.empty() ? "" : fmt::format(" ({})", quote(column.heading)));
    }

    /// Infers the meaning of a column with no heading from its cells.
    Meaning meaning_of_cells(const Column& column, bool first) const {
        if (Spreadsheet::is_money(column.cells.front().text)) return Meaning::Price;
        if (meaning_of(Spreadsheet::unit_of(column.cells.front().text)) == Meaning::Bulk)
            return Meaning::Bulk;
        if (!counts_up(column)) return Meaning::Unknown;
        // A column that counts up only numbers the balls if it reads "Ball 1" or "1.", stands
        // beside named columns, or is the first of three or more columns of numbers.
        const Column* before = &column == layout_.columns.data() ? nullptr : &column - 1;
        const bool after_one_word =
            before && !before->cells.front().is_number && !before->cells.front().text.empty() &&
            column.cells.size() > 1 && std::ranges::all_of(before->cells, [&](const Cell& cell) {
                return cell.text == before->cells.front().text;
            });
        const bool others_named = std::ranges::any_of(
            layout_.columns, [](const Column& other) { return !other.heading.empty(); });
        const bool first_of_many =
            first && std::ranges::count_if(layout_.columns, holds_numbers) > 2;
        const bool has_punctuation = column.cells.front().text.size() > 1;
        return after_one_word || others_named || first_of_many || has_punctuation
                   ? Meaning::Name
                   : Meaning::Unknown;
    }

    const Column* take(const Column* column) {
        std::erase_if(free_, [&](const Candidate& one) { return one.column == column; });
        if (column == roles_.capacity) roles_.capacity = nullptr;
        return column;
    }

    Result<const Column*> named_by(std::string_view flag, std::string_view wanted) {
        std::vector<const Column*> found;
        std::vector<std::string> all;
        for (const Column& column : layout_.columns) {
            if (column.number == 0) continue;
            all.push_back(name_of(column));
            if (lower_case(column.heading) == lower_case(trim(wanted)) ||
                std::to_string(column.number) == trim(wanted))
                found.push_back(&column);
        }
        if (found.size() == 1 && !trim(wanted).empty()) return take(found.front());
        return fail("{} is {}, which names {} of these: {}.", flag, quote(wanted),
                    found.empty() ? "none" : "more than one", list_in_brief(all));
    }

    Result<void> follow_options() {
        unweighted_ = lower_case(options_.weight_column.value_or("")) == "none";
        const auto value =
            options_.value_column ? named_by(value_flag, *options_.value_column) : nullptr;
        const auto weight = options_.weight_column && !unweighted_
                                ? named_by(weight_flag, *options_.weight_column)
                                : nullptr;
        if (!value || !weight) return fail(value ? weight.error() : value.error());
        roles_.value = *value;
        roles_.weight = *weight;
        return {};
    }

    std::vector<const Column*> free_columns(const auto& fits) const {
        std::vector<const Column*> found;
        for (const Candidate& one : free_) {
            if (fits(one)) found.push_back(one.column);
        }
        return found;
    }

    tl::unexpected<Error> unclear(std::string_view role,
                                  const std::vector<const Column*>& columns) const {
        std::vector<std::string> names;
        names.reserve(columns.size());
        for (const Column* column : columns) names.push_back(name_of(*column));
        const bool value = role == "value";
        return fail("The {} could be in {}{}. Add {} with a heading or a number{}.", role,
                    columns.size() > 1 ? "any of " : "", list_in_brief(names),
                    value ? value_flag : weight_flag,
                    value ? "" : ", or none if every ball weighs 1");
    }

    Result<void> follow_headings() {
        for (const Meaning meaning :
             {Meaning::Value, Meaning::Weight, Meaning::Price, Meaning::Bulk, Meaning::Cost}) {
            const Column*& role = means_value(meaning) ? roles_.value : roles_.weight;
            if (role || (!means_value(meaning) && unweighted_) ||
                (meaning == Meaning::Cost && !roles_.value))
                continue;
            // A column that is named outright counts even if its cells are wrong.
            const bool outright = meaning == Meaning::Value || meaning == Meaning::Weight;
            auto found = free_columns(
                [&](const Candidate& one) { return one.meaning == meaning && one.numeric; });
            if (found.empty() && outright)
                found = free_columns([&](const Candidate& one) { return one.meaning == meaning; });
            // Two columns of money and no headings are left to go by position.
            if (found.empty() || (found.size() > 1 && found[0]->heading.empty())) continue;
            const auto same_as_first = [&](const Column* other) {
                return std::ranges::equal(other->cells, found[0]->cells, {}, &Cell::text,
                                          &Cell::text);
            };
            if (!std::ranges::all_of(found, same_as_first))
                return unclear(means_value(meaning) ? "value" : "weight", found);
            role = take(found.front());
            inferred_ |=
                role->heading.empty() || meaning == Meaning::Cost || meaning == Meaning::Bulk;
        }
        return {};
    }

    Result<void> take_the_rest() {
        const auto rest = [this] {
            return free_columns([](const Candidate& one) {
                return one.numeric && one.meaning != Meaning::Name && one.meaning != Meaning::Ratio;
            });
        };
        const bool by_position = !roles_.value && !roles_.weight;
        if (!roles_.value) {
            const std::vector<const Column*> left = rest();
            if (left.empty())
                return fail("It has no column of values. Add {} with a heading or a number.",
                            value_flag);
            if (left.size() > 2 && left[0]->heading.empty())
                return fail(
                    "Line {} has {} numbers. Add a header row that names the value and weight "
                    "columns, or {} and {}.",
                    left[0]->cells[0].line, left.size(), value_flag, weight_flag);
            if (left.size() > (by_position && !unweighted_ ? 2 : 1)) return unclear("value", left);
            roles_.value = take(left.front());
            inferred_ |= !roles_.value->heading.empty() || !by_position ||
                         (left.size() > 1 && !layout_.is_standard_format);
        }
        const std::vector<const Column*> left = rest();
        if (roles_.weight || unweighted_ || left.empty()) return {};
        // Beside a column of values, 1, 2, 3 … could as well be the balls' numbers.
        const bool could_number = !by_position && left[0]->cells.size() > 2 &&
                                  counts_up(*left[0]) && left[0] < roles_.value;
        if (left.size() > 1 || could_number) return unclear("weight", left);
        roles_.weight = take(left.front());
        inferred_ |= !by_position;
        return {};
    }

    const TableLayout& layout_;
    const FileOptions& options_;
    std::vector<Candidate> free_;
    ColumnRoles roles_;
    bool unweighted_ = false;
    bool inferred_ = false;
};

}  // namespace

Result<ColumnRoles> assign_roles(const TableLayout& layout, const FileOptions& options,
                                 Notes& notes) {
    return RoleChooser{layout, options}.choose(notes);
}

}  // namespace parlour::knapsack
