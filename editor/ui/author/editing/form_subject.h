#pragma once

#include "editor/document/document.h"

namespace waygate {

/// Gives an object's new value from its old one, so that one axis of many positions can be set.
using Rewrite = std::function<ConfigValue(const ConfigValue& old)>;

/// What a form shows and edits: some objects, or with none, the project's own settings.
class FormSubject {
public:
    /// The keys must be sorted. It is good until the next edit that it does not make itself.
    FormSubject(Document& document, std::vector<ObjectKey> keys);

    [[nodiscard]] const Project& project() const { return document_->project(); }
    [[nodiscard]] const std::vector<ObjectKey>& keys() const { return keys_; }
    [[nodiscard]] Document& document() const { return *document_; }

    /// Those that mean something for every one of the objects, in the field table's order.
    [[nodiscard]] std::vector<const ConfigField*> fields() const;
    /// One for each object.
    [[nodiscard]] std::vector<ConfigValue> values(std::string_view key) const;
    /// One undo step. With `merge`, it joins the last if that rewrote the same field.
    Status rewrite(std::string_view key, const Rewrite& change, bool merge = false) const;

private:
    Document* document_;
    std::vector<ObjectKey> keys_;
    std::vector<const void*> objects_;
};

struct FieldChoice {
    Message text;
    ConfigValue value;
};

/// Empty for a field that is typed rather than chosen.
std::vector<FieldChoice> choicesOf(const ConfigField& field, const Project& project);

} // namespace waygate
