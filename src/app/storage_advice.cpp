#include "app/storage_advice.hpp"

#include "view/lesson.hpp"
#include "widgets/flow.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

using platform::Keeping;

constexpr Setting<bool> told_of_risk_setting{"told_of_risk"};

bool has_progress_to_lose(const Services& services) {
    return std::ranges::any_of(services.log.records(), [&](const GameRecord& game) {
        const GameModule* module = services.games.game_of(game.kind);
        const std::optional<int> level =
            module ? module->level_of(game.header.origin) : std::nullopt;
        return game.result.outcome == Outcome::Won && (!level || *level >= lesson_length(*module));
    });
}

}  // namespace

std::string_view how_safe(const Services& services) {
    if (services.store.save_error()) return "It is not being saved.";
    constexpr std::array sentences{
        "It is saved on this computer.",
        "This browser will keep it until you clear the site's data.",
        "This browser may erase it if it runs short of room, or when a private window closes.",
        "This browser erases it if you stay away for a week. Parlour on your Home Screen is spared "
        "that, but starts empty, so restore a backup there."};
    return sentences.at(static_cast<std::size_t>(services.host.keeping()));
}

void StorageAdvice::prepare(const Services& services) {
    const bool is_new = std::ranges::all_of(
        services.log.records(), [](const GameRecord& game) { return game.entries.empty(); });
    if (subject_ == Subject::LeftBehind && !is_new) subject_ = Subject::None;
    if (services.settings[told_of_risk_setting]) return;
    if (services.host.keeping() >= Keeping::WhileThereIsRoom && has_progress_to_lose(services)) {
        subject_ = Subject::AtRisk;
        services.settings.set(told_of_risk_setting, true);
    } else if (services.host.is_apart_from_browser() && is_new) {
        subject_ = Subject::LeftBehind;
    }
}

void StorageAdvice::draw(Ui& ui, const Services& services) {
    if (subject_ == Subject::None) return;
    {
        const Card card{ui, "storage", {.face = ui.theme.panel, .padding = 1.5F * unit}};
        const TextStyle style{ui.theme.text, TextSize::Small};
        if (subject_ == Subject::LeftBehind) {
            wrapped_text(ui,
                         "Have you played in your browser? Press Back Up in Settings there, and "
                         "restore that file here.",
                         style);
            if (button(ui, "restore", "Restore")) services.request(RestoreNow{});
        } else {
            const std::string_view risk = services.host.keeping() == Keeping::ForAWeek
                                              ? "erases your progress if you stay away for a week"
                                              : "may erase your progress if it runs short of room";
            wrapped_text(
                ui,
                fmt::format("This browser {}. Back Up, here or in Settings, saves a copy.", risk),
                style);
            const Grid grid{ui, "answers", 12 * unit, 2};
            const bool backs_up = grid.button("back-up", "Back Up");
            if (backs_up) services.request(BackUpNow{});
            if (grid.button("later", "Not Now", Look::Outlined) || backs_up)
                subject_ = Subject::None;
        }
    }
    ui.gap(unit);
}

}  // namespace parlour::ui
