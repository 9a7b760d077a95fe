// This file handles what reaches the shell from outside: files, pasted text and a teacher's sets.

#include "app/deal_form.hpp"
#include "app/shell.hpp"
#include "base/text.hpp"

namespace parlour::ui {
namespace {

bool is_named_as_picture(const std::string& file) {
    return std::ranges::any_of(
        std::array{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"},
        [name = lower_case(file)](std::string_view ending) { return name.ends_with(ending); });
}

}  // namespace

void Shell::handle_dropped_files(const platform::FileDrop& drop) {
    std::vector<std::string> files = drop.others;
    files.insert(files.begin(), drop.path);
    const auto mark = [this, files] {
        show_class(ClassPage::Tab::Mark);
        class_page_.pile.add_files(files);
    };
    if (screen_ == Screen{Page::Class} && class_page_.tab == ClassPage::Tab::Mark) return mark();
    if (checking_output()) return class_page_.check.take_file(drop.path);
    // A photo is large, so it is recognised by its extension to avoid reading it twice.
    if (std::ranges::all_of(files, is_named_as_picture)) return open_picture(drop.path);
    if (files.size() > 1) return mark();
    if (lower_case(drop.path).ends_with(".db")) {
        go_to(Page::Settings);
        return backups_.restore(drop.path);
    }
    classifying_ = services_.jobs.start(
        classroom::ClassifyFile{drop.path},
        [this, mark, file = drop.path](classroom::ClassifyFile::Reply found) {
            if (found.for_marking) return mark();
            if (found.game.empty()) return open_picture(file);
            services_.request(ShowDialog{make_example_dialog(services_, *games_.find(found.game),
                                                             std::move(found.example))});
        });
}

void Shell::open_picture(const std::optional<std::string>& file) {
    for (const GameModule& game : games_) {
        if (auto dialog = panels_.at(&game)->open_file(file))
            return services_.request(ShowDialog{std::move(dialog)});
    }
}

void Shell::paste(const std::string& text) {
    const std::string_view address = address_of_link(text);
    if (checking_output()) {
        class_page_.check.take_text(text);
    } else if (classroom::has_hand_in(text)) {
        show_class(ClassPage::Tab::Mark);
        class_page_.pile.add_text(text);
    } else if (games_.read_code(text) || classroom::is_set_code(text) ||
               address.size() < trim(text).size()) {
        navigation_.address = address;
    } else {
        show_codes(text);
    }
}

bool Shell::checking_output() const {
    return screen_ == Screen{Page::Class} && class_page_.tab == ClassPage::Tab::Check && !dialog_;
}

void Shell::show_class(ClassPage::Tab tab) {
    go_to(Page::Class);
    class_page_.tab = tab;
}

void Shell::run(OpenSet& request) {
    show_class(ClassPage::Tab::Play);
    if (!request.code.empty()) class_page_.checklist.open(request.code);
}

void Shell::run(ChangeStudent& /*request*/) {
    show_class(ClassPage::Tab::Play);
    class_page_.checklist.change_student();
}

void Shell::run(AddToSet& request) {
    dialog_.reset();
    // Only a game and the Class page have a line on which to say what was added.
    if (!game_on_screen()) go_to(Page::Class);
    class_page_.tab = ClassPage::Tab::Make;
    class_page_.builder.add(request.puzzle);
}

void Shell::run(PrintPuzzle& request) {
    dialog_.reset();
    class_page_.desk.print({request.code, {}, true}, "puzzle");
}

std::vector<GameRecord> Shell::current_puzzles() const {
    std::vector<GameRecord> puzzles;
    for (const GameModule& game : games_) {
        const Panel& panel = *panels_.at(&game);
        const GameRecord* shown = services_.log.current(panel.modes()[panel.current()].key);
        if (shown && games_.find_kind(shown->kind)->scoring != Scoring::None)
            puzzles.push_back(*shown);
    }
    return puzzles;
}

}  // namespace parlour::ui
