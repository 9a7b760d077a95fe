#include "ui/shell/tables.hpp"

#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

/// Shows the first activity that accepts the offer. False if none does.
bool offer_to(Panel& panel, const auto& accepts) {
    for (int index = 0; index < std::ssize(panel.activities); ++index) {
        if (!accepts(*panel.activities[index])) continue;
        panel.current = index;
        return true;
    }
    return false;
}

bool restore_on(Panel& panel, const SavedGame& game) {
    return offer_to(panel, [&](Activity& activity) { return activity.load(game); });
}

}  // namespace

Tables::Tables(Keeper& keeper, const Services& services) : keeper_(keeper), services_(services) {
    clear();
    for (const KindInfo& kind : kinds) {
        if (const auto& saved = keeper.slot(kind.kind).current)
            bad_save_ |= !restore_on((*this)[kind.game].panel, *saved);
    }
    for (GameEntry& game : games_) {
        const int mode = keeper.settings().modes.at(static_cast<std::size_t>(game.info.id));
        game.panel.current = mode < std::ssize(game.panel.activities) ? mode : 0;
    }
}

void Tables::fill(GameEntry& entry, GameId game) {
    entry = {info_of(game)};
    panel_makers.at(static_cast<std::size_t>(game))(entry.panel, services_);
}

void Tables::clear() {
    for (const GameInfo& info : catalogue) fill((*this)[info.id], info.id);
}

bool Tables::open(const SavedGame& game) {
    if (!restore_on((*this)[info_of(game.kind).game].panel, game)) return false;
    keeper_.adopt(game);
    return true;
}

void Tables::edit(const picture::Picture& picture) {
    offer_to((*this)[GameId::Paint].panel,
             [&](Activity& activity) { return activity.edit(picture); });
}

void Tables::browse() { offer_to((*this)[GameId::Paint].panel, std::mem_fn(&Activity::browse)); }

bool Tables::review(const SavedGame& game) {
    past_ = std::make_unique<GameEntry>();
    fill(*past_, info_of(game.kind).game);
    SavedGame whole = game;
    whole.cursor =
        static_cast<int>(std::ranges::count(game.moves, ' ')) + (game.moves.empty() ? 0 : 1);
    if (restore_on(past_->panel, whole) && past_->panel.activity().save()->finished()) {
        past_->panel.activity().review();
    } else {
        past_.reset();
    }
    return past_ != nullptr;
}

std::optional<SavedGame> Tables::end_review() {
    const std::unique_ptr<GameEntry> past = std::move(past_);
    std::optional<SavedGame> game = past ? past->panel.base().save() : std::nullopt;
    if (!game || game->finished()) return std::nullopt;
    game->origin = Origin::fresh(game->origin.name);
    return game;
}

}  // namespace parlour::ui
