#include <bakestone/core/diagnostic.hpp>

#include "core/text.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_set>

namespace bakestone {

std::string Diagnostic::toString() const {
    std::string text = file;
    if (!file.empty()) {
        text += line > 0 ? ':' + std::to_string(line) + ": " : ": ";
    }
    text += severity == Severity::Error ? "error: " : "warning: ";
    return printable(text + message);
}

struct Diagnostics::Impl {
    std::mutex mutex;
    std::vector<Diagnostic> found;
    std::unordered_set<std::string> seen;
};

Diagnostics::Diagnostics() : impl_(std::make_unique<Impl>()) {}
Diagnostics::Diagnostics(Diagnostics&&) noexcept = default;
Diagnostics& Diagnostics::operator=(Diagnostics&&) noexcept = default;
Diagnostics::~Diagnostics() = default;

void Diagnostics::add(Diagnostic diagnostic) {
    std::string key = diagnostic.toString();
    const std::scoped_lock lock(impl_->mutex);
    if (impl_->seen.insert(std::move(key)).second) {
        impl_->found.push_back(std::move(diagnostic));
    }
}

void Diagnostics::warn(std::string file, std::string message) {
    add({.severity = Severity::Warning, .file = std::move(file), .message = std::move(message)});
}

void Diagnostics::error(std::string file, std::string message) {
    add({.severity = Severity::Error, .file = std::move(file), .message = std::move(message)});
}

std::vector<Diagnostic> Diagnostics::list() const {
    const std::scoped_lock lock(impl_->mutex);
    return impl_->found;
}

std::size_t Diagnostics::size() const {
    const std::scoped_lock lock(impl_->mutex);
    return impl_->found.size();
}

bool Diagnostics::hasErrors() const {
    const std::scoped_lock lock(impl_->mutex);
    return std::any_of(impl_->found.begin(), impl_->found.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; });
}

} // namespace bakestone
