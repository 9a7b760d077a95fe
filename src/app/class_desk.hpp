#pragma once

#include <string>
#include <vector>

#include "app/file_saver.hpp"
#include "classroom/jobs.hpp"

namespace parlour::ui {

/// Holds what the tabs of the Class page share: the status line, and the saving of files.
class ClassDesk {
public:
    explicit ClassDesk(const Services& services) : services_(services) {}

    const Services& services() const { return services_; }

    /// A `Tone::Good` message also goes to the message line of any game on screen.
    void show_status(Message message) {
        if (message.tone == Tone::Good) services_.request(Announce{message.text});
        status_ = std::move(message);
    }
    const Message& status() const { return status_; }

    void save(const std::string& title, std::string_view name, std::string bytes) {
        saver_.save(title, name, std::move(bytes));
    }

    void copy(const std::string& text, std::string message) {
        services_.host.set_clipboard(text);
        show_status({std::move(message), Tone::Good});
    }

    /// Printing a key is seeing the answers, so this asks first if that costs the player anything.
    void print(const classroom::MakeSheet& sheet, const std::string& title) {
        const std::vector<std::string> codes =
            sheet.answers ? codes_on(sheet) : std::vector<std::string>{};
        const auto go_ahead = [this, sheet, title, codes] {
            for (const std::string& code : codes) services_.log.see_key(code);
            make_page(sheet, title);
        };
        if (std::ranges::none_of(codes, [this](const auto& code) { return is_at_stake(code); }))
            return go_ahead();
        services_.confirm({"Print the answer?",
                           "The page has the answer to a puzzle that you are playing. You cannot "
                           "earn three stars on it after that, and a rated puzzle is lost.",
                           "Print with Key", "Play On"},
                          go_ahead);
    }

private:
    std::vector<std::string> codes_on(const classroom::MakeSheet& sheet) const {
        const Result<classroom::PuzzleSet> set = classroom::read_set(sheet.code, services_.games);
        if (!set) return {sheet.code};
        std::vector<std::string> codes(set->items.size());
        std::ranges::transform(set->items, codes.begin(), &classroom::SetItem::code);
        return codes;
    }

    bool is_at_stake(const std::string& code) const {
        const saves::GameLog& log = services_.log;
        return std::ranges::any_of(log.games_spoiled_by_key(code), [&](const GameRecord& game) {
            return (game.counts_once() || game.from<origin::Level>() || game.half_played()) &&
                   !log.answer_seen(game);
        });
    }

    void make_page(const classroom::MakeSheet& sheet, std::string_view title) {
        show_status({"Making the page…"});
        std::string name =
            classroom::file_name_for(title, sheet.answers ? "answers.html" : "sheet.html");
        printing_ = services_.jobs.start(sheet, [this, name = std::move(name)](std::string page) {
            show_status({});
            printer_.save("Save the page to print", name, std::move(page));
        });
    }

    std::function<void(Message)> status_callback() {
        return [this](Message message) {
            message.tone == Tone::Problem ? services_.request(Warn{message.text})
                                          : show_status(std::move(message));
        };
    }

    Services services_;
    Message status_;
    FileSaver saver_{services_, "Saved as", status_callback()};
    FileSaver printer_{services_, "To print it, open", status_callback()};
    platform::Job printing_;
};

}  // namespace parlour::ui
