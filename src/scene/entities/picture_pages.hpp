#pragma once

#include "core/memory_budget.hpp"

#include <bakestone/core/material.hpp>
#include <bakestone/core/result.hpp>

#include <functional>
#include <map>
#include <set>
#include <string>

namespace bakestone {

/// Where a picture lies on its page.
struct PagedPicture {
    Texture page;
    glm::vec4 uv{0.0F}; ///< Left, top, right, bottom.

    /// The texture coordinates of a point of the picture, which runs from 0 to 1.
    [[nodiscard]] glm::vec2 at(const glm::vec2& point) const {
        return {uv.x + (uv.z - uv.x) * point.x, uv.y + (uv.w - uv.y) * point.y};
    }
};

/// Gathers loose pictures on a few textures, so that they share draw calls. A texture cannot change, so the
/// page that is made for one picture is filled up with others that are known to be coming.
class PicturePages {
public:
    using Loader = std::function<Result<Image>(const std::string& name)>;

    PicturePages(Loader load, MemoryBudget budget) : load_(std::move(load)), budget_(std::move(budget)) {}

    /// Loads nothing.
    void expect(const std::string& name);
    /// Each name is loaded once. It fails as the loader did, or past the budget.
    [[nodiscard]] const Result<PagedPicture>& find(const std::string& name);

private:
    struct Placed {
        std::string name;
        Image image;
        glm::ivec2 corner{0};
    };

    void fillPage(const std::string& first);
    void finishPage(const std::vector<Placed>& pictures, const glm::ivec2& size);

    Loader load_;
    MemoryBudget budget_;
    MemoryCharge charge_;
    std::set<std::string> expected_;
    std::map<std::string, Result<PagedPicture>> found_;
};

} // namespace bakestone
