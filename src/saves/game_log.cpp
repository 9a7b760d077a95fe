#include "saves/game_log.hpp"
#include <ranges>

namespace parlour::saves {
namespace {

bool worth_bringing_back(const GameRecord& game) { return !game.finished() && !game.moves.empty(); }

}  // namespace

GameLog::GameLog(const GameList& games, const StoredProgress& stored, StoreClient& store,
                 platform::Host& host)
    : games_(games), store_(store), host_(host), dailies_(games) {
    load(stored);
}

void GameLog::load(const StoredProgress& stored) {
    slots_.clear();
    unfinished_.clear();
    dailies_ = DailyLog{games_};
    ratings_ = {};
    stars_ = stored.stars;
    remembered_.clear();
    ++revision_;
    for (const GameRecord& game : stored.unfinished) unfinished_[game.code] = game;
    for (const GameRecord& daily : std::views::reverse(stored.dailies)) dailies_.add(daily);
    for (const GameRecord& rated : std::views::reverse(stored.rated)) ratings_.add(rated);
    // `stored.latest` is grouped by kind, newest first. Reversing it and then sorting by day puts
    // the oldest game first.
    std::multimap<std::optional<Date>, const GameRecord*> by_day;
    for (const GameRecord& game : std::views::reverse(stored.latest)) {
        Slot& slot = slots_[game.kind];
        slot.previous =
            slot.current && worth_bringing_back(*slot.current) ? slot.current : std::nullopt;
        slot.current = game;
        by_day.emplace(game.header.started, &game);
    }
    for (const auto& entry : by_day) remember(*entry.second);
}

const GameRecord* GameLog::current(std::string_view kind) const {
    const auto slot = slots_.find(kind);
    return slot != slots_.end() && slot->second.current ? &*slot->second.current : nullptr;
}

const GameRecord* GameLog::previous(std::string_view kind) const {
    const auto slot = slots_.find(kind);
    return slot != slots_.end() && slot->second.previous ? &*slot->second.previous : nullptr;
}

GameRecord GameLog::unfinished_or(const GameRecord& fresh) const {
    const auto kept = unfinished_.find(fresh.code);
    for (const GameRecord* known : {current(fresh.kind), previous(fresh.kind),
                                    kept == unfinished_.end() ? nullptr : &kept->second}) {
        if (!known || known->code != fresh.code) continue;
        if (known->finished()) break;
        // A fresh start that was never played does not hide the game that it replaced.
        if (known->moves.empty() && kept != unfinished_.end() && !known->header.daily) continue;
        GameRecord game = *known;
        // The puzzle may have joined a collection since this game of it began.
        if (game.header.source.item.empty() && !fresh.header.source.item.empty() &&
            !game.header.daily) {
            game.header.name = fresh.header.name;
            game.header.source = fresh.header.source;
        }
        return game;
    }
    return fresh;
}

const GameRecord* GameLog::half_played(const PuzzleSource& source) const {
    for (const auto& [code, game] : unfinished_) {
        if (game.header.source == source) return &game;
    }
    return nullptr;
}

const GameRecord* GameLog::undecided_rated_game(std::string_view kind) const {
    for (const auto& [code, game] : unfinished_) {
        if (game.kind == kind && game.header.source.collection == rated_collection &&
            !game.assisted)
            return &game;
    }
    return nullptr;
}

platform::Job GameLog::if_answer_seen(const GameRecord& game, const std::function<void()>& then) {
    const GameRecord* last = current(game.kind);
    // A code that recurs by chance counts as the same puzzle only if it is reopened straight away.
    const bool just_played =
        last && last->code == game.code && last->finished() && !game.header.daily;
    if (games_.find_kind(game.kind)->codes_recur && !just_played) return {};
    return store_.ask(WasSeen{game.code}, [then](const Report& report) {
        if (report.seen) then();
    });
}

platform::Job GameLog::look_up(const Filter& filter,
                               std::function<void(std::vector<GameRecord>)> then) {
    return store_.ask(filter,
                      [then = std::move(then)](Report report) { then(std::move(report.games)); });
}

void GameLog::make_current(const GameRecord& game) {
    Slot& slot = slots_[game.kind];
    if (game.finished()) unfinished_.erase(game.code);
    if (worth_bringing_back(game)) unfinished_[game.code] = game;
    if (slot.previous && slot.previous->header.id == game.header.id) slot.previous.reset();
    if (slot.current && slot.current->header.id != game.header.id) {
        if (worth_bringing_back(*slot.current)) slot.previous = slot.current;
        if (slot.current->moves.empty()) store_.write(DropUnplayed{slot.current->header.id});
    }
    slot.current = game;
    ++revision_;
    store_.write(game);
}

void GameLog::resume(const GameRecord& game) {
    const GameRecord* before = current(game.kind);
    if (!before || before->header.id != game.header.id) make_current(game);
}

std::int64_t GameLog::record(GameRecord game) {
    const GameRecord* before = current(game.kind);
    if (before && before->header.id != game.header.id) before = nullptr;
    // A daily belongs to the day on which it was opened, and any other game to that of its first
    // move.
    const bool begun =
        before && before->header.started && (game.header.daily || !before->moves.empty());
    game.header.started = begun ? before->header.started : host_.today();
    if (before && before->finished()) {
        if (game.moves != before->moves) {
            game.header.id = 0;
        } else if (before->result.stars > 0 || !game.finished()) {
            // A result stands, even while its moves are undone.
            game.result = before->result;
            game.assisted = before->assisted;
        }
    }
    if (before && *before == game) return game.header.id;
    if (game.header.id == 0) game.header.id = new_id(host_.random_seed());

    make_current(game);
    dailies_.add(game);
    ratings_.add(game);
    remember(game);
    if (!game.header.source.item.empty())
        stars_[game.header.source] = std::max(stars(game.header.source), game.result.stars);
    return game.header.id;
}

void GameLog::remember(const GameRecord& game) {
    const int most = games_.find_kind(game.kind)->remembered;
    if (most == 0 || game.moves.empty()) return;
    std::erase_if(remembered_,
                  [&](const GameRecord& known) { return known.header.id == game.header.id; });
    remembered_.push_back(game);
    if (std::ranges::count(remembered_, game.kind, &GameRecord::kind) > most)
        remembered_.erase(std::ranges::find(remembered_, game.kind, &GameRecord::kind));
}

void GameLog::erase() {
    load({});
    store_.write(EraseGames{});
}

int GameLog::stars(const PuzzleSource& source) const {
    const auto found = stars_.find(source);
    return found == stars_.end() ? 0 : found->second;
}

int GameLog::stars_in(std::string_view collection) const {
    int total = 0;
    for (const auto& [source, won] : stars_) total += source.collection == collection ? won : 0;
    return total;
}

}  // namespace parlour::saves
