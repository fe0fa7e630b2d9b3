#include "editor/ui/author/editing/authoring.h"

namespace waygate {

Authoring::Authoring(EditorContext& context) : context_(context), problems_(context) {
    problems_.setParent(this);
    connect(&context, &EditorContext::documentChanged, this, &Authoring::adoptDocument);
    connect(&context, &EditorContext::projectChanged, this, &Authoring::forgetPlaces);
    connect(&context, &EditorContext::worldsChanged, this, &Authoring::forgetPlaces);
    connect(&context, &EditorContext::levelChanged, this, &Authoring::forgetPlaces);
    connect(&context, &EditorContext::showsSessionChanged, this, &Authoring::forgetPlaces);
    connect(&context, &EditorContext::sessionChanged, this, &Authoring::forgetPlaces);
    connect(&marks_, &ObjectMarks::changed, this, [this] {
        shownWorld_.reset();
        emit viewChanged();
    });
    connect(&selection_, &Selection::changed, this, [this] {
        selectedPieces_.reset();
        emit viewChanged();
    });
    adoptDocument();
}

void Authoring::adoptDocument() {
    ground_.reset();
    pieces_.reset();
    selectedPieces_.reset();
    selection_.set({});
    marks_.open(project(), document() != nullptr ? document()->folder() : std::filesystem::path());
    Changes all{.settings = true, .constants = true, .reasons = true};
    all.levels = all.wholeLevels = {""};
    if (document() != nullptr) {
        connect(document(), &Document::changed, this, &Authoring::followEdit);
        for (const Level& one : project()->levels) {
            all.levels.insert(one.id);
            all.wholeLevels.insert(one.id);
        }
    }
    emit edited(all);
}

void Authoring::followEdit(const Changes& changes) {
    selection_.follow(*project(), changes);
    marks_.follow(*project(), changes);
    for (const auto& [from, to] : changes.renamed) {
        if (to.kind == ObjectKind::Level && selection_.contains({to})) {
            context_.setLevel(to.level);
        }
    }
    emit edited(changes);
}

void Authoring::forgetPlaces() {
    shownWorld_.reset();
    ground_.reset();
    pieces_.reset();
    selectedPieces_.reset();
    emit viewChanged();
}

const Level* Authoring::level() const {
    return project() != nullptr ? findById(project()->levels, context_.levelId()) : nullptr;
}

const LevelGround* Authoring::ground() const {
    if (!ground_ && level() != nullptr && context_.world() != nullptr) {
        ground_.emplace(*level(), project()->constants, *context_.world());
    }
    return ground_ ? &*ground_ : nullptr;
}

const CollisionWorld* Authoring::shownWorld() const {
    const CollisionWorld* world = context_.world();
    if (world == nullptr || level() == nullptr || marks_.marked(Mark::Hidden).empty() ||
        world->models().size() != level()->geometry.size()) {
        return world;
    }
    if (!shownWorld_) {
        std::vector<PlacedModel> models = world->models();
        for (std::size_t index = 0; index < models.size(); ++index) {
            if (marks_.has(Mark::Hidden, {level()->id, ObjectKind::Geometry, level()->geometry[index].id})) {
                models[index] = PlacedModel({}, nullptr, {}); // the others keep their indices
            }
        }
        shownWorld_.emplace(std::move(models));
    }
    return &*shownWorld_;
}

bool Authoring::selectionIsLocked() const {
    return !marks_.marked(Mark::Locked).empty() && std::ranges::any_of(selection_.pieces(), [this](const Piece& piece) {
        return marks_.has(Mark::Locked, piece.key);
    });
}

void Authoring::setGizmoMode(GizmoMode mode) {
    gizmoMode_ = mode;
    emit gizmoModeChanged();
}

const std::vector<PlacedPiece>& Authoring::pieces() const {
    if (!pieces_) {
        const CollisionWorld* world = context_.worldsAreCurrent() ? context_.world() : nullptr;
        pieces_ = level() != nullptr ? piecesIn(*project(), *level(), world) : std::vector<PlacedPiece>();
    }
    return *pieces_;
}

const std::vector<PlacedPiece>& Authoring::selectedPieces() const {
    if (!selectedPieces_) {
        selectedPieces_.emplace();
        if (!selection_.empty()) {
            std::ranges::copy_if(pieces(), std::back_inserter(*selectedPieces_),
                                 [this](const PlacedPiece& placed) { return selection_.contains(placed.piece); });
        }
    }
    return *selectedPieces_;
}

void Authoring::goTo(const Piece& piece, std::optional<Vec3> place) {
    if (project() == nullptr || objectAt(*project(), piece.key) == nullptr) {
        return;
    }
    selection_.set({piece});
    if (const std::string id = levelOf(*project(), piece); findById(project()->levels, id) != nullptr) {
        context_.setLevel(id);
    }
    constexpr Vec3 surroundingsCm{900, 900, 300};
    if (place) {
        emit frameRequested({*place, surroundingsCm});
    } else if (!selectedPieces().empty()) {
        const PlacedPiece& placed = selectedPieces().front();
        emit frameRequested(placed.isPoint() ? Box{placed.box.center, surroundingsCm} : boxAround(selectedPieces()));
    }
}

void Authoring::selectAndShow(std::span<const ObjectKey> keys) {
    selection_.setObjects(keys);
    if (!keys.empty() && std::ranges::find(keys, context_.levelId(), &ObjectKey::level) == keys.end()) {
        context_.setLevel(keys.front().level);
    }
}

} // namespace waygate
