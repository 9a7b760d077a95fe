#pragma once

#include "engine/daily.hpp"
#include "engine/shared_game.hpp"

/// These functions put results into words for a friend. Nothing in them gives an answer away.
namespace parlour {

/// This job recaps some games.
struct RecapGames {
    static constexpr std::string_view key = "recap";
    static constexpr bool large = true;
    using Reply = std::vector<Recap>;

    std::vector<GameRecord> records;

    Reply run(const GameList& games, const std::stop_token& stop) const;
    void serialize(auto& archive) { archive(records); }
};

/// The squares are kept apart from the words, since the window's font has none.
struct ShareLine {
    std::string before;
    std::vector<Square> squares;
    std::string after;
};

std::string to_string(const ShareLine& line);
std::vector<Square> squares_of(std::span<const RecappedMove> moves);

/// Returns text such as "8, par 7", "412 points" or "gave up".
std::string score_in_words(const GameResult& result, const Kind& kind);
/// Returns text such as "took 9", "paid $14, with help" or "gave up".
std::string deed_in_words(const SharedGame& shared, const Kind& kind);
/// The first game is less if it is the better one. Of two equal scores, the better is the one
/// without help, and then the one on a first try.
std::strong_ordering compare_results(const SharedGame& one, const SharedGame& other,
                                     const Kind& kind);

/// Returns the day's finished games, in the order of the list.
std::vector<GameRecord> finished_on(Date date, const Days& days, const GameList& games);

/// A `streak` of less than 2 is not mentioned.
std::vector<ShareLine> game_lines(const SharedGame& shared, const Recap& recap, int streak,
                                  const GameList& games);
/// Returns a heading, and then a line for each of the games, which are one day's.
std::vector<ShareLine> day_lines(std::span<const GameRecord> played, std::span<const Recap> recaps,
                                 const DayTotal& total, int streak, const GameList& games);

}  // namespace parlour
