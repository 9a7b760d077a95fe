#include "ui/pictures/file_chooser.hpp"

#include "base/text.hpp"
#include "platform/environment.hpp"
#include "ui/art/icons.hpp"
#include "ui/kit/widgets.hpp"

namespace parlour::ui {
namespace {

constexpr std::string_view list_name = "Files";
constexpr float entry_pitch = 4 * unit;

/// Only a guide for the eye: any file can be picked, and is then known by its content.
bool looks_like_picture(std::string_view name) {
    constexpr std::array endings{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp"};
    return std::ranges::any_of(
        endings, [&](const char* ending) { return lower_case(name).ends_with(ending); });
}

void draw_file_entry(Ui& ui, Rect row, const platform::FolderEntry& entry, bool lit) {
    if (lit) ui.paint.fill(row, ui.theme.control, corner);
    const bool picture = !entry.is_folder && looks_like_picture(entry.name);
    const art::Icon icon = entry.is_folder ? art::Icon::Folder
                           : picture       ? art::Icon::Picture
                                           : art::Icon::File;
    art::draw_icon(ui.paint, row.cut_left(5 * unit).centred(2.5F * unit, 2.5F * unit), icon,
                   picture ? ui.theme.accent : ui.theme.muted);
    ui.paint.text(row, printable(entry.name),
                  {entry.is_folder || picture ? ui.theme.text : ui.theme.muted});
}

/// The end of a path says the most, so it is the start that gives way.
std::string path_within(const Painter& paint, const std::filesystem::path& path, float width) {
    std::string text = printable(path.string());
    while (paint.text_width(text, TextSize::Small) > width) {
        const std::size_t slash = text.find('/', std::string_view{"…/"}.size());
        if (slash == std::string::npos) break;
        text = "…" + text.substr(slash);
    }
    return text;
}

}  // namespace

FileChooser::FileChooser(platform::Background& background, std::filesystem::path& folder)
    : background_(background), folder_(folder) {
    go_to(folder.empty() ? platform::home_directory() : folder);
}

void FileChooser::go_to(std::filesystem::path folder) {
    folder_ = std::move(folder);
    listing_.entries = {};
    cursor_ = 0;
    reading_ =
        background_.start<Listing>([folder = folder_](const std::stop_token&, const auto& report) {
            report({platform::usual_folders(), platform::list_folder(folder)});
        });
}

std::optional<std::string> FileChooser::draw(Ui& ui, Rect area) {
    if (std::optional<Listing> listing = reading_ ? reading_->take() : std::nullopt) {
        listing_ = std::move(*listing);
        reading_.reset();
    }
    const Rect places = area.cut_bottom(small_control_height, unit);
    const Rect label = area.cut_top(2.5F * unit, unit / 2);
    ui.paint.text(label, path_within(ui.paint, folder_, label.width),
                  {ui.theme.muted, TextSize::Small});
    ui.paint.note(Scene::Kind::Area, label, "Folder = " + printable(folder_.string()));
    ui.paint.fill(area, ui.theme.background, corner);
    const platform::FolderEntry* picked = draw_entries(ui, area);
    std::optional<std::filesystem::path> next = draw_places(ui, places);
    if (picked && !picked->is_folder) return picked->name;
    if (picked) next = folder_ / picked->name;
    if (ui.take(Key::Backspace)) next = folder_.parent_path();
    if (next) go_to(*next);
    return std::nullopt;
}

std::optional<std::filesystem::path> FileChooser::draw_places(Ui& ui, Rect row) const {
    constexpr int most = 5;
    std::optional<std::filesystem::path> chosen;
    if (button(ui, "↑ Up", row.column(0, most, unit),
               folder_.has_relative_path() ? Look::Plain : Look::Disabled))
        chosen = folder_.parent_path();
    for (int index = 0; index < std::ssize(listing_.places); ++index) {
        const std::filesystem::path& place = listing_.places[index];
        if (button(ui, index == 0 ? "Home" : printable(place.filename().string()),
                   row.column(index + 1, most, unit), Look::Resting))
            chosen = place;
    }
    return chosen;
}

void FileChooser::take_keys(Ui& ui, int count) {
    constexpr int page = 8;
    for (const auto& [key, step] : {std::pair{Key::Up, -1},
                                    {Key::Down, 1},
                                    {Key::PageUp, -page},
                                    {Key::PageDown, page},
                                    {Key::Home, -count},
                                    {Key::End, count}}) {
        if (!ui.take(key)) continue;
        if (ui.focus.visible()) cursor_ = std::max(0, std::min(cursor_ + step, count - 1));
        ui.focus.move_to(list_name, Focus::By::Keyboard);
    }
}

const platform::FolderEntry* FileChooser::draw_entries(Ui& ui, Rect area) {
    Scroller scroller{ui, folder_.string(), area, unit / 2};
    const auto count = listing_.entries ? static_cast<int>(listing_.entries->size()) : 0;
    const Rect all = scroller.rest.cut_top(entry_pitch * real(count));
    const auto row_at = [&](int index) {
        return Rect{all.x, all.y + entry_pitch * real(index), all.width - 1.5F * unit, entry_pitch};
    };
    if (ui.board_stop(list_name, row_at(cursor_))) take_keys(ui, count);
    const bool focused = ui.focus.shows(list_name);
    if (count == 0) {
        if (focused) ui.paint.outline(area, ui.theme.accent, corner, 2);
        const std::string words = !listing_.entries ? listing_.entries.error().message
                                  : reading_        ? "Looking…"
                                                    : "This folder is empty.";
        ui.paint.text(area, words,
                      {ui.theme.muted, TextSize::Body, Weight::Regular, Align::Centre});
        return nullptr;
    }

    const platform::FolderEntry* picked = nullptr;
    // A folder can hold a great many files, so only those in sight are drawn.
    for (auto index = static_cast<int>(std::max(0.0F, area.y - all.y) / entry_pitch);
         index < count && row_at(index).y < area.bottom(); ++index) {
        const platform::FolderEntry& entry = (*listing_.entries)[index];
        const Interaction state = ui.touch("File " + printable(entry.name), row_at(index));
        draw_file_entry(ui, row_at(index), entry, state.hovered);
        if (state.clicked) picked = &entry;
    }
    if (focused) {
        ui.paint.outline(row_at(cursor_), ui.theme.accent, corner, 2);
        if (ui.take(Key::Enter) || ui.take(Key::Space)) picked = &(*listing_.entries)[cursor_];
    }
    return picked;
}

}  // namespace parlour::ui
