#include "model/core/base/enums.h"

namespace lab {
namespace {

std::string parted(const std::string& enumerator, char separator) {
    std::string words;
    for (const char letter : enumerator) {
        if (!words.empty() && letter >= 'A' && letter <= 'Z')
            words += separator;
        words += letter;
    }
    return words;
}

} // namespace

std::vector<std::string> spell(std::string_view enumerators, Spelling spelling) {
    std::vector<std::string> names = text::list(enumerators);
    for (std::string& each : names) {
        switch (spelling) {
        case Spelling::AsIs:
            break;
        case Spelling::Dashed:
            each = text::lowered(parted(each, '-'));
            break;
        case Spelling::Constant:
            each = parted(each, '_');
            for (char& letter : each)
                letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
            break;
        case Spelling::JavaException:
            each += "Exception";
            break;
        }
    }
    return names;
}

} // namespace lab
