#include "saves/game_log.hpp"

#include <algorithm>

namespace parlour::saves {

GameLog::GameLog(const GameList& games, StoredProgress& stored, StoreClient& store,
                 Settings& settings, platform::Host& host)
    : games_(games), store_(store), settings_(settings), host_(host) {
    load(stored);
}

void GameLog::changed() {
    results_.reset();
    ++revision_;
}

const Results& GameLog::results() const {
    if (!results_) results_.emplace(records_, games_);
    return *results_;
}

bool GameLog::load(StoredProgress& stored) {
    const std::vector<GameRecord> before = std::exchange(records_, std::move(stored.games));
    latest_stamp_ = std::max(latest_stamp_, stored.latest_stamp);
    changed();

    bool split = false;
    for (const GameModule& module : games_) {
        for (const Kind& kind : module.kinds) {
            Slot& slot = slots_[std::string{kind.key}];
            const std::optional<GameRecord> shown =
                std::exchange(slot, stored_slot(kind.key)).current;
            if (!shown) continue;
            const auto branches_in = [&](std::span<const GameRecord> records) {
                return std::ranges::count_if(
                    records, [&](const GameRecord& game) { return game.same_game_as(*shown); });
            };
            split |= branches_in(records_) > std::max<std::ptrdiff_t>(1, branches_in(before));
            // A game with entries that the store lacks has been erased.
            if (continuation_of(*shown) || shown->entries.empty())
                slot.current = game_to_open(*shown);
            if (slot.previous && slot.current && slot.previous->same_game_as(*slot.current))
                slot.previous.reset();
        }
    }
    put_away_others_tries();
    return split;
}

GameLog::Slot GameLog::stored_slot(std::string_view kind) const {
    const std::optional<std::int64_t> id = current_game_id(settings_, kind);
    const GameRecord* current = nullptr;
    for (const GameRecord& game : records_) {
        if (game.header.id == id && game.kind == kind &&
            (!current || played_before(*current, game)))
            current = &game;
    }
    std::vector<const GameRecord*> latest = latest_games(records_, kind, 2);
    if (!current && !latest.empty()) current = latest.back();
    if (!current) return {};
    Slot slot{*current};
    std::erase_if(latest, [&](const GameRecord* game) { return game->same_game_as(*current); });
    if (!latest.empty() && latest.back()->half_played()) slot.previous = *latest.back();
    return slot;
}

const GameRecord* GameLog::continuation_of(const GameRecord& game) const {
    const GameRecord* furthest = nullptr;
    for (const GameRecord& known : records_) {
        if (extends(known, game) && (!furthest || played_before(*furthest, known)))
            furthest = &known;
    }
    return furthest;
}

void GameLog::take_in(const GameRecord& game) {
    const auto versions = std::ranges::partition(
        records_, [&](const GameRecord& known) { return !known.same_game_as(game); });
    std::vector<GameRecord> branches{versions.begin(), versions.end()};
    records_.erase(versions.begin(), versions.end());
    merge(branches, game);
    records_.insert(records_.end(), branches.begin(), branches.end());
    latest_stamp_ = std::max(latest_stamp_, game.latest_stamp());
    changed();

    Slot& slot = slots_[game.kind];
    for (std::optional<GameRecord>* kept : {&slot.current, &slot.previous}) {
        if (*kept && extends(game, **kept)) *kept = game;
    }
    if (slot.previous && slot.previous->finished()) slot.previous.reset();
}

platform::Job GameLog::fetch(const std::string& code, std::function<void()> then) {
    return store_.ask(PuzzleQuery{code},
                      [this, code, then = std::move(then)](const Report& report) {
                          for (const GameRecord& game : report.games) take_in(game);
                          if (report.key_seen) keys_seen_.insert(code);
                          then();
                      });
}

platform::Job GameLog::look_up(const Filter& filter,
                               std::function<void(std::vector<GameRecord>)> then) {
    return store_.ask(filter,
                      [then = std::move(then)](Report report) { then(std::move(report.games)); });
}

Stamp GameLog::next_stamp() {
    // A clock that has been set back must not reorder anything.
    latest_stamp_ = std::max(host_.time(), latest_stamp_ + Time::duration{1});
    return {latest_stamp_, host_.today()};
}

void GameLog::record(GameRecord& game) {
    const bool is_new = game.header.id == 0;
    if (is_new) {
        game.header.id = new_id(host_.random_seed());
        game.header.opened = next_stamp().time;
    }
    const auto is_unstamped = [](const Entry& entry) { return entry.stamp.time == Time{}; };
    if (is_new ||
        (!game.from<origin::Day>() && !game.entries.empty() && is_unstamped(game.entries[0])))
        game.header.started = host_.today();
    for (Entry& entry : game.entries) {
        if (is_unstamped(entry)) entry.stamp = next_stamp();
    }
    take_in(game);
    store_.write(game);
}

void GameLog::make_current(const GameRecord& game) {
    Slot& slot = slots_[game.kind];
    if (slot.previous && slot.previous->same_game_as(game)) slot.previous.reset();
    if (slot.current && !slot.current->same_game_as(game)) {
        if (slot.current->half_played()) slot.previous = slot.current;
        // This keeps memory from growing with every press of New Game.
        if (slot.current->entries.empty() && !slot.current->from<origin::Day>())
            std::erase(records_, *slot.current);
    }
    slot.current = game;
    settings_.set_text(current_game_key(game.kind), std::to_string(game.header.id));
    changed();
}

std::vector<GameRecord> GameLog::games_spoiled_by_key(std::string_view code) const {
    std::vector<GameRecord> spoiled;
    for (const GameRecord& game : records_) {
        if (game.code != code || belongs_to_another(game)) continue;
        const GameRecord* shown = current(game.kind);
        if ((shown && shown->same_game_as(game)) || (!game.finished() && game.counts_once()))
            spoiled.push_back(game);
    }
    return spoiled;
}

void GameLog::see_key(const std::string& code) {
    keys_seen_.insert(code);
    store_.write(SeenKey{code});
    for (GameRecord& game : games_spoiled_by_key(code)) {
        game.entries.push_back({Act::Answer});
        game.result.assisted = is_assisted(game.entries);
        record(game);
    }
}

void GameLog::set_student(std::string_view name) {
    settings_.set_text(student_setting, name);
    put_away_others_tries();
    changed();
}

void GameLog::put_away_others_tries() {
    for (auto& [kind, slot] : slots_) {
        for (std::optional<GameRecord>* kept : {&slot.current, &slot.previous}) {
            if (*kept && belongs_to_another(**kept)) kept->reset();
        }
    }
}

void GameLog::erase() {
    EraseGames erasure;
    for (const GameModule& game : games_) {
        for (const Kind& kind : game.kinds) {
            if (kind.scoring == Scoring::None) erasure.kept_kinds.emplace_back(kind.key);
        }
    }
    const auto goes = [&](const std::string& kind) {
        return std::ranges::count(erasure.kept_kinds, kind) == 0;
    };
    std::erase_if(records_, [&](const GameRecord& game) { return goes(game.kind); });
    std::erase_if(slots_, [&](const auto& slot) { return goes(slot.first); });
    keys_seen_.clear();
    changed();
    store_.write(erasure);
}

const GameRecord* GameLog::current(std::string_view kind) const {
    const auto slot = slots_.find(kind);
    return slot != slots_.end() && slot->second.current ? &*slot->second.current : nullptr;
}

const GameRecord* GameLog::previous(std::string_view kind) const {
    const auto slot = slots_.find(kind);
    return slot != slots_.end() && slot->second.previous ? &*slot->second.previous : nullptr;
}

std::vector<std::string> GameLog::current_codes() const {
    std::vector<std::string> codes;
    for (const auto& [kind, slot] : slots_) {
        if (slot.current) codes.push_back(slot.current->code);
    }
    return codes;
}

Past GameLog::past_of(const GameRecord& game) const {
    return {records_, keys_seen_.contains(game.code), host_.today(),
            settings_.text(student_setting)};
}

GameRecord GameLog::game_to_open(const GameRecord& wanted) const {
    if (belongs_to_another(wanted)) return game_to_open({{"From a set"}, wanted.kind, wanted.code});
    const GameRecord* known = wanted.from<origin::Day>() ? results().days().standing_for(wanted)
                                                         : continuation_of(wanted);
    if (known && (!known->entries.empty() || wanted.from<origin::Day>())) return *known;
    if (!wanted.entries.empty() || wanted.dealt()) return wanted;
    if (const GameRecord* begun =
            game_to_resume(wanted, *games_.find_kind(wanted.kind), past_of(wanted)))
        return *begun;
    // A link to the puzzle on screen leaves it as it is, even before the first move.
    const GameRecord* shown = current(wanted.kind);
    const bool on_screen =
        shown && shown->code == wanted.code && shown->counts_once() && !shown->finished();
    return on_screen && wanted.header.origin == Origin{} ? *shown : wanted;
}

const GameRecord* GameLog::half_played(const std::function<bool(const GameRecord&)>& test) const {
    const GameRecord* latest = nullptr;
    for (const GameRecord& game : records_) {
        if (!game.entries.empty() && test(game) && (!latest || played_before(*latest, game)))
            latest = &game;
    }
    return latest && !latest->finished() ? latest : nullptr;
}

bool GameLog::answer_seen(const GameRecord& game) const {
    return parlour::answer_seen(game, *games_.find_kind(game.kind), past_of(game));
}

bool GameLog::belongs_to_another(const GameRecord& game) const {
    return parlour::belongs_to_another(game, settings_.text(student_setting));
}

}  // namespace parlour::saves
