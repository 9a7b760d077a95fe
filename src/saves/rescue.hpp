#pragma once

#include <SQLiteCpp/Database.h>

namespace parlour::saves {

/// Gives an empty database the schema of a damaged one's version, and every row of it that still
/// reads.
void rescue_rows(SQLite::Database& damaged, SQLite::Database& empty);

}  // namespace parlour::saves
