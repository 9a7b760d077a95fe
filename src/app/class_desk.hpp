#pragma once

#include <string>
#include <vector>

#include "app/file_saver.hpp"
#include "classroom/jobs.hpp"
#include "view/screen.hpp"

namespace parlour::ui {

/// Holds what the tabs of the Class page share: the status line, and the saving of files.
class ClassDesk {
public:
    ClassDesk(const Services& services, Screen& page) : services_(services), page_(page) {}

    const Services& services() const { return services_; }

    /// A `Tone::Good` message also goes to the message line of whatever is on screen.
    void show_status(Message message) {
        if (message.tone == Tone::Good) services_.request(Announce{message.text});
        page_.notify(std::move(message.text), message.tone);
    }

    void save(const std::string& title, std::string_view name, std::string bytes) {
        saver_.save(title, name, std::move(bytes));
    }

    void copy(const std::string& text, std::string message) {
        services_.host.set_clipboard(text);
        show_status({std::move(message), Tone::Good});
    }

    SettingValues memos() const { return services_.settings.with_prefix(memo_prefix); }
    /// Keeps a long job's memos, and shows its news. Returns true once it has its result.
    bool follow(const auto& reply) {
        for (const auto& [name, memo] : reply.memos) services_.settings.set_text(name, memo);
        show_status({reply.news});
        return reply.result.has_value();
    }

    /// Printing a key is seeing the answers, so this asks first if that costs the player anything.
    void print(const classroom::MakeSheet& sheet, const std::string& title);

private:
    void make_page(classroom::MakeSheet sheet, std::string_view title,
                   std::function<void()> on_saved);
    std::function<void(Message)> status_callback() {
        return [this](Message message) {
            message.tone == Tone::Problem ? services_.request(Warn{message.text})
                                          : show_status(std::move(message));
        };
    }

    Services services_;
    Screen& page_;
    FileSaver saver_{services_, "Saved as", status_callback()};
    FileSaver printer_{services_, "To print it, open", status_callback()};
    platform::Job printing_;
};

}  // namespace parlour::ui
