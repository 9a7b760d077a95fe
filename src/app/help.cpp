#include "app/help.hpp"

#include "widgets/controls.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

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
    HelpDialog(std::string_view title, Help help, int game_count)
        : title_(title), help_(std::move(help)), game_count_(game_count) {}

    ModalFrame frame() const override { return {.title = title_, .closing_key = Key::F1}; }
    bool allows_copying_code() const override { return true; }

    bool draw(Ui& ui) override {
        if (!help_.rules.front().empty()) {
            for (const std::string_view rule : help_.rules) wrapped_text(ui, rule, {ui.theme.text});
            muted_text(ui, stars_rule);
        }
        if (!ui.touch) draw_keys(ui);
        return !ui.take(Key::Enter);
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
};

}  // namespace

std::unique_ptr<Dialog> make_help_dialog(std::string_view title, Help help, int game_count) {
    return std::make_unique<HelpDialog>(title, std::move(help), game_count);
}

}  // namespace parlour::ui
