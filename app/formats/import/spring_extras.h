#pragma once

#include "app/formats/import/foreign.h"

namespace lab::paste {

/// What a Spring application has beside spring.kafka, and which may set its consumer all the same.
class SpringExtras {
    Q_DECLARE_TR_FUNCTIONS(SpringExtras)

public:
    /// Ranks each file that spring.config.import names above the one that imports it, if it was given.
    /// Returns the first source of settings that was not.
    static std::optional<Unread> followImports(Document& entries, std::vector<Note>& notes);
    /// Notes the keys outside spring.kafka. Returns the first that seems to set a consumer.
    static std::optional<Unread> noteOtherKeys(const Document& entries, std::vector<Note>& notes);
};

} // namespace lab::paste
