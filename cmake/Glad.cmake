find_program(BAKESTONE_GLAD glad)
set(BAKESTONE_GLAD_MISSING "")
if(NOT BAKESTONE_GLAD)
    set(BAKESTONE_GLAD_MISSING "bakestone::gl needs glad 2. On Debian: apt install python3-glad\n")
endif()
set(BAKESTONE_GLAD_DIR ${PROJECT_BINARY_DIR}/generated/glad)

# A static library shares its symbols with the host, who may have a glad of their own. So ours keeps its
# functions in a struct (--mx), and the few names left over are changed.
set(BAKESTONE_GLAD_RENAMES
    gladLoadGLContext=bakestoneLoadGLContext
    gladLoadGLContextUserPtr=bakestoneLoadGLContextUserPtr
    gladLoadGLES2Context=bakestoneLoadGLES2Context
    gladLoadGLES2ContextUserPtr=bakestoneLoadGLES2ContextUserPtr
    GladGLContext=BakestoneGLContext)

# Generates one loader for OpenGL and OpenGL ES, and compiles it into `target`. What is past ES 3.0 and
# OpenGL 3.3 is used only where the driver has it.
function(bakestone_add_glad target)
    string(JOIN "," extensions
        GL_ARB_clip_control GL_ARB_draw_buffers_blend GL_EXT_clip_control GL_EXT_clip_cull_distance
        GL_EXT_depth_clamp GL_EXT_draw_buffers_indexed GL_EXT_multi_draw_arrays GL_EXT_sRGB_write_control
        GL_KHR_debug GL_OES_draw_buffers_indexed)
    add_custom_command(OUTPUT ${BAKESTONE_GLAD_DIR}/src/gl.c ${BAKESTONE_GLAD_DIR}/include/glad/gl.h
        COMMAND ${BAKESTONE_GLAD} --quiet --reproducible --merge --api gl:core=3.3,gles2=3.2
                --extensions ${extensions} --out-path ${BAKESTONE_GLAD_DIR} c --mx
        COMMENT "Generating the OpenGL loader"
        VERBATIM)
    target_sources(${target} PRIVATE ${BAKESTONE_GLAD_DIR}/src/gl.c ${BAKESTONE_GLAD_DIR}/include/glad/gl.h)
    bakestone_use_glad(${target})
endfunction()

# Lets one of our own targets include that loader.
function(bakestone_use_glad target)
    target_include_directories(${target} SYSTEM PRIVATE ${BAKESTONE_GLAD_DIR}/include)
    target_compile_definitions(${target} PRIVATE ${BAKESTONE_GLAD_RENAMES})
endfunction()
