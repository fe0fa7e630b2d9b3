#pragma once

#include "editor/ui/reasons/definition_model.h"

namespace waygate {

DefinitionModel* makeReasonModel(EditorContext& context, const QString& usesTitle, QObject* parent);
DefinitionModel* makeRebornRuleModel(EditorContext& context, const QString& usesTitle, QObject* parent);

} // namespace waygate
