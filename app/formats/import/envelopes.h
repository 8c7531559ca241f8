#pragma once

#include "app/formats/import/source.h"

namespace lab::paste {

/// Takes text out of what other tools wrap it in: Ansible's lists, grep's prefixes and a ConfigMap.
class Envelopes {
    Q_DECLARE_TR_FUNCTIONS(Envelopes)

public:
    /// The files within the source, or else the source itself. Throws a Note.
    static std::vector<Source> open(Source source, Notes& notes);

private:
    static std::vector<Source> grepped(const Source& source, Notes& notes);
    static std::vector<Source> inConfigMap(const Source& source);
    static Source quotedFile(const Source& source, qsizetype at, qsizetype end, const QString& name);
};

} // namespace lab::paste
