#include <bakestone/stage/subject.hpp>

#include <bakestone/io/glb_writer.hpp>

namespace bakestone {

Result<std::string> Subject::dump(double /*seconds*/) {
    return fail(name(), "it has nothing to dump, but it can be rendered and exported");
}

Result<std::vector<std::byte>> Subject::toGlb(double seconds) {
    GlbWriter glb;
    DrawList list;
    render(list, seconds);
    glb.add(list);
    return glb.encode();
}

} // namespace bakestone
