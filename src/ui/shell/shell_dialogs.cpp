// The shell's dialogs, and the errands that open them or come of them.

#include "games/code.hpp"
#include "ui/shell/screens.hpp"

namespace parlour::ui {

void Shell::open_pasted(std::string_view code) {
    const Result<AnyPuzzle> puzzle = decode(code);
    if (puzzle) {
        open(keeper_.game_for(*puzzle, "From a code"));
        return;
    }
    share_dialog_.show_error(code, puzzle.error());
    dialog_ = Dialog::Share;
}

void Shell::show(std::unique_ptr<PictureDialog> dialog) {
    picture_dialog_ = std::move(dialog);
    dialog_ = Dialog::Picture;
}

void Shell::ask_player(Activity::Pending question) {
    question_ = std::move(question);
    dialog_ = Dialog::Question;
}

void Shell::offer_to_erase() {
    ask_player(
        {{"Erase all progress?",
          "Every saved game, result, star and streak goes, in all five games. This cannot be "
          "undone. Your settings and My puzzles stay.",
          "Erase Everything", "Keep It"},
         [this] {
             keeper_.erase_progress();
             tables_.clear();
             progress_page_.refresh();
         }});
}

void Shell::open_file(const std::filesystem::path& path) {
    show(make_open_dialog(services_, folder_, path));
}

void Shell::run(const Errand& errand) {
    dialog_.reset();
    if (const auto* play = std::get_if<PlayPicture>(&errand)) {
        const auto& [name, board] = play->picture;
        SavedGame game = keeper_.game_for(paint::Puzzle{board.size(), board}, name);
        // The picture may have been saved since this game of it began, and its stars go by name.
        if (game.origin.name.starts_with(picture_prefix)) game.origin.name = name;
        open(game);
    } else if (const auto* edit = std::get_if<EditPicture>(&errand)) {
        tables_.edit(edit->picture);
        go_to(GameId::Paint);
    } else if (std::holds_alternative<BrowsePuzzles>(errand)) {
        tables_.browse();
        go_to(GameId::Paint);
    } else if (const auto* leaving = std::get_if<ExportPicture>(&errand)) {
        show(make_export_dialog(services_, folder_, leaving->picture));
    } else if (const auto* manage = std::get_if<ManageOwnPuzzle>(&errand)) {
        show(make_own_puzzle_dialog(services_, manage->id));
    } else if (const auto* news = std::get_if<Announce>(&errand)) {
        if (GameEntry* game = current_game()) game->panel.activity().notify(news->text, Tone::Good);
    } else {
        show(make_open_dialog(services_, folder_, std::nullopt));
    }
}

void Shell::draw_dialog(Ui& ui, Rect window) {
    GameEntry* game = current_game();
    if (dialog_ == Dialog::Help) {
        if (!draw_help_dialog(ui, window, game)) dialog_.reset();
    } else if (dialog_ == Dialog::Picture) {
        if (!picture_dialog_->draw(ui, window)) dialog_.reset();
    } else if (dialog_ == Dialog::Question) {
        const std::optional<bool> answer = ask(ui, window, question_.question);
        if (answer) dialog_.reset();
        if (answer == true) question_.on_yes();
    } else {
        const ShareDialog::Events events =
            share_dialog_.draw(ui, window, game ? game->panel.base().code() : std::nullopt,
                               game ? game->info.id : GameId::Paint);
        if (events.closed || events.code || events.seed) dialog_.reset();
        if (events.code) open_pasted(*events.code);
        if (events.seed) {
            deal_and_open([seed = *events.seed] {
                return SavedGame::unplayed(deal(seed.game, Random::from_text(seed.text)),
                                           Origin::fresh("Seed " + seed.text));
            });
        }
    }
}

}  // namespace parlour::ui
