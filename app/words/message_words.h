#pragma once

#include "app/words/names.h"

namespace lab {

/// What a message says, as its sender would put it.
class MessageWords {
    Q_DECLARE_TR_FUNCTIONS(MessageWords)

public:
    static QString says(const Message& message, const Setup& setup);
    /// What the receiver of this error has to do, in two or three words, where that is always the same.
    static QString gloss(ErrorCode error);

private:
    static QString refusal(ErrorCode error);
    static QString heartbeat(const ConsumerGroupHeartbeatRequest& beat, const Names& names);
};

} // namespace lab
