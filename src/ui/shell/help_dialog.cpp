#include "ui/shell/screens.hpp"

#include "ui/kit/dialog.hpp"

namespace parlour::ui {
namespace {

constexpr float number_width = 3 * unit;
constexpr float rule_gap = unit / 2;
constexpr float key_row_height = 3 * unit;

constexpr std::array common_keys{
    KeyHelp{"Ctrl+1 … Ctrl+5", "Switch game"},
    KeyHelp{"Ctrl+N", "New game; with Shift, bring back the last one"},
    KeyHelp{"Ctrl+C, Ctrl+V", "Copy the puzzle's code; open a copied code"},
    KeyHelp{"Ctrl+O", "Open a picture of your own; or drop one on the window"},
    KeyHelp{"Tab, arrows, Space", "Move between controls, adjust, press"},
    KeyHelp{"Ctrl+plus, Ctrl+minus", "Zoom in, or out; Ctrl+0 goes back to normal"},
    KeyHelp{"F1, F11", "These rules and keys; full screen"},
};

void draw_keys(Ui& ui, Rect& column, std::span<const KeyHelp> keys) {
    for (const KeyHelp& key : keys) {
        Rect row = column.cut_top(key_row_height);
        ui.paint.text(row.cut_left(20 * unit), key.keys,
                      {ui.theme.text, TextSize::Small, Weight::Bold});
        ui.paint.text(row, key.does, {ui.theme.muted, TextSize::Small});
    }
}

}  // namespace

float rules_height(const Ui& ui, float width, const Help& help, TextSize size) {
    float height = 0;
    for (const std::string_view rule : help.rules) {
        height += ui.paint.paragraph_height(rule, width - number_width, {.size = size}) + rule_gap;
    }
    return height;
}

void draw_rules(Ui& ui, Rect& column, const Help& help, TextSize size) {
    int number = 0;
    for (const std::string_view rule : help.rules) {
        const TextStyle style{ui.theme.text, size};
        Rect row = column.cut_top(
            ui.paint.paragraph_height(rule, column.width - number_width, style), rule_gap);
        ui.paint.paragraph(row.cut_left(number_width), std::to_string(++number),
                           {ui.theme.accent, size, Weight::Bold});
        ui.paint.paragraph(row, rule, style);
    }
}

bool draw_help_dialog(Ui& ui, Rect window, const GameEntry* game) {
    const Help help = game ? game->panel.activity().help() : Help{};
    const float rules =
        game ? rules_height(ui, DialogCard::width, help, TextSize::Body) + 2 * unit : 0;
    DialogCard dialog{ui, window, game ? game->info.title : "Keys",
                      rules + key_row_height * real(help.keys.size() + common_keys.size())};
    if (game) {
        draw_rules(ui, dialog.rest, help, TextSize::Body);
        dialog.rest.cut_top(2 * unit);
    }
    draw_keys(ui, dialog.rest, help.keys);
    draw_keys(ui, dialog.rest, common_keys);
    return !(dialog.closed() || ui.take(Key::Enter));
}

}  // namespace parlour::ui
