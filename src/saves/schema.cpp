#include "saves/schema.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "engine/student.hpp"

namespace parlour::saves {
namespace {

/// This gives the migrations `set_fingerprint` as an SQL function.
void fingerprint_in_sql(sqlite3_context* context, int /*count*/, sqlite3_value** values) try {
    const auto text = [&](int index) {
        const auto* bytes = reinterpret_cast<const char*>(sqlite3_value_text(values[index]));
        return std::string_view{bytes ? bytes : ""};
    };
    sqlite3_result_text(context, set_fingerprint(text(0), text(1)).c_str(), -1, SQLITE_TRANSIENT);
} catch (const std::exception& failure) {
    sqlite3_result_error(context, failure.what(), -1);
}

}  // namespace

void migrate(SQLite::Database& connection, int from, int to) {
    connection.createFunction("set_fingerprint", 2, true, nullptr, fingerprint_in_sql);
    for (int version = from; version < to; ++version) connection.exec(migrations.at(version));
    connection.exec(fmt::format("PRAGMA user_version = {}", to));
}

}  // namespace parlour::saves
