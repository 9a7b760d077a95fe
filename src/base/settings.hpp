#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/numbers.hpp"

namespace parlour {

/// A setting is a bool, an enumeration or a whole number that is kept between runs.
template <class T>
struct Setting {
    std::string_view key;  ///< The key is stored, so it must never change.
    T default_value{};
    Range range{0, 1};
};

using SettingValues = std::map<std::string, std::string, std::less<>>;

/// Holds the player's choices. Each change goes to `on_change` at once and on its own, so that two
/// windows do not overwrite each other's settings.
class Settings {
public:
    explicit Settings(SettingValues values, std::function<void(SettingValues)> on_change = {})
        : values_(std::move(values)), on_change_(std::move(on_change)) {}

    /// Returns an empty string if the key was never set.
    std::string_view text(std::string_view key) const {
        const auto found = values_.find(key);
        return found == values_.end() ? std::string_view{} : found->second;
    }
    void set_text(std::string_view key, std::string_view value) {
        if (text(key) == value) return;
        values_[std::string{key}] = value;
        on_change_({{std::string{key}, std::string{value}}});
    }

    /// Returns the settings whose keys start with the prefix, and whose values are not empty.
    SettingValues with_prefix(std::string_view prefix) const {
        SettingValues found;
        for (const auto& [key, value] : values_) {
            if (key.starts_with(prefix) && !value.empty()) found[key] = value;
        }
        return found;
    }
    /// Changes several settings at once.
    void set_texts(const SettingValues& changed) {
        for (const auto& [key, value] : changed) values_[key] = value;
        on_change_(changed);
    }

    void clear_prefix(std::string_view prefix) {
        SettingValues emptied = with_prefix(prefix);
        for (auto& [key, value] : emptied) value.clear();
        set_texts(emptied);
    }
    /// Replaces every value, without calling `on_change`.
    void load(SettingValues values) { values_ = std::move(values); }

    template <class T>
    T operator[](const Setting<T>& setting) const {
        if (text(setting.key).empty()) return setting.default_value;
        const auto number = parse_whole(text(setting.key), "", setting.range);
        return number ? static_cast<T>(*number) : setting.default_value;
    }
    template <class T>
    void set(const Setting<T>& setting, T value) {
        if (value != (*this)[setting])
            set_text(setting.key, std::to_string(static_cast<int>(value)));
    }

private:
    SettingValues values_;
    std::function<void(SettingValues)> on_change_;
};

}  // namespace parlour
