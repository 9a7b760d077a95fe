#include "view/play_view.hpp"

#include "engine/share_text.hpp"
#include "view/lesson.hpp"
#include "view/path.hpp"
#include "view/sharing.hpp"

namespace parlour::ui {

std::optional<int> PlayView::level() const {
    return record() ? module().level_of(record()->header.origin) : std::nullopt;
}

bool PlayView::guided() const {
    return level() && module().levels[*level()].guided && !record()->finished() &&
           services().log.results().stars(record()->header.origin) == 0;
}

std::string_view PlayView::friends_code() const {
    return record() ? services().settings.text(friend_key(*record())) : "";
}

std::optional<std::string> PlayView::address_after_lesson() const {
    if (!record() || !record()->entries.empty() || !needs_lesson(services(), module()))
        return std::nullopt;
    if (!friends_code().empty()) return std::string{friends_code()};
    if (record()->from<origin::Free>() && !record()->dealt()) return record()->code;
    const auto* day = record()->from<origin::Day>();
    return day && day->date == services().host.today() ? std::optional{daily_address(module())}
                                                       : std::nullopt;
}

Message PlayView::status() const {
    if (guided()) return guidance();
    Message message = game_status();
    if (message.tone != Tone::Plain || !record() || has_act(record()->entries, Act::Move))
        return message;
    if (const std::optional<SharedGame> theirs = from_friend()) {
        std::string par;
        for (const Score& score : scores()) {
            if (score.label == "Par" && score.value != "…")
                par = fmt::format(" Par is {}.", score.value);
        }
        message.text = fmt::format("{} {}.{} {}", name_of_sender(*theirs),
                                   deed_in_words(*theirs, *services().games.find_kind(kind_)), par,
                                   message.text);
    }
    if (address_after_lesson()) message.text += " New here? Try the lesson.";
    return message;
}

std::vector<Action> PlayView::sharing_actions() {
    if (!record()->finished() || record()->from<origin::Set>()) return {};
    if (from_friend())
        return {{"compare", "Compare", [this] { compare(); }, Shown::First},
                send_back_action(services(), *record())};
    if (record()->result.outcome != Outcome::Won ||
        (level() && is_in_lesson(services(), module(), *level())))
        return {};
    return {{"share", "Share",
             [this] { show(make_game_sharing(services(), *record(), Sending::First)); }}};
}

std::optional<ResultCard> PlayView::result() {
    std::optional<ResultCard> card = finale_.card_is_due() ? result_card() : std::nullopt;
    if (!card) return card;
    if (stars() && stars()->assisted) card->detail += " With help, you earn two stars at most.";
    const std::vector<Action> sharing = sharing_actions();
    card->actions.insert(card->actions.begin(), sharing.begin(), sharing.end());
    card->leading = std::min(sharing.empty() ? 1 : 2, static_cast<int>(card->actions.size()));
    if (card->actions.empty()) return card;

    // On the path or in Free play, most players want the next puzzle.
    const std::optional<SharedGame> theirs = from_friend();
    card->actions[theirs || record()->from<origin::Day>() ? 0 : card->leading - 1].look =
        Look::Main;
    if (theirs && !sharing.empty())
        card->detail = fmt::format(
            "{} {}", verdict_against(as_shared(services(), *record()), *theirs, services().games),
            card->detail);
    if (const int streak = services().log.results().days().streak(services().host.today());
        streak > 0 && !sharing.empty() && record()->result.outcome == Outcome::Won)
        card->detail += fmt::format(" Your streak is {}.", count_of(streak, "day"));
    return card;
}

std::vector<Action> PlayView::links() {
    const auto asking = [this](const ShellRequest& request) {
        return [this, request] { services().request(request); };
    };
    // A picture that was given up has no card, since it can be played on.
    std::vector<Action> links =
        record() && !stars() && !result_card() ? sharing_actions() : std::vector<Action>{};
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
