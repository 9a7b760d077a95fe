#pragma once

namespace parlour::ui {

/// A layer is anything on the shell's stack: a screen, a dialog or the Workbench.
class Layer {
public:
    virtual ~Layer() = default;
};

}  // namespace parlour::ui
