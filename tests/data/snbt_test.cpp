#include "core/text.hpp"
#include "support/property.hpp"

#include <bakestone/data/nbt.hpp>

#include <fmt/format.h>

namespace bakestone::test {
namespace {

using namespace std::string_literals;
using SnbtCases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// In the plainest spelling, or the fault.
std::string respelt(std::string_view text, const Limits& limits = {}) {
    const Result<Nbt> value = Nbt::fromSnbt(text, limits);
    return value ? value->toSnbt() : value.error().message;
}

void checkRespelt(SnbtCases cases) {
    for (const auto& [text, expected] : cases) {
        INFO(text);
        CHECK(respelt(text) == expected);
    }
}

std::string encodingOf(std::string_view text) {
    return std::string(asText(Nbt::fromSnbt(text).value().encoded()));
}

struct SpeltValue {
    std::string loose;
    std::string plain;
};

SpeltValue anySnbt(int depth) {
    const auto space = [] { return std::string(static_cast<std::size_t>(anyInt(0, 1)), ' '); };
    const int number = anyInt(0, 127);
    switch (const int form = anyInt(0, depth > 0 ? 8 : 4)) {
    case 0: return {fmt::format("0x{:X}uB", number), fmt::format("{}b", number)};
    case 1: return {fmt::format("-0b{:b}s", number + 1), fmt::format("-{}s", number + 1)};
    case 2: return {fmt::format("+1_{:03}.5", number), fmt::format("{}.5d", 1000 + number)};
    case 3: return {fmt::format("'{}\\s\"'", number), fmt::format(R"("{} \"")", number)};
    case 4: return {fmt::format("[L; {}, ]", number), fmt::format("[L;{}L]", number)};
    default:
        const bool list = form < 7;
        SpeltValue whole{list ? "[" : "{", list ? "[" : "{"};
        for (int i = 0, count = anyInt(0, 3); i < count; ++i) {
            const std::string key = list ? "" : i == 0 ? "\"\":" : fmt::format("k{}:", i);
            if (!list && anyInt(0, 2) == 0) {
                whole.loose += key + anySnbt(depth - 1).loose + ",";
            }
            const SpeltValue child = anySnbt(depth - 1);
            whole.loose +=
                space() + key + child.loose + space() + (i + 1 < count || anyInt(0, 1) == 0 ? "," : "");
            whole.plain += (i > 0 ? "," : "") + key + child.plain;
        }
        whole.loose += list ? ']' : '}';
        whole.plain += list ? ']' : '}';
        return whole;
    }
}

} // namespace

TEST_CASE("SNBT's numbers take every spelling") {
    checkRespelt({{"14", "14"},
                  {"+14i", "14"},
                  {"-128B", "-128b"},
                  {"0b", "0b"},
                  {"300s", "300s"},
                  {"-9223372036854775808l", "-9223372036854775808L"},
                  {"TRUE", "1b"},
                  {"false", "0b"},
                  {"1.", "1d"},
                  {".5", "0.5d"},
                  {"2D", "2d"},
                  {"-1.5e2F", "-150f"},
                  {"1e+3", "1000d"},
                  {"25e-2f", "0.25f"},
                  {"1_000_000", "1000000"},
                  {"1_0.2_5", "10.25d"},
                  {"0xbad", "2989"},
                  {"0xFFFFFFFF", "-1"},
                  {"0x11b", "283"},
                  {"0x11ub", "17b"},
                  {"240ub", "-16b"},
                  {"-16sb", "-16b"},
                  {"15ss", "15s"},
                  {"0b101", "5"},
                  {"0b1b", "1b"},
                  {"bool(5)", "1b"},
                  {"bool( -0.0 )", "0b"},
                  {"bool(bool(256s))", "1b"}});
}

TEST_CASE("A bare word that is no number is a string") {
    for (const char* word :
         {"stone", "jeb_", "128b", "2147483648", "007", "1.2.3", "1_", "-1ub", "1e", ".", "bool"}) {
        CHECK(respelt(word) == '"' + std::string(word) + '"');
    }
}

TEST_CASE("SNBT's strings take both quotes and every escape") {
    const auto textOf = [](std::string_view text) { return std::string(Nbt::fromSnbt(text).value().text()); };
    CHECK(textOf(R"('{"text":"it\'s"}')") == R"({"text":"it's"})");
    CHECK(textOf(R"("\\\"\b\s\t\n\f\r")") == "\\\"\b \t\n\f\r");
    CHECK(textOf(R"("\x41\xe9\u20AC")") == "A\xC3\xA9\xE2\x82\xAC");
    CHECK(textOf(R"("\U0001F600\ud83d\ude00")") == "\xF0\x9F\x98\x80\xF0\x9F\x98\x80");
    CHECK(textOf("'14'") == "14");
    CHECK(respelt(R"({'a b':"\n"})") == R"({"a b":"\x0a"})");
}

TEST_CASE("SNBT's lists, arrays and compounds") {
    checkRespelt(
        {{" { a : [ 1 , 2 , ] ,\n b:{}, } ", "{a:[1,2],b:{}}"},
         {"{a:1,b:2,a:[x]}", R"({b:2,a:["x"]})"},
         {"[B;1b,true,-3]", "[B;1b,1b,-3b]"},
         {"[ I ; -1b, 2s, 3,]", "[I;-1,2,3]"},
         {"[L;]", "[L;]"},
         {"[L;4000000000]", "[L;4000000000L]"},
         {"[B,I]", R"(["B","I"])"},
         {"[1,a,{b:2},[]]", R"([1,"a",{b:2},[]])"},
         {R"([{"":1}])", R"([{"":1}])"},
         {"uuid(f81d4fae-7dec-11d0-a765-00a0c91e6bf6)", "[I;-132296786,2112623056,-1486552928,-920753162]"}});
}

TEST_CASE("SNBT is encoded as the game would save it") {
    CHECK(encodingOf("{a:[1s,2s]}") == "\x09\0\1a\2\0\0\0\2\0\1\0\2\0"s);
    CHECK(encodingOf("[1b,{}]") == "\x0a\0\0\0\2\1\0\0\1\0\0"s);
    CHECK(encodingOf("1f") == "\x3f\x80\0\0"s);
}

TEST_CASE("A fault in SNBT is named by its column") {
    checkRespelt({
        {"", "bad SNBT at column 1: expected a value, but the text ends"},
        {"{Color:14", R"(bad SNBT at column 10: expected "," or "}", but the text ends)"},
        {"{Color=14}", R"(bad SNBT at column 7: expected ":" after a key, not "=")"},
        {"{id:a:b}",
         R"(bad SNBT at column 6: expected "," or "}", not ":"; text with a colon in it needs quotes)"},
        {"['\xC3\xA9',,]", R"(bad SNBT at column 6: expected a value, not ",")"},
        {"{a:1,\n b:'x}", "bad SNBT at line 2, column 4: this quote is never closed"},
        {"{} x", R"(bad SNBT at column 4: expected the end, not "x")"},
        {"[B;1,300]", "bad SNBT at column 6: an array of type B holds integers of 8 bits"},
        {"[I;1L]", "bad SNBT at column 4: an array of type I holds integers of 32 bits"},
        {"[F;1]", R"(bad SNBT at column 2: expected B, I or L for the type of an array, not "F")"},
        {R"('a\q')", R"(bad SNBT at column 3: this is no escape; a backslash is written \\)"},
        {R"('\u12')", R"(bad SNBT at column 2: \u needs a character's number in 4 hexadecimal digits)"},
        {"bool(a)", "bad SNBT at column 6: bool() takes a number, true or false"},
        {"uuid(1-2)",
         "bad SNBT at column 6: a UUID is five groups of hexadecimal digits, with hyphens between them"},
    });
}

TEST_CASE("SNBT keeps to the limits") {
    CHECK(contains(respelt(std::string(100'000, '[')), "column 513: its depth is 513"));
    CHECK(contains(respelt("bool(bool(bool(1)))", {.nbtDepth = 2}), "Limits::nbtDepth"));
    CHECK(respelt("[1,2]", {.nbtTags = 3}) == "[1,2]");
    CHECK(contains(respelt("[1,2,3]", {.nbtTags = 3}), "Limits::nbtTags"));
    CHECK(contains(respelt("[1,2,3]", {.fileBytes = 6}), "Limits::fileBytes"));
    CHECK(contains(respelt("[L;1,2,3,4]", {.fileBytes = 16}), "Limits::fileBytes"));
    CHECK(contains(respelt(std::string(65536, 'a')), "a string has 65536 bytes"));
}

TEST_CASE("SNBT is read from the middle of a text") {
    const std::string_view text = "cap[dye= 255,trim={a:b},name=x ,bad={]";
    for (const auto& [start, end, value] :
         {std::tuple(8U, 12U, "255"), std::tuple(18U, 23U, R"({a:"b"})"), std::tuple(29U, 30U, R"("x")")}) {
        std::size_t position = start;
        CHECK(Nbt::fromSnbtAt(text, position).value().toSnbt() == value);
        CHECK(position == end);
    }
    std::size_t position = 36;
    CHECK(contains(Nbt::fromSnbtAt(text, position).error().message, "column 38"));
    CHECK(position == 36);
}

TEST_CASE("Lookups in an Nbt chain, and a copy of a part outlives the whole") {
    Nbt part;
    CHECK_FALSE(part["a"][0]);
    {
        const Nbt whole = Nbt::fromSnbt("{a:{list:[1.5f,x,{n:5000000000L}],ints:[I;7,8,9]}}").value();
        part = Nbt(whole["a"]);
    }
    CHECK(part["list"][0].number() == 1.5);
    CHECK(part["list"][1].text() == "x");
    CHECK(part["list"][2]["n"].longInteger() == 5'000'000'000);
    CHECK_FALSE(part["list"][2]["n"].integer());
    CHECK_FALSE(part["list"][3]);
    CHECK(part["ints"][2].integer() == 9);
    CHECK(part["ints"].triple() == glm::ivec3(7, 8, 9));
    CHECK_FALSE(part[0]);
    CHECK_FALSE(Nbt(part["none"]));
}

TEST_CASE("An Nbt is made from a file's bytes") {
    const std::string file = "\x0a\0\0\1\0\1a\7\0"s;
    CHECK(Nbt::fromBytes(asBytes(file)).value().toSnbt() == "{a:7b}");
    // The same as one stored block of zlib.
    const std::string packed = "\x78\x01\x01\x09\0\xf6\xff"s + file + "\x01\x9e\0\x75"s;
    CHECK(Nbt::fromBytes(asBytes(packed)).value().toSnbt() == "{a:7b}");
    CHECK(contains(Nbt::fromBytes(asBytes(file).first(7)).error().message, "cut short"));
    CHECK_FALSE(Nbt::fromBytes({}));
}

TEST_CASE("Any tree, however it is spelt, becomes sound NBT with the same values") {
    checkProperty([] {
        const SpeltValue value = anySnbt(3);
        const std::string file = "\x0a\0\0"s + encodingOf("{v:" + value.loose + "}");
        RC_ASSERT(Nbt::fromBytes(asBytes(file)).value()["v"].toSnbt() == value.plain);
    });
}

} // namespace bakestone::test
