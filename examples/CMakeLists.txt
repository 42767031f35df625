bakestone_find_package(glfw3 libglfw3-dev)
