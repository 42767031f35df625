#include "cli/command.hpp"
#include "support/test.hpp"

namespace bakestone::test {

TEST_CASE("No name in a pack makes icons write outside its folder") {
    const std::string state = R"({"variants": {"": {"model": "block/stone"}}})";
    Command command;
    command.folder.writeZip("a.zip", {{"assets/t/blockstates/good.json", state},
                                      {"assets/t/blockstates/../../../../up.json", state},
                                      {R"(assets/t/blockstates/..\..\..\back.json)", state},
                                      {"assets/t/blockstates//rooted.json", state},
                                      {"assets/../blockstates/parent.json", state},
                                      {"assets/t/blockstates/...json", state}});
    REQUIRE(command.run("icons --pack a.zip --only block --namespace t --size 8 -o a/b/c/icons") == 0);
    std::vector<std::string> written;
    for (const auto& file : std::filesystem::recursive_directory_iterator(command.folder.path())) {
        if (file.path().extension() == ".png") {
            written.push_back(file.path().lexically_relative(command.folder.path()).generic_string());
        }
    }
    std::ranges::sort(written);
    CHECK(written ==
          std::vector<std::string>{"a/b/c/icons/t/block/good.png", "a/b/c/icons/t/block/rooted.png"});
}

TEST_CASE("Names from files stay text in JSON, in glTF and on the terminal") {
    const std::string name = "a\"}\\\n\x1b[2J";
    const std::string spelt = R"(a\"}\\\n\u001b[2J)";
    Command command;
    command.folder.write("a.geo.json", R"({"geometry.a": {"bones": [{"name": ")" + spelt +
                                           R"(", "parent": "no)" + spelt +
                                           R"(", "cubes": [{"size": [1, 1, 1]}]}]}})");
    REQUIRE(command.run("dump a.geo.json") == 0);
    CHECK(command.jsonLines().at(0)["parts"][name].isArray());
    CHECK(contains(command.err, R"(noa"}\\x0a\x1b[2J)"));

    REQUIRE(command.run("export a.geo.json -o a.glb") == 0);
    CHECK(contains(readText(command.folder.path() / "a.glb"), "\"name\":\"" + spelt + '"'));

    command.folder.writeZip("a.zip", {{"assets/t/models/" + name + "\x9B.json", "{}"},
                                      {"assets/t/models/b.json", R"({"parent": ")" + spelt + "\"}"}});
    CHECK(command.run("check a.zip --json") == 1);
    CHECK(command.jsonLines().size() >= 2);
    CHECK(command.run("check a.zip") == 1);
    CHECK((command.out + command.err).find_first_of("\x1b\x9B") == std::string::npos);
}

} // namespace bakestone::test
