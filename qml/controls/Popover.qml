import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// A small sheet that drops from a button, and stays until a click goes elsewhere.
T.Popup {
    focus: true
    margins: Theme.gap
    padding: 6
    y: parent.height + 4

    background: Card {
        border.color: Theme.outline
    }
}
