#pragma once

namespace lab {

/// Adds those of our three fonts that the system lacks, from the folder that comes with the program.
void loadFonts();

} // namespace lab
