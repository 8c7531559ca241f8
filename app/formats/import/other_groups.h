#pragma once

#include "app/formats/import/foreign.h"

namespace lab::paste {

/// Share groups and Streams groups, whose tools print tables much like a consumer group's.
class OtherGroups {
    Q_DECLARE_TR_FUNCTIONS(OtherGroups)

public:
    static std::optional<Unread> in(const Source& source);
};

} // namespace lab::paste
