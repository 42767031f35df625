#include "viewer/logic/session.hpp"

#include "core/text.hpp"
#include "pack/pack_files.hpp"

#include <bakestone/entity/posed_mob.hpp>
#include <bakestone/io/rig_reader.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <algorithm>
#include <chrono>

namespace viewer {

using namespace bakestone;

namespace {

bool endsWithAny(const std::string& name, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(
        endings, [lower = lowerCase(name)](std::string_view end) { return lower.ends_with(end); });
}

bool isPack(const std::string& name) {
    std::error_code ignored;
    const auto holds = [&](const char* file) {
        return std::filesystem::exists(pathFromUtf8(name) / file, ignored);
    };
    return endsWithAny(name, {".zip", ".jar", ".mcpack"}) || holds("pack.mcmeta") || holds("assets") ||
           holds("manifest.json");
}

ClipSet clipsOf(Subject& subject, const Posing& posing) {
    const PosedMob* mob = subject.posedMob(0.0);
    if (mob == nullptr) {
        return {};
    }
    // A rig from a file has taken in the animation files, but a built-in mob's is shared and has not.
    const Rig& rig = mob->model.rig();
    if (!rig.clips().all().empty() || posing.animationFiles.empty()) {
        return rig.clips();
    }
    Diagnostics reportedAlready;
    return loadClips(posing.animationFiles, rig, reportedAlready, subject.assets().limits())
        .value_or(ClipSet());
}

} // namespace

void putPicture(Posing& posing, const std::string& slot, const std::filesystem::path& file) {
    const auto inSlot = std::ranges::find(posing.pictures, slot, &Posing::Picture::slot);
    if (slot.empty()) {
        posing.texture = file;
    } else if (inSlot != posing.pictures.end()) {
        inSlot->file = file;
    } else {
        posing.pictures.push_back({slot, file});
    }
}

Result<Session> Session::start(const cli::Options& options) {
    Session session;
    if (!session.change(options, Packs::Load)) {
        return fail(*session.failure_);
    }
    return session;
}

bool Session::change(cli::Options wanted, Packs packs) {
    // Watching starts first, so that a file which changes while it is read is read again.
    std::vector<Watched> sources = sourcesOf(wanted);
    auto watcher = watcher_ && watcher_->files() == sources
                       ? nullptr
                       : std::make_unique<FileWatcher>(std::move(sources));
    auto loaded = packs == Packs::Load ? std::make_unique<Stage>(wanted.stage) : nullptr;
    Stage& stage = loaded ? *loaded : *stage_;
    stage.setPosing(wanted.stage.posing);
    Result<std::unique_ptr<Subject>> opened = stage.open(wanted.subject);
    if (const Result<void> whole = opened ? (*opened)->loadWhole() : fail(opened.error()); !whole) {
        failure_ = whole.error();
        return false;
    }

    if (wanted.subject != options_.subject) {
        edits_.clear();
    }
    options_ = std::move(wanted);
    subject_ = std::move(*opened);
    clips_ = clipsOf(*subject_, posing());
    clip_ = posing().animation.empty() ? Clip() : clips_.find(posing().animation);
    variants_ = subject_->species() != nullptr ? VariantList(*subject_->species()) : VariantList();
    failure_.reset();
    faults_.forgetMet();
    for (const Edit& edit : edits_) {
        put(edit.position, edit.after);
    }
    if (watcher) {
        behindFiles_ = behindFiles_ || (watcher_ && watcher_->takeChange());
        watcher_ = std::move(watcher);
    }
    if (loaded) {
        stage_ = std::move(loaded);
        catalog_.reset();
        faults_.check(options_.stage);
        behindFiles_ = false;
    } else if (behindFiles_) {
        reload(); // What stood in its way may have been the old subject or posing.
    }
    return true;
}

const Catalog& Session::catalog() {
    if (!catalog_) {
        catalog_.emplace();
        if (const Result<Assets> assets = stage_->assets()) {
            catalog_->add(Catalog::Kind::Block, assets->blockIds());
            catalog_->add(Catalog::Kind::Item, assets->itemIds());
            catalog_->add(Catalog::Kind::Mob, stage_->mobIds().value_or(std::vector<ResourceId>()));
        }
    }
    return *catalog_;
}

void Session::open(const std::string& name) {
    cli::Options wanted = options_;
    wanted.subject = name;
    if (name != options_.subject) {
        Posing& posing = wanted.stage.posing;
        posing.geometry.clear();
        posing.animation.clear();
        posing.animationFiles.clear();
        posing.texture.reset();
        posing.skins.clear();
        posing.pictures.clear();
        posing.queries.clear();
        posing.values = {};
        wanted.stage.crop.reset();
    }
    change(std::move(wanted), Packs::Keep);
}

void Session::pose(const Posing& posing) {
    cli::Options wanted = options_;
    wanted.stage.posing = posing;
    change(std::move(wanted), Packs::Keep);
}

void Session::take(const std::string& file, const std::string& slot) {
    cli::Options wanted = options_;
    const bool isMob = subject_->posedMob(0.0) != nullptr;
    if (isPack(file)) {
        wanted.packFiles.push_back(pathFromUtf8(file));
        wanted.stage.packs.emplace_back(pathFromUtf8(file));
        change(std::move(wanted), Packs::Load);
    } else if (isMob && endsWithAny(file, {".animation.json"})) {
        wanted.stage.posing.animationFiles.push_back(pathFromUtf8(file));
        change(std::move(wanted), Packs::Keep);
    } else if (isMob && endsWithAny(file, {".png", ".tga"})) {
        putPicture(wanted.stage.posing, slot, pathFromUtf8(file));
        change(std::move(wanted), Packs::Keep);
    } else {
        open(file);
    }
}

void Session::reload() {
    const auto start = std::chrono::steady_clock::now();
    behindFiles_ = true;
    if (change(options_, Packs::Load)) {
        static_cast<void>(subject_->terrain()); // Meshing is part of the wait.
        reloadSeconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        ++reloads_;
    }
}

void Session::update() {
    if (watcher_->takeChange()) {
        reload();
    }
    faults_.update(subject_->assets().diagnostics());
}

void Session::setBlock(const BlockPos& position, const BlockState& state) {
    if (const Terrain* terrain = subject_->terrain()) {
        edits_.push_back({position, subject_->assets().registry()->state(terrain->stateAt(position)), state});
        put(position, state);
    }
}

void Session::undo() {
    if (!canUndo()) {
        return;
    }
    const Edit edit = edits_.back();
    edits_.pop_back();
    // A lone block may have had a model of its own, which no state brings back.
    const bool reopened = options_.subject.starts_with("block:") && change(options_, Packs::Keep);
    if (!reopened) {
        put(edit.position, edit.before);
    }
}

void Session::put(const BlockPos& position, const BlockState& state) {
    subject_->setBlock(position, subject_->assets().registry()->intern(state));
}

} // namespace viewer
