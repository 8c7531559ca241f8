import QtQuick
import QtQuick.Layouts
import RebalanceLab

ColumnLayout {
    id: root

    required property SettingView view
    readonly property string value: view.value

    signal edited(string value)
    signal submitted

    Layout.bottomMargin: 6
    spacing: 3

    onValueChanged: {
        if (field.text.trim() !== value)
            field.text = value;
    }

    Heading {
        Layout.bottomMargin: 6
        Layout.fillWidth: true
        color: Theme.accent
        font.pixelSize: Theme.bodyText - 1
        text: root.view.section
        visible: text !== ""
    }
    Strong {
        Layout.fillWidth: true
        font.family: Theme.mono
        font.pixelSize: Theme.bodyText - 1
        text: root.view.key
        wrapMode: Text.WrapAnywhere
    }
    Field {
        id: field

        Accessible.name: root.view.key
        Layout.fillWidth: true
        objectName: "setting/" + root.view.key
        placeholderText: root.view.defaultValue
        visible: root.view.choices.length === 0
        wrong: root.view.error !== ""

        Component.onCompleted: text = root.value
        Keys.onEscapePressed: focus = false
        onAccepted: {
            root.submitted();
            focus = false;
        }
        onTextEdited: root.edited(text)
    }
    Chooser {
        Accessible.description: root.view.key
        Layout.fillWidth: true
        choices: root.view.choices
        current: root.view.choice
        implicitHeight: 30
        objectName: "choice/" + root.view.key
        visible: root.view.choices.length > 0

        onChosen: index => root.edited(root.view.choices[index])
    }
    Remark {
        text: root.view.help
    }
}
