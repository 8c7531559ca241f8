import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.TextField {
    id: root

    property bool wrong

    color: Theme.text
    font.family: Theme.mono
    font.pixelSize: Theme.bodyText - 1
    implicitHeight: 30
    implicitWidth: 80
    leftPadding: Theme.gap
    opacity: enabled ? 1 : 0.45
    rightPadding: Theme.gap
    selectByMouse: true
    selectedTextColor: Theme.inverse
    selectionColor: Theme.accent
    verticalAlignment: TextInput.AlignVCenter

    onActiveFocusChanged: {
        if (activeFocus && (focusReason === Qt.TabFocusReason || focusReason === Qt.BacktabFocusReason))
            selectAll();
    }

    background: Rectangle {
        border.color: root.wrong ? Theme.danger : root.activeFocus ? Theme.accent : Theme.outline
        border.width: root.wrong || root.activeFocus ? 2 : 1
        color: Theme.surface
        radius: 6
    }

    Label {
        anchors.fill: parent
        color: Theme.muted
        font: root.font
        leftPadding: Theme.gap
        text: root.placeholderText
        visible: root.text === ""
    }
}
