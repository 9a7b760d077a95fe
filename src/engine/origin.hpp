#pragma once

#include <string>
#include <variant>

#include "base/date.hpp"

/// An origin says where a game's puzzle came from, and so which results the game counts towards.
namespace parlour::origin {

/// Free play counts only in the statistics.
struct Free {
    /// This is false if the player named the puzzle, by a code, a seed or an example.
    bool dealt = false;

    auto operator<=>(const Free&) const = default;
    void serialize(auto& archive) { archive(dealt); }
};

struct Level {
    /// Packs and classics are fixed pictures. A dealt level has a new puzzle for each try.
    enum class Series { Packs, Classics, Dealt };

    Series series = Series::Packs;
    std::string key;

    auto operator<=>(const Level&) const = default;
    void serialize(auto& archive) { archive(series, key); }
};

struct Day {
    Date date;
    /// Releases up to 0.2.0 had a further Quick Colour daily. A game of it still counts on its day.
    bool extra = false;

    auto operator<=>(const Day&) const = default;
    void serialize(auto& archive) { archive(date, extra); }
};

struct Rated {
    /// The difficulty is stored, so that no later formula can change a past rating.
    int difficulty = 0;

    auto operator<=>(const Rated&) const = default;
    void serialize(auto& archive) { archive(difficulty); }
};

/// A retry starts from the position before a mistake in an earlier game.
struct Retry {
    auto operator<=>(const Retry&) const = default;
    void serialize(auto& /*archive*/) {}
};

/// This is one student's place in a teacher's set.
struct Set {
    std::string fingerprint;  ///< `set_fingerprint` makes this.
    int place = 0;            ///< Places count from 1.
    std::string student;      ///< This is empty in a try that 0.2.0 stored with no name.

    auto operator<=>(const Set&) const = default;
    void serialize(auto& archive) { archive(fingerprint, place, student); }
};

/// This is a picture that the player drew or opened.
struct Picture {
    /// Stars on one of My puzzles are kept under its code. This is empty for any other picture.
    std::string code;

    auto operator<=>(const Picture&) const = default;
    void serialize(auto& archive) { archive(code); }
};

}  // namespace parlour::origin

namespace parlour {

using Origin = std::variant<origin::Free, origin::Level, origin::Day, origin::Rated, origin::Retry,
                            origin::Set, origin::Picture>;

}  // namespace parlour
