#pragma once

#include "bench.hpp"

namespace bakestone::bench {

/// Markdown, with its columns lined up: a line for each row, and one more for each further rival.
[[nodiscard]] std::string toTable(const std::vector<Row>& rows);

/// An array with an object for each row.
[[nodiscard]] std::string toJson(const std::vector<Row>& rows);
[[nodiscard]] std::vector<Row> parseRows(const std::string& json);

/// From a driver's JSON object of numbers.
[[nodiscard]] PeerFigures parsePeerFigures(const std::string& json);

} // namespace bakestone::bench
