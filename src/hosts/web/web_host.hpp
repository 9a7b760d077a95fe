#pragma once

#include "hosts/web/values.hpp"
#include "platform/host.hpp"

namespace parlour::web {

/// Implements the host by calling the page's `browser` object, which is in page/main.js.
class WebHost final : public platform::Host {
public:
    explicit WebHost(Value browser) : browser_(std::move(browser)) {}

    void add(platform::Event event) { events_.push_back(std::move(event)); }
    bool has_events() const { return !events_.empty(); }
    void paste(std::string text);
    /// Answers a `ChooseFile` job. `file` is empty if the dialog was cancelled.
    void reply_with_file(platform::JobId id, const std::string& file);

    platform::Display display() const override;
    void set_full_screen(bool /*full_screen*/) override {}  // The browser has its own full screen.
    std::vector<platform::Event> take_events() override { return std::exchange(events_, {}); }

    std::string clipboard() override { return pasted_; }
    void ask_to_paste() override { browser_.call<void>("askToPaste"); }
    void set_clipboard(const std::string& text) override { browser_.call<void>("copy", text); }
    bool can_share() const override { return browser_.call<bool>("canShare"); }
    void share(const std::string& text) override { browser_.call<void>("share", text); }

    bool in_browser() const override { return true; }
    platform::Keeping keeping() const override {
        return static_cast<platform::Keeping>(browser_.call<int>("keeping"));
    }
    bool is_apart_from_browser() const override { return browser_.call<bool>("isHomeScreenApp"); }
    std::string link_to(std::string_view address) const override;

    double seconds() const override { return browser_.call<double>("seconds"); }
    Time time() const override { return time_now(); }
    Date today() const override;
    double seconds_left_today() const override { return browser_.call<double>("secondsLeftToday"); }
    void play_sound(std::vector<float> samples) override;
    std::uint64_t random_seed() override;

    void start_job(platform::JobRequest request) override;
    void cancel_job(platform::JobId id) override;

    bool can_choose_files() const override { return true; }
    std::string resolve_path(std::string_view typed) const override { return std::string{typed}; }

private:
    template <class Request>
    void answer(platform::JobId id, const typename Request::Reply& reply);

    Value browser_;
    std::vector<platform::Event> events_;
    std::string pasted_;
};

}  // namespace parlour::web
