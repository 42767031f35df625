#include <bakestone/scene/scenery.hpp>
