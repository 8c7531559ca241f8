#pragma once

namespace lab {

/// On Windows: until the program ends, its standard streams carry UTF-8 byte for byte, as they do elsewhere.
void prepareWindowsConsole();

} // namespace lab
