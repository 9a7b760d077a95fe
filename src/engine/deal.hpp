#pragma once

#include <string>
#include <variant>

#include "engine/game_list.hpp"

namespace parlour {

/// This job deals a puzzle for any game.
struct DealPuzzle {
    static constexpr std::string_view key = "deal";
    using Reply = Result<GameRecord>;

    struct Seeded {
        std::string seed;  ///< The seed is empty for an example, which the options fully specify.
        DealOptions options;

        void serialize(auto& archive) { archive(seed, options); }
    };
    struct Daily {
        Date date;

        void serialize(auto& archive) { archive(date); }
    };
    /// This is the puzzle of a friend's game. It is refused unless that game replays to an end.
    struct Shared {
        std::string code;
        /// If this is set, and the puzzle proves to be that date's daily, it is dealt as that.
        std::optional<Date> day;

        void serialize(auto& archive) { archive(code, day); }
    };
    struct OfLevel {
        int index = 0;
        Random random{0};

        void serialize(auto& archive) { archive(index, random); }
    };
    struct Rated {
        int rating = 0;
        Random random{0};

        void serialize(auto& archive) { archive(rating, random); }
    };
    struct Retry {
        GameRecord lost;

        void serialize(auto& archive) { archive(lost); }
    };

    std::string game;
    std::variant<Seeded, Daily, Shared, OfLevel, Rated, Retry> wanted;

    Reply run(const GameList& games) const;
    void serialize(auto& archive) { archive(game, wanted); }
};

/// This job replies with the code of each of a game's fixed levels, and an empty one for the
/// others.
struct ListLevels {
    static constexpr std::string_view key = "levels";
    using Reply = std::vector<std::string>;
    std::string game;

    Reply run(const GameList& games) const;
    void serialize(auto& archive) { archive(game); }
};

}  // namespace parlour
