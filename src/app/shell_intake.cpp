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
        if (!shows(ClassTab::Mark)) run(ShowClass{ClassTab::Mark});
        class_page_->pile.add_files(files);
    };
    if (shows(ClassTab::Mark)) return mark();
    if (shows(ClassTab::Check)) return class_page_->check.take_file(drop.path);
    // A photo is large, so it is recognised by its extension to avoid reading it twice.
    if (std::ranges::all_of(files, is_named_as_picture))
        return services_.request(OpenPicture{drop.path});
    if (files.size() > 1) return mark();
    if (lower_case(drop.path).ends_with(".db")) {
        services_.request(GoTo{Place::Settings});
        return settings_page_->backups.restore(drop.path);
    }
    classifying_ = services_.jobs.start(
        classroom::ClassifyFile{drop.path},
        [this, mark, file = drop.path](classroom::ClassifyFile::Reply found) {
            if (found.for_marking) return mark();
            if (found.game.empty()) return services_.request(OpenPicture{file});
            services_.request(Show{make_example_dialog(services_, *services_.games.find(found.game),
                                                       std::move(found.example))});
        });
}

void Shell::run(const OpenPicture& request) {
    for (const GameModule& game : services_.games) {
        if (game.views->open_picture)
            return stack_.push(game.views->open_picture(services_, request.file));
    }
}

void Shell::run(const Paste& request) {
    const std::string& text = request.text;
    const std::string_view address = address_of_link(text);
    if (shows(ClassTab::Check)) {
        class_page_->check.take_text(text);
    } else if (classroom::has_hand_in(text)) {
        run(ShowClass{ClassTab::Mark});
        class_page_->pile.add_text(text);
    } else if (services_.games.read_code(text) || classroom::is_set_code(text) ||
               address.size() < trim(text).size()) {
        run(OpenAddress{std::string{address}});
    } else {
        run(ShowCodes{text});
    }
}

bool Shell::shows(ClassTab tab) const {
    return stack_.topmost<Layer>() == class_page_.get() && class_page_->tab == tab;
}

void Shell::run(const ShowClass& request) {
    run(GoTo{Place::Teach});
    class_page_->open_tab(request.tab);
    stack_.push(class_page_);
}

void Shell::run(const ChangeStudent& /*request*/) {
    run(ShowClass{});
    class_page_->checklist.change_student();
}

void Shell::run(const AddToSet& request) {
    run(CloseDialog{});
    // A teacher who is in a game is likely to add another of its puzzles.
    if (!stack_.view()) run(ShowClass{ClassTab::Make});
    class_page_->tab = ClassTab::Make;
    class_page_->builder.add(request.puzzle);
}

void Shell::run(const PrintPuzzle& request) {
    run(CloseDialog{});
    class_page_->desk.print({request.code, {}, true}, "puzzle");
}

}  // namespace parlour::ui
