#include "view/sharing.hpp"

#include "engine/share_text.hpp"
#include "widgets/flow.hpp"
#include "widgets/text.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

constexpr std::string_view own_name_setting = "shared_name";

/// The setting of this name holds the code that was last sent of the game.
std::string sent_key(const GameRecord& own) {
    return fmt::format("{}sent.{}", friend_prefix, own.header.id);
}

void draw_share_line(Ui& ui, const ShareLine& line) {
    const TextStyle style{ui.theme.text, TextSize::Small};
    if (line.squares.empty()) return wrapped_text(ui, to_string(line), style, unit / 2);
    Rect row = ui.reserve(line_height(TextSize::Small), unit / 2);
    const auto width_of = [&](const std::string& words) {
        return words.empty() ? 0 : ui.paint.text_width(words, TextSize::Small) + unit;
    };
    if (!line.before.empty())
        ui.paint.text(row.cut_left(width_of(line.before)), line.before, style);
    row.cut_left(
        draw_squares(ui, {row.x, row.y, row.width - width_of(line.after) - unit, row.height},
                     line.squares),
        unit);
    if (!line.after.empty()) ui.paint.text(row, line.after, style);
}

/// Shows what will be sent. A browser shares or copies only during a tap, so the text must be
/// ready before the button is pressed.
class SharingSheet final : public Dialog {
public:
    using Writer = std::function<std::vector<ShareLine>(std::span<const Recap>)>;

    /// With no `linked` game, the link is to Today.
    SharingSheet(const Services& services, const std::vector<GameRecord>& games,
                 const Writer& write, std::optional<SharedGame> linked)
        : services_(services),
          linked_(std::move(linked)),
          name_{std::string{services.settings.text(own_name_setting)}},
          recapping_(services.jobs.start(
              RecapGames{games},
              [this, write](const std::vector<Recap>& recaps) { lines_ = write(recaps); })) {}

    ModalFrame frame() const override {
        return {linked_ && linked_->is_reply ? "Send yours back" : "Share your result", "Close",
                56 * unit};
    }

    bool draw(Ui& ui) override {
        {
            const Card card{ui, "text", {ui.theme.background}};
            if (lines_.empty()) muted_text(ui, "Looking at your moves…");
            for (const ShareLine& line : lines_) draw_share_line(ui, line);
        }
        ui.gap(unit);
        if (linked_) draw_name(ui);

        platform::Host& host = services_.host;
        const Grid grid{ui, "sending", narrowest_button, host.can_share() ? 2 : 1};
        if (host.can_share() &&
            grid.button("send", "Send", enabled_if(!lines_.empty(), Look::Main)))
            host.share(text());
        if (grid.button("copy", copied_ ? "Copied" : "Copy",
                        enabled_if(!lines_.empty(), host.can_share() ? Look::Plain : Look::Main))) {
            host.set_clipboard(text());
            copied_ = true;
        }
        return true;
    }

private:
    void draw_name(Ui& ui) {
        const std::string_view carrier =
            services_.host.in_browser() ? "A link" : "A code to paste into Parlour";
        muted_text(ui,
                   linked_->is_reply
                       ? fmt::format("{} goes with it, so that your friend can compare both games.",
                                     carrier)
                       : fmt::format("{} goes with it, and opens this puzzle. Your moves stay "
                                     "hidden until your friend has finished.",
                                     carrier));
        if (!text_field(ui, "name", "Your name", name_, {},
                        {.example = "Your name, if you like", .longest = longest_shared_name})
                 .edited)
            return;
        services_.settings.set_text(own_name_setting, name_.text);
        copied_ = false;
    }

    std::string text() {
        std::string text;
        for (const ShareLine& line : lines_) text += to_string(line) + '\n';
        if (!linked_)
            return std::string{
                trim(text + (services_.host.in_browser() ? services_.host.link_to("today") : ""))};
        linked_->name = name_.text;
        const std::string code = code_of(*linked_);
        services_.settings.set_text(sent_key(linked_->game), code);
        return text + services_.host.link_to(code);
    }

    Services services_;
    std::optional<SharedGame> linked_;
    TextField name_;
    std::vector<ShareLine> lines_;
    bool copied_ = false;
    platform::Job recapping_;
};

/// The streak belongs with today's results alone.
int streak_to_share(const Services& services, std::optional<Date> day) {
    return day == services.host.today() ? services.log.results().days().streak(*day) : 0;
}

/// Returns the latest game that the player has finished of the friend's puzzle, or null. Where
/// codes recur by chance, a game counts only if it is known to belong with the friend's.
const GameRecord* finished_already(const Services& services, const SharedGame& theirs,
                                   std::string_view friends_code) {
    const bool any_counts =
        theirs.is_reply || !services.games.find_kind(theirs.game.kind)->codes_recur;
    const GameRecord* latest = nullptr;
    for (const GameRecord& game : services.log.records()) {
        if (game.code == theirs.game.code && game.finished() && !game.from<origin::Set>() &&
            (any_counts || services.settings.text(friend_key(game)) == friends_code) &&
            (!latest || played_before(*latest, game)))
            latest = &game;
    }
    return latest;
}

}  // namespace

GameRecord take_up(const Services& services, const GameRecord& fresh,
                   const std::string& friends_code) {
    for (const GameRecord& game : services.log.records()) {
        // Players try their own links, and are not their own rivals.
        if (game.code == fresh.code && services.settings.text(sent_key(game)) == friends_code)
            return game;
    }
    const SharedGame theirs = read_shared_game(friends_code, services.games).value();
    const GameRecord* daily = theirs.day ? services.log.results().days().find(
                                               *theirs.day, *services.games.game_of(fresh.kind))
                                         : nullptr;
    GameRecord own = services.log.game_to_open(daily && daily->code == fresh.code ? *daily : fresh);
    if (const GameRecord* finished = finished_already(services, theirs, friends_code);
        finished && own.entries.empty() && !own.counts_once())
        own = *finished;

    if (own.header.id == 0) services.log.record(own);
    services.settings.set_text(friend_key(own), friends_code);
    return own;
}

SharedGame as_shared(const Services& services, const GameRecord& own) {
    SharedGame shared{own};
    if (const auto* daily = own.from<origin::Day>()) shared.day = daily->date;
    const auto came_first = [&](const GameRecord& game) {
        return game.code == own.code && game.finished() && !game.same_game_as(own) &&
               played_before(game, own);
    };
    // Where codes recur by chance, a second try is marked as helped instead.
    shared.is_later_try = !services.games.find_kind(own.kind)->codes_recur &&
                          std::ranges::any_of(services.log.records(), came_first);
    return shared;
}

std::string name_of_sender(const SharedGame& theirs) {
    return theirs.name.empty() ? "Your friend" : theirs.name;
}

std::string verdict_against(const SharedGame& own, const SharedGame& theirs,
                            const GameList& games) {
    const Kind& kind = *games.find_kind(own.game.kind);
    const auto order = compare_results(own, theirs, kind);
    const std::string_view ending = std::is_lt(order)   ? "you win"
                                    : std::is_gt(order) ? "wins"
                                                        : "it is a tie";
    return fmt::format("{} {}, {} {}.", name_of_sender(theirs), deed_in_words(theirs, kind),
                       std::is_gt(order) ? "and" : "so", ending);
}

std::unique_ptr<Dialog> make_game_sharing(const Services& services, const GameRecord& game,
                                          Sending sending) {
    SharedGame shared = as_shared(services, game);
    shared.is_reply = sending == Sending::Back;
    const auto write = [&games = services.games, shared,
                        streak =
                            streak_to_share(services, shared.day)](std::span<const Recap> recaps) {
        return game_lines(shared, recaps.front(), streak, games);
    };
    return std::make_unique<SharingSheet>(services, std::vector{game}, write, shared);
}

std::unique_ptr<Dialog> make_day_sharing(const Services& services, Date date) {
    const Days& days = services.log.results().days();
    const std::vector<GameRecord> played = finished_on(date, days, services.games);
    const auto write = [&games = services.games, played, total = days.total(date),
                        streak = streak_to_share(services, date)](std::span<const Recap> recaps) {
        return day_lines(played, recaps, total, streak, games);
    };
    return std::make_unique<SharingSheet>(services, played, write, std::nullopt);
}

Action send_back_action(const Services& services, const GameRecord& own) {
    return {"send-back", "Send Back",
            [services, own] {
                services.request(Show{make_game_sharing(services, own, Sending::Back)});
            },
            Shown::First};
}

float draw_squares(const Ui& ui, Rect row, std::span<const Square> squares) {
    constexpr std::array colours{rgb(0x5FB04A), rgb(0xFDCB45), rgb(0xBDBDBD)};
    const float pitch =
        std::min(row.height + 2, row.width / to_float(std::max<std::size_t>(squares.size(), 1)));
    for (const Square square : squares) {
        const Rect place = row.cut_left(pitch).square().inset(std::min(1.0F, pitch / 8));
        ui.paint.fill(place, colours.at(static_cast<std::size_t>(square)), place.width / 6);
        // The dot tells a costly move from a sound one without its colour.
        if (square == Square::Costly) ui.paint.disc(place.centre(), place.width / 7, black);
    }
    const float width = pitch * to_float(squares.size());
    ui.add_spoken_text({row.x - width, row.y, width, row.height},
                       fmt::format("{}, {} costly", count_of(std::ssize(squares), "square"),
                                   std::ranges::count(squares, Square::Costly)));
    return width;
}

}  // namespace parlour::ui
