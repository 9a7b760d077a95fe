#include "engine/record.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace parlour {
namespace {

/// These words are stored and handed in. They are in the order of `Act`.
constexpr std::array<std::string_view, 9> act_words{
    "", "undo", "redo", "hint", "judging", "answer", "helped", "give-up", "end"};

}  // namespace

std::string format_entries(std::span<const Entry> entries) {
    std::string text;
    for (const Entry& entry : entries) {
        if (!text.empty()) text += ' ';
        text +=
            entry.act == Act::Move ? entry.move : act_words.at(static_cast<std::size_t>(entry.act));
    }
    return text;
}

std::vector<Entry> parse_entries(std::string_view text) {
    std::vector<Entry> entries;
    if (!text.empty()) entries.reserve(std::ranges::count(text, ' ') + 1);
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        const auto act = std::ranges::find(act_words, word) - act_words.begin();
        entries.push_back(act < std::ssize(act_words) ? Entry{static_cast<Act>(act)}
                                                      : Entry{Act::Move, std::string{word}});
    }
    return entries;
}

bool has_act(std::span<const Entry> entries, Act act) {
    return std::ranges::find(entries, act, &Entry::act) != entries.end();
}

std::span<const Entry> until_end(std::span<const Entry> entries) {
    const auto end = std::ranges::find(entries, Act::End, &Entry::act);
    return {entries.begin(), end == entries.end() ? end : end + 1};
}

bool is_assisted(std::span<const Entry> entries) {
    return std::ranges::any_of(until_end(entries), is_help, &Entry::act);
}

std::vector<Entry> standing_moves(std::span<const Entry> entries) {
    std::vector<Entry> moves;
    std::size_t standing = 0;
    for (const Entry& entry : until_end(entries)) {
        if (entry.act == Act::Undo && standing > 0) --standing;
        if (entry.act == Act::Redo && standing < moves.size()) ++standing;
        if (entry.act != Act::Move) continue;
        moves.resize(standing++);
        moves.push_back({Act::Move, entry.move});
    }
    moves.resize(standing);
    return moves;
}

Time GameRecord::last_played() const {
    return entries.empty() ? header.opened : until_end(entries).back().stamp.time;
}

Time GameRecord::latest_stamp() const {
    return entries.empty() ? header.opened : entries.back().stamp.time;
}

bool GameRecord::dealt() const {
    if (const auto* free = from<origin::Free>()) return free->dealt;
    if (const auto* level = from<origin::Level>())
        return level->series == origin::Level::Series::Dealt;
    return from<origin::Rated>() != nullptr;
}

bool GameRecord::counts_once() const {
    return from<origin::Day>() || from<origin::Rated>() || from<origin::Set>();
}

bool played_before(const GameRecord& one, const GameRecord& other) {
    const auto key = [](const GameRecord& game) {
        return std::tuple{game.last_played(), game.header.id, std::string_view{game.code}};
    };
    if (const auto order = key(one) <=> key(other); order != 0) return order < 0;
    return format_entries(one.entries) < format_entries(other.entries);
}

std::string shown_name(const GameRecord& game) {
    const auto* set = game.from<origin::Set>();
    if (!set || set->student.empty()) return game.header.name;
    return fmt::format("{} · {}", set->student, game.header.name);
}

GameRecord another_try_at(const GameRecord& game) {
    GameRecord again{{game.header.name, game.header.origin}, game.kind, game.code};
    const bool first_try_counts = game.from<origin::Day>() || game.from<origin::Rated>();
    if (first_try_counts) again.header.name += ", again";
    if (first_try_counts || game.from<origin::Free>()) again.header.origin = origin::Free{};
    return again;
}

GameRecord helped(GameRecord game) {
    game.entries.insert(game.entries.begin(), {Act::Helped});
    game.result.assisted = true;
    return game;
}

}  // namespace parlour
