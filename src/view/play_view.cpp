#include "view/play_view.hpp"

#include "view/lesson.hpp"
#include "view/path.hpp"

namespace parlour::ui {

std::optional<int> PlayView::level() const {
    return record() ? module().level_of(record()->header.origin) : std::nullopt;
}

bool PlayView::guided() const {
    return level() && module().levels[*level()].guided && !record()->finished() &&
           services().log.results().stars(record()->header.origin) == 0;
}

std::optional<std::string> PlayView::address_after_lesson() const {
    if (!record() || !record()->entries.empty()) return std::nullopt;
    const auto* day = record()->from<origin::Day>();
    const bool linked = record()->from<origin::Free>() && !record()->dealt();
    if ((!linked && (!day || day->date != services().host.today())) ||
        !needs_lesson(services(), module()))
        return std::nullopt;
    return linked ? record()->code : daily_address({&module(), day->challenge});
}

Message PlayView::status() const {
    if (guided()) return guidance();
    Message message = game_status();
    if (message.tone == Tone::Plain && address_after_lesson())
        message.text += " New here? Try the lesson.";
    return message;
}

std::vector<Action> PlayView::links() const {
    const auto asking = [this](const ShellRequest& request) {
        return [this, request] { services().request(request); };
    };
    std::vector<Action> links;
    if (const std::optional<std::string> address = address_after_lesson())
        links.push_back({"lesson", "Lesson",
                         [this, address] { start_lesson(services(), module(), *address); },
                         Shown::First});
    if (level() && is_in_lesson(services(), module(), *level()) && !record()->finished())
        links.push_back({"skip", "Skip", [this] { end_lesson(services(), module()); }, Shown::First,
                         Look::Outlined});

    if (record() && record()->from<origin::Set>()) {
        links.push_back({"set", "See the Set", asking(ShowClass{}), Shown::Aside});
        links.push_back({"student", "Not You?", asking(ChangeStudent{}), Shown::Aside});
    }
    if (!module().levels.empty())
        links.push_back({"levels", "Levels", asking(ShowLevels{&module()}), Shown::Aside});
    if (!free_play())
        links.push_back(
            {"free", "Free Play", asking(FreePlay{module().kinds.front().key}), Shown::Aside});
    if (const GameRecord* previous = services().log.previous(kind_)) {
        // The button is for a new game that was started by accident.
        const bool offered = free_play() && record() && record()->entries.empty();
        links.push_back({"previous",
                         "Previous Game",
                         asking(OpenGame{*previous}),
                         offered ? Shown::Aside : Shown::Never,
                         Look::Plain,
                         {{.key = Key::N, .control = true, .shift = true}}});
    }
    return links;
}

void PlayView::draw_modes(Ui& ui) const {
    const std::vector<Kind>& kinds = module().kinds;
    if (!free_play() || kinds.size() < 2) return;
    std::vector<std::string_view> names(kinds.size());
    std::ranges::transform(kinds, names.begin(), &Kind::name);
    const auto current =
        static_cast<int>(std::ranges::find(kinds, kind_, &Kind::key) - kinds.begin());
    if (const auto picked = choose_index(ui, "mode", "Mode", names, current))
        services().request(FreePlay{kinds[*picked].key, true});
}

void PlayView::advance_finale(Ui& ui) {
    constexpr std::array chimes{Sound::OneStar, Sound::TwoStars, Sound::ThreeStars};
    if (finale_.advance(ui) && stars()) services().sound(chimes.at(stars()->count() - 1));
}

}  // namespace parlour::ui
