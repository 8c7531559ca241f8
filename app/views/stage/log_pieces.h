#pragma once

#include "app/views/stage/log_views.h"

namespace lab {

/// One record, or a range that stands for many, in a row of equal places.
struct LogPiece {
    Offset from = 0;
    Offset to = 0;
    int place = 0;
    int places = 1;
};

/// Fits a log into this many places so that its committed offset, its position and its end all show:
/// each of them lies on a boundary between pieces.
std::vector<LogPiece> logPieces(const LogMarks& marks, int places);

} // namespace lab
