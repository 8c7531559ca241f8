#include "app/formats/import/input_kind.h"

#include "app/formats/import/source.h"

namespace lab::paste {

InputKind kindOf(const Input& input) {
    return read({input}).kind;
}

int lineCount(const Input& input) {
    try {
        QStringList lines = Source(input).lines;
        while (!lines.empty() && lines.last().trimmed().isEmpty())
            lines.removeLast();
        return static_cast<int>(lines.size());
    } catch (const Note&) {
        return static_cast<int>(input.bytes.count('\n'));
    }
}

} // namespace lab::paste
