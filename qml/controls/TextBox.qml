import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// Plain text of several lines, under its label. It grows with what is typed.
Column {
    id: root

    required property string label
    property alias text: area.text
    property alias placeholderText: area.placeholderText
    property int lines: 2

    signal edited(string text)
    signal entered

    Layout.fillWidth: true
    spacing: 3

    Note {
        font.weight: Font.DemiBold
        text: root.label
    }
    T.TextArea {
        id: area

        Accessible.name: root.label
        color: Theme.text
        font.family: Theme.sans
        font.pixelSize: Theme.bodyText - 1
        implicitHeight: Math.max(contentHeight, root.lines * (font.pixelSize + 4)) + 12
        leftPadding: Theme.gap
        objectName: root.objectName + "/area"
        padding: 6
        selectByMouse: true
        selectedTextColor: Theme.inverse
        selectionColor: Theme.accent
        textFormat: TextEdit.PlainText
        width: root.width
        wrapMode: TextEdit.Wrap

        Keys.onEscapePressed: focus = false
        // It would otherwise be typed.
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        onActiveFocusChanged: {
            if (activeFocus)
                root.entered();
        }
        onEditingFinished: InputMethod.commit()
        onTextChanged: {
            if (activeFocus || inputMethodComposing)
                root.edited(text);
        }

        background: Rectangle {
            border.color: area.activeFocus ? Theme.accent : Theme.outline
            border.width: area.activeFocus ? 2 : 1
            color: Theme.surface
            radius: 6
        }

        Label {
            color: Theme.muted
            font: area.font
            text: area.placeholderText
            visible: area.text === "" && area.preeditText === ""
            width: area.width - 2 * x
            x: area.leftPadding
            y: area.topPadding
        }
    }

    // What is typed next replaces its text.
    function take(): void {
        area.forceActiveFocus();
        area.selectAll();
    }
}
