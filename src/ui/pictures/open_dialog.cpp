#include "base/text.hpp"
#include "platform/files.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/pictures/dialogs.hpp"
#include "ui/pictures/file_chooser.hpp"
#include "ui/pictures/preview.hpp"

namespace parlour::ui {
namespace {

namespace fs = std::filesystem;

struct Loaded {
    Result<picture::Source> source;
    bool is_folder = false;
};

Loaded load_source(const fs::path& path) try {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    // A pipe or a device could keep the reader waiting for ever.
    if (fs::is_other(status)) return {fail("It is not an ordinary file.")};
    return {platform::read_file(path, picture::check_start).and_then(picture::read_source),
            fs::is_directory(status)};
} catch (const std::bad_alloc&) {
    return {fail("There is not enough memory to read it. Scale it down first.")};
}

class OpenDialog final : public PictureDialog {
public:
    OpenDialog(const Services& services, fs::path& folder, const std::optional<fs::path>& file)
        : services_(services), chooser_(services.background, folder) {
        if (file) start_reading(*file, false);
    }

    bool draw(Ui& ui, Rect window) override {
        if (std::optional<Loaded> loaded = reading_ ? reading_->take() : std::nullopt) {
            finish_reading(std::move(*loaded));
            ui.focus.clear();
        }
        if (reading_ || error_) return draw_news(ui, window);
        return preview_ ? draw_preview(ui, window) : draw_chooser(ui, window);
    }

private:
    void start_reading(const fs::path& path, bool typed) {
        path_ = path;
        path_was_typed_ = typed;
        reading_ = services_.background.start<Loaded>(
            [path](const std::stop_token&, const auto& report) { report(load_source(path)); });
    }

    void finish_reading(Loaded loaded) {
        reading_.reset();
        if (loaded.source) {
            preview_.emplace(services_, printable(path_.stem().string()),
                             std::move(*loaded.source));
        } else if (loaded.is_folder && path_was_typed_) {
            chooser_.go_to(path_);
            typed_.clear();
        } else {
            error_ = loaded.source.error();
        }
    }

    bool draw_news(Ui& ui, Rect window) {
        DialogCard dialog{ui, window, error_ ? "That cannot be opened" : "Reading…", 20 * unit,
                          error_ ? "Close" : "Cancel"};
        ui.paint.text(dialog.rest.cut_top(3 * unit, unit),
                      printable((path_.has_filename() ? path_.filename() : path_).string()),
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        if (error_) {
            prose(ui, dialog.rest, error_->message, {ui.theme.problem});
            if (button(ui, "Choose Another",
                       dialog.rest.cut_bottom(control_height).cut_right(20 * unit), Look::Main) ||
                ui.take(Key::Enter))
                error_.reset();
        }
        field_has_keys_ = false;
        return !dialog.closed();
    }

    bool draw_preview(Ui& ui, Rect window) {
        DialogCard dialog{ui, window, "Make it a puzzle", 60 * unit, "Cancel", 112 * unit};
        if (preview_->draw(ui, dialog.rest)) preview_.reset();
        return !dialog.closed();
    }

    bool draw_chooser(Ui& ui, Rect window) {
        DialogCard dialog{ui, window, "Open a picture", 60 * unit, "Cancel"};
        remark(ui, dialog.rest,
               "PNG, JPEG, BMP, GIF, WebP or a text grid. You can also drop a file on the window.");
        Rect row = dialog.rest.cut_top(control_height, unit);
        const Rect go = row.cut_right(11 * unit, unit);
        const bool entered =
            text_field(ui, "Path", row, typed_, {"Click a file below, or type its path"}).entered;
        if (!std::exchange(field_has_keys_, true)) ui.focus.move_to("Path", Focus::By::Keyboard);
        const std::optional<std::string> picked = chooser_.draw(ui, dialog.rest);
        const bool has_path = !trim(typed_).empty();
        if (picked) {
            start_reading(chooser_.folder() / *picked, false);
        } else if ((button(ui, "Open", go, has_path ? Look::Main : Look::Disabled) || entered) &&
                   has_path) {
            start_reading(platform::typed_path(typed_, chooser_.folder()), true);
        }
        return !dialog.closed();
    }

    Services services_;
    FileChooser chooser_;
    std::string typed_;
    bool field_has_keys_ = false;
    fs::path path_;
    bool path_was_typed_ = false;
    std::optional<platform::Job<Loaded>> reading_;
    std::optional<Error> error_;
    std::optional<Preview> preview_;
};

}  // namespace

std::unique_ptr<PictureDialog> make_open_dialog(const Services& services, fs::path& folder,
                                                const std::optional<fs::path>& file) {
    return std::make_unique<OpenDialog>(services, folder, file);
}

}  // namespace parlour::ui
