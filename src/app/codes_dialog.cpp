#include "app/codes_dialog.hpp"

#include "base/text.hpp"
#include "classroom/puzzle_set.hpp"
#include "engine/shared_game.hpp"
#include "widgets/controls.hpp"
#include "widgets/flow.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

namespace {

/// Spaces a code out for reading aloud or copying from a projector. A very long code is cut short,
/// since it is only for pasting.
std::string in_groups(std::string_view code) {
    constexpr std::size_t group = 6;
    constexpr std::size_t longest_shown = 72;
    std::string text;
    for (std::size_t start = 0; start < std::min(code.size(), longest_shown); start += group)
        text += fmt::format("{} ", code.substr(start, group));
    return code.size() > longest_shown ? text + "…" : text;
}

}  // namespace

CodesDialog::CodesDialog(const Services& services, Context context)
    : games_(services.games), services_(services), own_code_(std::move(context.code)) {
    if (Result<GameRecord> puzzle = games_.read_code(own_code_.value_or(""));
        puzzle && context.record && games_.exercise(puzzle->code)) {
        // The Studio shares its drawing as a puzzle, whose code differs from that of its saved
        // game.
        puzzle->header = context.record->code == puzzle->code
                             ? context.record->header
                             : GameHeader{"Your drawing", origin::Picture{}};
        puzzle_ = *puzzle;
        if (context.game->options_like) seed_form_.fill(context.game->options_like(puzzle->code));
    }
    if (context.on_workbench) {
        set_up_ = behind_ = SetUp::OnWorkbench;
        puzzle_ = *context.on_workbench;
    }
    if (context.game) seeded_game_ = static_cast<int>(context.game - &games_[0]);
    if (context.refused_code) open(*context.refused_code);
}

bool CodesDialog::draw(Ui& ui) {
    draw_own_code(ui);

    heading(ui, "Open a code");
    const bool pastes = !services_.host.in_browser() && code_.text.empty();
    const Submit submitted = field_with_button(
        ui, "code", "Code", code_, {.label = pastes ? "Paste" : "Open", .needs_text = false},
        {pastes ? "Type it, or paste it" : "A code or a link", !error_.empty()});
    if (submitted.edited) {
        error_.clear();
        set_up_ = trim(code_.text).empty() ? behind_ : SetUp::ByCode;
    }
    if (submitted) open(pastes && submitted.by_button ? services_.host.clipboard() : code_.text);
    error_text(ui, error_);
    draw_seed(ui);
    draw_for_teachers(ui);
    return true;
}

void CodesDialog::with_puzzle(const std::function<void(const GameRecord&)>& use) {
    const auto take = [this, use](const Result<GameRecord>& puzzle) {
        puzzle_error_ = !puzzle                          ? puzzle.error().message
                        : !games_.exercise(puzzle->code) ? "A blank board has nothing to solve."
                                                         : "";
        if (puzzle && puzzle_error_.empty()) use(*puzzle);
    };
    if (set_up_ == SetUp::ByCode) return take(games_.read_code(code_.text));
    if (set_up_ != SetUp::BySeed) return take(puzzle_);
    // A teacher who has chosen a game and its options need not think of a seed too.
    std::string seed{trim(seed_.text)};
    if (seed.empty()) seed = std::to_string(services_.random().between(1, 999'999));
    const GameModule& game = games_[seeded_game_];
    dealing_ = services_.jobs.start(
        DealPuzzle{std::string{game.key}, DealPuzzle::Seeded{seed, seed_form_.options(game)}},
        take);
}

void CodesDialog::draw_for_teachers(Ui& ui) {
    constexpr std::array subjects{"the puzzle on screen", "the puzzle on the Workbench",
                                  "the puzzle of that code", "the puzzle of that seed"};
    const bool any = set_up_ != SetUp::OnScreen || puzzle_.has_value();
    ui.gap(unit);
    heading(ui, any ? fmt::format("For a class: {}", subjects.at(static_cast<std::size_t>(set_up_)))
                    : "For a class");
    error_text(ui, puzzle_error_);
    const Grid grid{ui, "teaching", narrowest_button, 3};
    if (grid.button("add", "Add to Set", enabled_if(any)))
        with_puzzle([this](const GameRecord& puzzle) { services_.request(AddToSet{puzzle}); });
    if (grid.button("print", "Print", enabled_if(any)))
        with_puzzle(
            [this](const GameRecord& puzzle) { services_.request(PrintPuzzle{puzzle.code}); });
    if (grid.button("example", "Type Your Own"))
        services_.request(Show{make_example_dialog(services_, games_[seeded_game_])});
}

void CodesDialog::draw_own_code(Ui& ui) {
    platform::Host& host = services_.host;
    if (!own_code_) return;
    heading(ui, "This puzzle's code, which does not show the answer");
    wrapped_text(ui, in_groups(*own_code_), {ui.theme.text});
    const Grid grid{ui, "sharing", narrowest_button, 2};
    if (host.can_share() && grid.button("share", "Share", Look::Main))
        host.share(host.link_to(*own_code_));
    const std::string_view copy = host.in_browser() ? "Copy Link" : "Copy";
    if (!grid.button("copy", copied_ ? "Copied" : copy,
                     host.can_share() ? Look::Plain : Look::Main))
        return;
    host.set_clipboard(host.link_to(*own_code_));
    copied_ = true;
}

void CodesDialog::open(const std::string& code) {
    if (classroom::is_set_code(code) || (is_shared_game(code) && games_.read_code(code)))
        return services_.request(OpenAddress{std::string{address_of_link(code)}});
    const Result<GameRecord> game = games_.read_code(code);
    if (game) return services_.play(*game);
    constexpr std::size_t longest_shown = 1000;
    error_ = trim(code).empty() ? "Paste or type a code first." : game.error().message;
    set_up_ = trim(code).empty() ? set_up_ : SetUp::ByCode;
    code_ = {code.size() <= longest_shown ? std::string{trim(code)} : "", true};
}

void CodesDialog::draw_seed(Ui& ui) {
    heading(ui, "Or give a whole class the same puzzle: any word is a seed");
    std::vector<std::string_view> titles;
    for (const GameModule& one : games_) titles.push_back(one.short_title);
    const std::optional<int> chosen = choose_index(ui, "game", "Seeded game", titles, seeded_game_);
    seeded_game_ = chosen.value_or(seeded_game_);
    const GameModule& game = games_[seeded_game_];
    const DealOptions options_before = seed_form_.options(game);

    const Submit started =
        field_with_button(ui, "seed", "Seed", seed_, {"Start"}, {.example = "class-3b"});
    const std::string seed{trim(seed_.text)};
    if ((seed_form_.draw(ui, game) || started) && !seed.empty()) seed_form_.deal(game, seed);
    if (chosen || started.edited || seed_form_.options(game) != options_before)
        set_up_ = SetUp::BySeed;
}

}  // namespace parlour::ui
