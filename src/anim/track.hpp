#pragma once

#include <bakestone/anim/clip_definition.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace bakestone {

/// The keys of one channel, baked into one piece for each gap between them and one beyond each end.
class Track {
public:
    /// `keys` must be sorted, not empty, and outlive the track.
    Track(std::span<const Keyframe> keys, bool loops);

    /// `self()` gives the value of `this`, and `state` may be null when `isScripted` is false.
    template <class Self>
    [[nodiscard]] glm::vec4 sample(float time, MolangState* state, Self self) const {
        const std::size_t index = keysUpTo(time);
        const Piece& piece = pieces_[index];
        const float progress = (time - piece.start) * piece.perSecond;
        if (piece.plain) [[likely]] {
            return piece.cubic.at(progress);
        }
        return shaped(index, progress, piece.scripted ? cubicOf(index, state, self()) : piece.cubic);
    }

    [[nodiscard]] bool isScripted() const;

private:
    static constexpr std::size_t kFewKeys = 8;

    /// From the constant term up.
    struct Cubic {
        std::array<glm::vec4, 4> terms;

        [[nodiscard]] glm::vec4 at(glm::vec4 t) const {
            return (terms[0] + terms[1] * t) + (terms[2] + terms[3] * t) * (t * t);
        }
        [[nodiscard]] glm::vec4 at(float t) const { return at(glm::vec4(t)); }
    };

    struct Piece {
        Cubic cubic; ///< Of the value; unused when it is scripted.
        float start = 0.0F;
        float perSecond = 0.0F;
        bool scripted = false;
        bool plain = true; ///< The value is just `cubic` at the progress.
    };

    /// A search that never branches on the data, as a crowd's clocks all differ. It halves the keys until few
    /// are left, and counts those, which takes no step that must wait for another.
    [[nodiscard]] std::size_t keysUpTo(float time) const {
        std::size_t first = 0;
        std::size_t count = keys_.size();
        for (; count > kFewKeys; count -= count / 2) {
            first += times_[first + count / 2] <= time ? count / 2 : 0;
        }
        unsigned reached = 0;
#pragma GCC unroll 2 // Unrolled further, it is no longer vectorised.
        for (const float key : std::span(times_).subspan(first).first<kFewKeys>()) {
            reached += key <= time ? 1 : 0;
        }
        return first + reached;
    }

    /// The values that a piece runs through: its neighbour before, its two ends and its neighbour after.
    [[nodiscard]] std::array<const KeyValue*, 4> valuesOf(std::size_t index) const;
    [[nodiscard]] Cubic cubicOf(std::size_t index, MolangState* state, glm::vec4 self) const;
    [[nodiscard]] glm::vec4 shaped(std::size_t index, float progress, const Cubic& cubic) const;

    std::vector<float> times_; ///< Of the keys, and then `kFewKeys` NaNs, which no time reaches.
    std::vector<Piece> pieces_;
    std::span<const Keyframe> keys_;
    bool loops_;
};

} // namespace bakestone
