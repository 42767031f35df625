#pragma once

#include <memory>
#include <unordered_map>
#include <utility>

namespace bakestone::gl {

/// Keeps what is made from a `SharedHandle` for as long as any copy of the handle lives.
template <class Value>
class HandleCache {
public:
    /// Calls `make` on first sight. The reference lasts until a `sweep` finds the handle gone.
    template <class Handle, class Make>
    Value& get(const Handle& handle, Make make) {
        auto found = entries_.find(handle.identity());
        if (found == entries_.end() || found->second.owner.expired()) {
            entries_.erase(handle.identity());
            found = entries_.emplace(handle.identity(), Entry{handle.watch(), make()}).first;
        }
        return found->second.value;
    }

    /// The next `get` makes it again.
    template <class Handle>
    void forget(const Handle& handle) {
        entries_.erase(handle.identity());
    }

    void sweep() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.owner.expired(); });
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& entry : entries_) {
            visit(entry.second.value);
        }
    }

private:
    struct Entry {
        std::weak_ptr<const void> owner;
        Value value;
    };

    std::unordered_map<const void*, Entry> entries_;
};

} // namespace bakestone::gl
