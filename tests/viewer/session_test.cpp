#include "core/text.hpp"
#include "support/files.hpp"
#include "support/test.hpp"
#include "viewer/logic/session.hpp"

#include <bakestone/terrain/terrain.hpp>

#include <thread>

using namespace bakestone;
using test::contains;
using viewer::Session;

namespace {

constexpr const char* kLampFile = "assets/t/blockstates/lamp.json";

test::Files lampPack(const std::string& model) {
    return {{"pack.mcmeta", R"({"pack": {"pack_format": 46, "description": ""}})"},
            {"assets/t/models/block/slab.json", R"({"textures": {"a": "t:block/a"}, "elements": [
                {"from": [0, 0, 0], "to": [16, 8, 16], "faces": {"up": {"texture": "#a"}}}]})"},
            {"assets/t/models/block/cube.json",
             R"({"parent": "block/cube_all", "textures": {"all": "t:block/a"}})"},
            {"assets/t/textures/block/a.png", test::pictureFile(Image(16, 16, kWhite))},
            {kLampFile, R"({"variants": {"": {"model": "t:block/)" + model + R"("}}})"}};
}

cli::Options viewing(std::string subject, const std::vector<std::filesystem::path>& packs = {}) {
    cli::Options options{.subject = std::move(subject), .packFiles = packs};
    options.stage.packs.assign(packs.begin(), packs.end());
    return options;
}

std::size_t quadsOf(Session& session) {
    return session.subject().terrain()->stats().quads;
}

/// Runs frames until `done`. The limit only keeps a failure from hanging.
template <class Done>
bool runUntil(Session& session, Done done) {
    for (int frame = 0; frame < 3000; ++frame) {
        session.update();
        if (done()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

} // namespace

TEST_CASE("A saved file is reloaded, and placed blocks stay") {
    test::TempDir folder;
    Session session =
        Session::start(viewing("block:t:lamp", {folder.writeFolder("pack", lampPack("slab"))})).value();
    session.setBlock({0, 2, 0}, {"t:lamp"});
    CHECK(quadsOf(session) == 2);

    folder.write(std::string("pack/") + kLampFile, lampPack("cube").at(kLampFile) + '\n');
    REQUIRE(runUntil(session, [&] { return session.reloads() > 0; }));
    CHECK(quadsOf(session) == 12);
    session.undo();
    CHECK(quadsOf(session) == 6);
}

TEST_CASE("A broken sign loses its text, and has it again after an undo") {
    const Nbt structure = Nbt::fromSnbt(R"({DataVersion:4903,size:[1,1,1],palette:[{Name:oak_sign}],
        blocks:[{pos:[0,0,0],state:0,nbt:{front_text:{messages:[abc,"","",""]}}}]})")
                              .value();
    test::TempDir folder;
    const auto file =
        folder.write("a.nbt", std::string("\x0a\0\0", 3) + std::string(asText(structure.encoded())));
    Session session = Session::start(viewing(file.string())).value();
    const auto letters = [&] {
        DrawList list;
        session.subject().render(list, 0.0);
        return list.batches().empty() ? 0 : DrawList::flatten(list.batches().front()).size();
    };
    CHECK(letters() == 3);
    session.setBlock({0, 0, 0}, {"air"});
    CHECK(letters() == 0);
    session.undo();
    CHECK(letters() == 3);
}

TEST_CASE("A failed reload keeps the old assets and says why, until the pack is mended") {
    test::TempDir folder;
    Session session =
        Session::start(viewing("block:t:lamp", {folder.writeZip("p.zip", lampPack("slab"))})).value();
    CHECK(quadsOf(session) == 1);

    folder.write("p.zip", "not a zip");
    REQUIRE(runUntil(session, [&] { return session.failure().has_value(); }));
    CHECK(contains(session.failure()->file, "p.zip"));
    CHECK(quadsOf(session) == 1);

    std::filesystem::remove(folder.path() / "p.zip");
    folder.writeZip("p.zip", lampPack("cube"));
    REQUIRE(runUntil(session, [&] { return !session.failure(); }));
    CHECK(quadsOf(session) == 6);
}

TEST_CASE("A subject or a pose that fails changes nothing") {
    Session session = Session::start(viewing("entity:witch")).value();
    session.pose({.mainHand = "potion"});
    session.pose({.mainHand = "potoin"});
    CHECK(contains(session.failure().value().message, "potion"));
    CHECK(session.posing().mainHand == "potion");
    session.open("entity:nobody");
    CHECK(contains(session.failure().value().toString(), "nobody"));
    CHECK(session.subject().name() == "entity:witch");
    session.open("entity:zombie");
    CHECK_FALSE(session.failure());
    CHECK(session.posing().mainHand == "potion");
}

TEST_CASE("A dropped file is a pack, a picture or a subject, by its name") {
    test::TempDir folder;
    const std::string hat = folder.write("hat.png", test::pictureFile(Image(4, 4, kWhite))).string();
    Session session = Session::start(viewing("entity:witch")).value();
    session.take(hat, "head");
    session.take(hat, "head");
    CHECK(session.posing().pictures.size() == 1);

    session.take(folder
                     .write("nod.animation.json", R"({"format_version": "1.8.0", "animations": {"nod":
        {"animation_length": 2, "bones": {"head": {"rotation": [20, 0, 0]}}}}})")
                     .string());
    CHECK(session.clips().find("nod"));

    CHECK(session.catalog().search("t:lamp").empty());
    session.take(folder.writeFolder("pack", lampPack("slab")).string());
    CHECK(session.catalog().search("t:lamp").size() == 1);

    session.take((folder.path() / "pack/assets/t/models/block/cube.json").string());
    CHECK(quadsOf(session) == 6);
    CHECK(session.posing().pictures.empty());
}

TEST_CASE("The faults of the top pack are listed, each once, whether they are in view or not") {
    test::TempDir folder;
    test::Files pack = lampPack("gone");
    pack["assets/t/blockstates/unseen.json"] = "{";
    Session session = Session::start(viewing("block:t:lamp", {folder.writeFolder("pack", pack)})).value();
    REQUIRE(runUntil(session, [&] { return !session.faults().isChecking(); }));
    for (const char* file : {"lamp.json", "unseen.json"}) {
        CHECK(std::ranges::count_if(session.faults().all(), [&](const Diagnostic& fault) {
                  return fault.file.ends_with(file);
              }) == 1);
    }
}

TEST_CASE("The art around a model is watched, but not screenshots or drafts") {
    test::TempDir folder;
    const auto [model, art] = GENERATE(table<std::string, std::string>({
        {"fox/fox.geo.json", "fox/fox.png"},
        {"mod/assets/m/geo/fox.geo.json", "mod/assets/m/animations/fox.animation.json"},
        {"rp/models/entity/fox.geo.json", "rp/textures/entity/fox.png"},
    }));
    const std::filesystem::path file = folder.write(model, "{}");
    folder.write(art, "1");
    const std::vector<viewer::Watched> sources = viewer::sourcesOf(viewing(file.string()));
    const std::uint64_t before = viewer::fingerprintOf(sources);

    for (const char* other :
         {"fox/screenshot-1.png", "fox/notes.odt", "mod/assets/.git/index", "mod/assets/a.json~"}) {
        folder.write(other, "");
    }
    CHECK(viewer::fingerprintOf(sources) == before);
    folder.write(art, "12");
    CHECK(viewer::fingerprintOf(sources) != before);
}

TEST_CASE("Choosing a variant sets all that tells the variants apart, and nothing else") {
    cli::Options options = viewing("entity:wolf");
    options.stage.posing.queries = {{"variant", "1"}, {"tame", "1"}, {"sitting", "1"}};
    Session session = Session::start(options).value();
    const auto told = [&] { return session.subject().posedMob(0.0)->state.values; };
    CHECK_FALSE(session.variants().current(told())); // Spotted and tame are two of them.

    const auto angry = static_cast<std::size_t>(std::ranges::find(session.variants().names(), "angry") -
                                                session.variants().names().begin());
    Posing posing = session.posing();
    session.variants().choose(angry, posing);
    session.pose(posing);
    CHECK(session.variants().current(told()) == angry);
    CHECK(told().text("variant") == "pale");
    CHECK(told().number("tame") == 0.0);
    CHECK(told().number("sitting") == 1.0);

    session.open("entity:cow");
    CHECK(session.variants().current(told()) == 0);
    session.open("block:stone");
    CHECK(session.variants().names().empty());
}
