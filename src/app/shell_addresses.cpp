// This file turns an address into a screen, and the screen into an address.

#include "app/app_settings.hpp"
#include "app/shell.hpp"
#include "base/text.hpp"
#include "view/path.hpp"

namespace parlour::ui {
namespace {

/// These are in the order of `Place`.
constexpr std::array<std::string_view, 6> place_addresses{"today", "games",    "teach",
                                                          "class", "progress", "settings"};

/// Returns whether the game's own address opens this very game.
bool is_next_on_path(const Services& services, const PlayView& view) {
    const GameModule& game = view.module();
    if (const GameRecord* started = game_in_progress(services, game))
        return started->same_game_as(*view.record());
    const std::optional<int> next = services.log.results().next_level(game);
    return next && next == game.level_of(view.record()->header.origin) &&
           !view.record()->finished();
}

}  // namespace

bool Shell::open_part_of(const GameModule& game, std::string_view part) {
    const std::string_view last_kind = services_.settings.text(last_kind_key(game.key));
    const GameRecord* last =
        services_.log.current(last_kind.empty() ? game.kinds.front().key : last_kind);
    const GameRecord* resumed = part == "last" ? last
                                : part.empty() ? game_in_progress(services_, game)
                                               : nullptr;
    if (part == "last" && last) {
        services_.play(*last);
    } else if (part.empty() || part == "last") {
        play_on(services_, game);
    } else if (part == "levels") {
        services_.request(ShowLevels{&game});
    } else if (part == "free") {
        services_.request(FreePlay{game.kinds.front().key});
    } else if (part == "daily" || part == "challenge") {
        run(GoTo{Place::Today});
        play_daily(services_, game, services_.host.today());
        return true;
    } else {
        return false;
    }
    run(GoTo{resumed && resumed->from<origin::Day>() ? Place::Today : Place::Games});
    return true;
}

void Shell::run(const OpenAddress& request) {
    const std::string key = lower_case(trim(request.address));
    const auto place =
        std::ranges::find(place_addresses, key.empty() ? place_addresses.front() : key) -
        place_addresses.begin();
    if (place < std::ssize(place_addresses)) return run(GoTo{static_cast<Place>(place)});

    if (const Result<Date> date = parse_date(key)) return run(ShowDay{*date});

    const std::size_t slash = std::min(key.find('/'), key.size());
    const GameModule* game = services_.games.find(key.substr(0, slash));
    if (game && open_part_of(*game, key.substr(std::min(slash + 1, key.size())))) return;

    if (classroom::is_set_code(request.address)) {
        run(ShowClass{});
        return class_page_->checklist.open(request.address);
    }
    const Result<GameRecord> puzzle = services_.games.read_code(request.address);
    if (!puzzle && key.starts_with("v-"))
        return run(Warn{"That link is cut short or damaged. Ask your friend to send it again."});
    if (!puzzle) return run(ShowCodes{request.address});
    last_link_ = {puzzle->code, puzzle->code};
    if (!is_shared_game(request.address)) return services_.play(*puzzle);
    const Result<SharedGame> theirs = read_shared_game(request.address, services_.games);
    theirs ? open_shared_game(*theirs) : run(Warn{theirs.error().message});
}

void Shell::open_shared_game(const SharedGame& theirs) {
    last_link_.address = code_of(theirs);
    const GameModule& game = *services_.games.game_of(theirs.game.kind);
    // A friend's date can be a day ahead. A daily that the player has met need not be dealt again.
    const bool may_be_new_daily = theirs.day &&
                                  *theirs.day <= services_.host.today() + std::chrono::days{1} &&
                                  !services_.log.results().days().find(*theirs.day, game);
    services_.request(DealPuzzle{
        std::string{game.key},
        DealPuzzle::Shared{last_link_.address, may_be_new_daily ? theirs.day : std::nullopt}});
}

Address Shell::address() const {
    bool covered = false;
    for (const Layer* layer : stack_.layers()) {
        if (const auto* page = dynamic_cast<const Page*>(layer); page && !page->address().empty())
            return {page->address(), "", covered};
        // A past game that is being reviewed has a view of its own, and no address.
        const auto* view = dynamic_cast<const PlayView*>(layer);
        const auto is_view = [view](const auto& kept) { return kept.second.get() == view; };
        if (view && std::ranges::any_of(views_, is_view)) {
            const std::string key{view->module().key};
            const GameRecord* game = view->record();
            if (!game) return {key, key + "/free", covered};
            if (game->code == last_link_.puzzle && !game->finished())
                return {key, last_link_.address, covered};
            return {key, is_next_on_path(services_, *view) ? "" : key + "/last", covered};
        }
        covered = true;
    }
    return {};
}

}  // namespace parlour::ui
