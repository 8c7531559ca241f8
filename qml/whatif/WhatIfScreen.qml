import QtQuick
import RebalanceLab

// Compare, sweep and advice for the run in `lab`.
Item {
    required property Lab lab
    // The run that is in view, for exports and presenting.
    readonly property Lab shownLab: lab

    signal sandboxRequested
    signal notice(string text)
}
