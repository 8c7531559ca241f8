#include "app/features/course/figure.h"

#include "app/session/seconds.h"
#include "app/words/names.h"
#include "app/words/wording.h"

#include <cmath>

namespace lab {

Figure Figure::of(Time length) {
    return {Kind::Duration, toSeconds(length)};
}

QString Figure::toString() const {
    // Arithmetic in a lesson can leave the range of 64 bits.
    if (!(std::abs(number) < 1e18) || (kind == Kind::Duration && std::abs(number) > 1e12))
        return QString::number(number);
    switch (kind) {
    case Kind::Number:
        return std::abs(number) >= 100 || number == std::round(number)
                   ? Names::number(std::llround(number))
                   : QString::number(number, 'g', std::abs(number) < 10 ? 2 : 3);
    case Kind::Duration: {
        const double step = number < 0.01   ? 1e-6
                            : number < 1    ? 0.001
                            : number < 10   ? 0.1
                            : number < 3600 ? 1
                                            : 360;
        return number == 0 ? QCoreApplication::translate("Wording", "%1 s").arg(0)
                           : Wording::duration(fromSeconds(std::round(number / step) * step));
    }
    case Kind::Words:
        return shown.isEmpty() ? Names::list(words) : shown;
    case Kind::None:
        break;
    }
    return QStringLiteral("–");
}

} // namespace lab
