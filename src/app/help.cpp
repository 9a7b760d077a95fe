#include "app/help.hpp"

#include "widgets/controls.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr float number_width = 3 * unit;
constexpr float rule_gap = unit / 2;

constexpr std::array desktop_keys{
    KeyHelp{"Ctrl+N", "New game; with Shift, bring back the last one"},
    KeyHelp{"Ctrl+C, Ctrl+V", "Copy the puzzle's code; open a copied code"},
    KeyHelp{"Ctrl+O", "Open a picture of your own; or drop one on the window"},
    KeyHelp{"Tab, arrows, Space", "Move between controls, adjust, press"},
    KeyHelp{"Ctrl+plus, Ctrl+minus", "Zoom in, or out; Ctrl+0 goes back to normal"},
    KeyHelp{"F1, F2, F11", "These rules and keys; the Workbench; full screen"},
};

/// These keys avoid the browser's own shortcuts.
constexpr std::array browser_keys{
    KeyHelp{"G", "Next game; with Shift, the one before"},
    KeyHelp{"N", "New game; with Shift, bring back the last one"},
    KeyHelp{"Ctrl+C, Ctrl+V", "Copy a link to the puzzle; open a copied link or picture"},
    KeyHelp{"O", "Open a picture of your own; or drop one on the page"},
    KeyHelp{"Tab, arrows, Space", "Move between controls, adjust, press"},
    KeyHelp{"?, F2", "These rules and keys; the Workbench"},
};

void draw_key(Ui& ui, const KeyHelp& key) {
    ImGui::TableNextColumn();
    wrapped_text(ui, key.keys, {ui.theme.text, TextSize::Small, Weight::Bold}, 0);
    ImGui::TableNextColumn();
    wrapped_text(ui, key.effect, {ui.theme.muted, TextSize::Small}, 0);
}

class HelpDialog final : public Dialog {
public:
    HelpDialog(std::string_view title, Help help, int game_count, bool is_introduction)
        : title_(title),
          help_(std::move(help)),
          game_count_(game_count),
          is_introduction_(is_introduction) {}

    ModalFrame frame() const override {
        return {.title = title_,
                .close_label = is_introduction_ ? "" : "Close",
                .closing_key = Key::F1};
    }
    bool allows_copying_code() const override { return true; }
    bool draw(Ui& ui) override {
        if (!help_.rules.front().empty()) {
            Rect rules =
                ui.reserve(rules_height(ui, ui.room().width, help_, TextSize::Body), 2 * unit);
            draw_rules(ui, rules, help_, TextSize::Body);
        }
        if (!is_introduction_ && !help_.rules.front().empty()) muted_text(ui, assistance_rule);
        if (is_introduction_)
            muted_text(ui, "The More button has these rules, the options and other ways to play.");
        if (ui.compact() && !help_.switch_label.empty())
            checkbox(ui, help_.switch_label, help_.switch_setting);
        if (!ui.touch && !is_introduction_) draw_keys(ui);
        return !(is_introduction_ && button(ui, "dismiss", "Got it", {}, Look::Main)) &&
               !ui.take(Key::Enter);
    }

private:
    void draw_keys(Ui& ui) const {
        const Columns columns{ui, "keys", {ui.compact() ? 13 * unit : 20 * unit, 0}, {0, 6}};
        for (const KeyHelp& key : help_.keys) draw_key(ui, key);
        if (!ui.scene.mirrored)
            draw_key(ui, {fmt::format("Ctrl+1 … Ctrl+{}", game_count_), "Switch game"});
        for (const KeyHelp& key : ui.scene.mirrored ? browser_keys : desktop_keys)
            draw_key(ui, key);
    }

    std::string_view title_;
    Help help_;
    int game_count_;
    bool is_introduction_;
};

}  // namespace

float rules_height(const Ui& ui, float width, const Help& help, TextSize size) {
    float height = 0;
    for (const std::string_view rule : help.rules) {
        height += ui.paint.paragraph_height(ui.adapt_to_touch(rule), width - number_width,
                                            {.size = size}) +
                  rule_gap;
    }
    return height;
}

void draw_rules(Ui& ui, Rect& column, const Help& help, TextSize size) {
    int number = 0;
    for (const std::string_view rule : help.rules) {
        const TextStyle style{ui.theme.text, size};
        Rect row = column.cut_top(
            ui.paint.paragraph_height(ui.adapt_to_touch(rule), column.width - number_width, style),
            rule_gap);
        ui.paint.paragraph(row.cut_left(number_width), std::to_string(++number),
                           {ui.theme.accent, size, Weight::Bold});
        ui.hide_from_mirror();
        ui.paint.paragraph(row, ui.adapt_to_touch(rule), style);
    }
}

std::unique_ptr<Dialog> make_help_dialog(std::string_view title, Help help, int game_count) {
    return std::make_unique<HelpDialog>(title, std::move(help), game_count, false);
}

std::unique_ptr<Dialog> make_introduction_dialog(std::string_view title, Help help) {
    return std::make_unique<HelpDialog>(title, std::move(help), 0, true);
}

}  // namespace parlour::ui
