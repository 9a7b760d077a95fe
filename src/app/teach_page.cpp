#include "app/teach_page.hpp"

#include "view/game_views.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

constexpr std::array shared_tools{
    Tool{Tool::Purpose::Teach, "Class", "Play a teacher's set, make one, or mark the hand-ins.",
         [](const Services& /*services*/) -> ShellRequest { return ShowClass{}; }},
    Tool{Tool::Purpose::Teach, "Check a program",
         "Paste what it printed, and see if that is right.",
         [](const Services& /*services*/) -> ShellRequest { return ShowClass{ClassTab::Check}; }},
    Tool{Tool::Purpose::Teach, "Codes and seeds", "Open a code, or give everyone the same puzzle.",
         [](const Services& /*services*/) -> ShellRequest { return ShowCodes{}; }}};

class TeachPage final : public Page {
public:
    using Page::Page;

    std::string title() const override { return "Teach and make"; }
    std::string address() const override { return "teach"; }

    void draw(Ui& ui) override {
        draw_tools(ui, "Make", Tool::Purpose::Make);
        draw_tools(ui, "Teach", Tool::Purpose::Teach);
        draw_tools(ui, "Step Through", Tool::Purpose::StepThrough);
    }

private:
    void draw_tools(Ui& ui, const char* name, Tool::Purpose purpose) const {
        heading(ui, name);
        const Grid grid{ui, name, narrowest_row, 2};
        const auto draw_all = [&](std::span<const Tool> tools,
                                  const std::function<void(Rect)>& draw_picture) {
            for (const Tool& tool : tools) {
                if (tool.purpose != purpose) continue;
                grid.next();
                if (list_row(ui, tool.title,
                             {fmt::format("Go to {}", tool.title), std::string{tool.title},
                              std::string{tool.line}, draw_picture}))
                    services().request(tool.open(services()));
            }
        };
        draw_all(shared_tools, [&](Rect room) {
            art::draw_icon(ui.paint, room.inset(unit), art::Icon::Checklist, ui.theme.muted);
        });
        for (const GameModule& game : services().games)
            draw_all(game.views->tools,
                     [&](Rect room) { game.views->draw_emblem(ui.paint, room); });
    }
};

}  // namespace

std::unique_ptr<Page> make_teach_page(const Services& services) {
    return std::make_unique<TeachPage>(services);
}

}  // namespace parlour::ui
