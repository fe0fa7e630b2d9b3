#pragma once

#include "editor/ui/author/object_commands.h"
#include "editor/ui/author/overlays/area_layer.h"
#include "editor/ui/author/overlays/landing_layer.h"
#include "editor/ui/author/tool_actions.h"
#include "editor/ui/author/tools/jump_ruler.h"
#include "editor/ui/author/tools/leave_out_tool.h"
#include "editor/ui/author/tools/select_tool.h"
#include "editor/ui/author/trial_mode.h"

namespace waygate {

/// Where a designer places nodes, areas and geometry. It only puts the tools and panels together.
class AuthorWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit AuthorWorkspace(MainWindow& window);
    ~AuthorWorkspace() override;

    [[nodiscard]] Authoring& authoring() { return authoring_; }
    [[nodiscard]] const SelectTool& selectTool() const { return selectTool_; }
    [[nodiscard]] const LandingLayer& landingLayer() const { return landingLayer_; }
    [[nodiscard]] const AreaLayer& areaLayer() const { return areaLayer_; }
    [[nodiscard]] const JumpRuler& ruler() const { return ruler_; }
    [[nodiscard]] const MapLayer& mapLayer() const { return mapLayer_; }

private:
    void addPanels();
    void addMenus();
    QAction* addWorldMap();
    QList<QAction*> addPointingTools();
    void showMenu(QPoint globalPosition, std::optional<Vec3> ground);
    void goToObject(const std::string& levelId, const std::string& objectId);
    void askToImport();
    /// Opens an import dialog for each file, one after another.
    void importFiles(QStringList paths);

    Authoring authoring_;
    MapLayer mapLayer_;
    AreaLayer areaLayer_;
    LandingLayer landingLayer_;
    SelectTool selectTool_;
    TrialMode trial_;
    PlaceTool placeTool_;
    JumpRuler ruler_;
    LeaveOutTool leaveOutTool_;
    ObjectCommands commands_;
    ToolActions tools_;
    QList<QAction*> outlinerActions_;
    QPointer<QWidget> worldMap_;
};

} // namespace waygate
