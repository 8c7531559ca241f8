import QtQuick
import RebalanceLab

// The course. `lab` is the sandbox, into which a lesson can be opened.
Item {
    required property Lab lab
    // The run that is in view, for exports and presenting.
    readonly property Lab shownLab: lab

    signal sandboxRequested
    signal notice(string text)
}
