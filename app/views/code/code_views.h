#pragma once

#include "app/kit/view_list.h"

namespace lab {

/// A line of a thread's code.
LAB_VIEW(CodeLineView, CodeLine,
    LAB_SHOWN(QString, code);
    /// What a setting makes of it or, where the thread is, what it does there.
    LAB_SHOWN(QString, remark);
    LAB_SHOWN(bool, lit);
    /// The thread is stuck here, or died here.
    LAB_SHOWN(bool, struck);
);

} // namespace lab
