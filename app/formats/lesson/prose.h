#pragma once

#include "app/formats/lesson/expression.h"
#include "app/formats/yaml_fields.h"

#include <map>

namespace lab {

/// A lesson's text in each of its languages, with {figures} that a run fills in.
struct Prose {
    Q_DECLARE_TR_FUNCTIONS(Prose)

public:
    struct Version {
        /// One more than there are figures, which stand between them.
        QStringList words;
        std::vector<Expression> figures;
        int line = 0;
    };

    /// A lone text stands under the empty code, for every language.
    std::map<QString, Version> versions;
    int line = 0;

    /// Throws Diagnostic. Only the texts of a step have figures, and so need the lesson's patterns.
    static Prose read(const Field& field, EventPatterns* patterns = nullptr);
    static Prose readIfThere(const Field& owner, std::string_view key, EventPatterns* patterns = nullptr);

    [[nodiscard]] bool empty() const { return versions.empty(); }
    /// Falls back on any language that it has.
    [[nodiscard]] const Version& in(const QString& language) const;
    /// For a text without figures. By default in the current language.
    [[nodiscard]] QString plain(const QString& language = {}) const;

private:
    static Version readVersion(const Field& field, EventPatterns& patterns);
};

} // namespace lab
