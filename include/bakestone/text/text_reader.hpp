#pragma once

#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/core/styled_text.hpp>
#include <bakestone/data/nbt.hpp>
#include <bakestone/text/language.hpp>

#include <string_view>

namespace bakestone {

/// A text component as NBT holds it from 1.21.5: a string, which is literal, a list or a compound. An absent
/// tag is empty text. The result is valid UTF-8. Fails on what is no component, and past `Limits::textBytes`
/// or `Limits::textDepth`; a failure names no file.
[[nodiscard]] Result<StyledText> readText(const NbtTag& component, const Language& language = {},
                                          const Limits& limits = {});

/// The same from JSON, in UTF-8 or Java's form of it. What is not JSON is taken as plain text, as old signs
/// have it, and "null" is empty.
[[nodiscard]] Result<StyledText> readJsonText(std::string_view json, const Language& language = {},
                                              const Limits& limits = {});

} // namespace bakestone
