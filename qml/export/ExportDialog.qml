import QtQuick
import RebalanceLab

// Exports a view of `lab`.
Dialog {
    required property Lab lab

    signal notice(string text)

    title: qsTr("Export")
}
