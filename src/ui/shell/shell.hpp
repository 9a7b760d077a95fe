#pragma once

#include <functional>

#include "ui/pictures/dialogs.hpp"
#include "ui/shell/progress_page.hpp"
#include "ui/shell/share_dialog.hpp"
#include "ui/shell/tables.hpp"
#include "ui/shell/today_page.hpp"

namespace parlour::ui {

enum class Page { Today, Progress, Settings };
using Screen = std::variant<Page, GameId>;
enum class Dialog { Help, Share, Question, Picture };

/// The window's layout: the navigation, and beside it a page or a game.
class Shell {
public:
    Shell(const Launch& launch, Keeper& keeper, platform::Background& background,
          std::function<Date()> today);

    void draw(Ui& ui, Rect window);
    /// Reads a picture, and shows its preview.
    void open_file(const std::filesystem::path& path);

private:
    void take_shortcuts(Ui& ui);
    void draw_screen(Ui& ui, Rect area, bool roomy);
    void draw_game(Ui& ui, Rect area, GameEntry& game, bool roomy);
    void draw_dialog(Ui& ui, Rect window);
    void show(std::unique_ptr<PictureDialog> dialog);
    void ask_player(Activity::Pending question);
    void offer_to_erase();
    void run(const Errand& errand);
    void go_to(Screen screen);
    /// False, with a warning, if its moves do not replay.
    bool open(const SavedGame& game);
    void open_pasted(std::string_view code);
    /// Generates a puzzle in the background, and opens it when it is ready.
    void deal_and_open(std::function<SavedGame()> deal);
    GameEntry* current_game();

    Keeper& keeper_;
    std::optional<Errand> errand_;
    Services services_;
    std::filesystem::path folder_;  ///< Where the file chooser was last.
    std::function<Date()> today_;
    Tables tables_;
    TodayPage today_page_;
    ProgressPage progress_page_;
    ShareDialog share_dialog_;
    std::unique_ptr<PictureDialog> picture_dialog_;
    Activity::Pending question_;
    Screen screen_ = Page::Today;
    std::optional<Dialog> dialog_;
    std::optional<std::string> warning_;
    platform::Job<SavedGame> dealing_;
    bool moved_ = false;  ///< To another screen, in this frame.
    /// When a click last did that, and where it was.
    double moved_at_ = -1;
    Point moved_under_;
    double keyed_at_ = -1;
};

}  // namespace parlour::ui
