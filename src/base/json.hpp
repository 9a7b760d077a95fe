#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/numbers.hpp"

namespace parlour {

/// Commands build their JSON output from these values. Only json.cpp has to compile RapidJSON,
/// which writes them.
struct Json {
    /// A number is kept as its digits, because a double cannot hold every `Decimal` exactly.
    struct Number {
        std::string digits;
    };
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;  ///< Fields keep their order.

    Json() = default;  ///< The default value is null.
    Json(bool truth) : value(truth) {}
    Json(std::integral auto number) : value(Number{std::to_string(number)}) {}
    Json(Decimal number) : value(Number{to_string(number)}) {}
    Json(Number number) : value(std::move(number)) {}
    Json(std::string text) : value(std::move(text)) {}
    Json(std::string_view text) : value(std::string{text}) {}
    Json(const char* text) : value(std::string{text}) {}
    Json(Object fields) : value(std::move(fields)) {}
    template <class T>
    Json(const std::vector<T>& items) : value(Array(items.begin(), items.end())) {}
    template <class T>
    Json(const std::optional<T>& maybe) : Json(maybe ? Json(*maybe) : Json()) {}

    std::variant<std::monostate, bool, Number, std::string, Array, Object> value;
};

/// Writes the value on one line, with a space after each comma and colon.
std::string to_string(const Json& json);
/// Writes the value on one line, with no spaces.
std::string to_compact_string(const Json& json);

}  // namespace parlour
