#pragma once

#include <bakestone/gl/headless_context.hpp>

#include <vector>

namespace bakestone {

/// A place that may give a context, such as an EGL display. Each value of `BAKESTONE_CONTEXT` defines its two
/// functions.
struct ContextSource {
    /// In the order in which they are tried.
    enum class Kind : std::uint8_t {
        Gpu,
        Default,  ///< The system's choice, which may be one of the others over again.
        Software, ///< Known to be so without being started.
    };

    Kind kind = Kind::Default;
    void* handle = nullptr;

    /// Starts no driver.
    [[nodiscard]] static std::vector<ContextSource> all();
    /// The context is current.
    [[nodiscard]] Result<HeadlessContext> open(bool es) const;

private:
    /// For a context that has just been made current.
    [[nodiscard]] static Result<HeadlessContext> adopt(void* display, std::shared_ptr<void> context);
};

} // namespace bakestone
