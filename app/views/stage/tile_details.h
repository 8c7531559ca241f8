#pragma once

#include "app/kit/theme.h"
#include "app/session/session.h"
#include "app/views/stage/tile.h"

namespace lab {

/// Describes a few tiles of a map, by their ids. To describe them all would cost a frame.
class TileDetails {
    Q_DECLARE_TR_FUNCTIONS(TileDetails)

public:
    static std::map<int, TileDetail> ofPartitions(const Session& session, const QString& topic,
                                                  const std::vector<int>& ids, const Theme& theme);
    static std::map<int, TileDetail> ofConsumers(const Snapshot& snapshot, const std::vector<int>& ids,
                                                 const Theme& theme);
};

} // namespace lab
