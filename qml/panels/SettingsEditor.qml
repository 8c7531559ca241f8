pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

ColumnLayout {
    id: root

    required property SettingsModel settings

    spacing: 0

    RowLayout {
        Layout.bottomMargin: 0
        Layout.margins: Theme.gap
        spacing: 2

        Button {
            flat: true
            iconName: "back"
            iconOnly: true
            objectName: "settings/back"
            text: qsTr("Back to the sandbox")

            onClicked: root.settings.close()
        }
        Label {
            Layout.fillWidth: true
            font.pixelSize: Theme.titleText
            font.weight: Font.Bold
            text: root.settings.title
        }
    }
    Page {
        Layout.fillHeight: true
        Layout.fillWidth: true

        LayoutRepeater {
            model: root.settings.rows

            SettingRow {
                onEdited: value => root.settings.set(view.key, value)
                onSubmitted: root.settings.apply()
            }
        }
    }
    Rectangle {
        Layout.fillWidth: true
        color: Theme.border
        implicitHeight: 1
    }
    ErrorText {
        Layout.bottomMargin: 0
        Layout.fillWidth: true
        Layout.margins: Theme.margin
        objectName: "settings/error"
        text: root.settings.error
    }
    Button {
        Layout.fillWidth: true
        Layout.margins: Theme.margin
        enabled: root.settings.canApply
        objectName: "settings/apply"
        primary: true
        text: root.settings.applyText

        onClicked: root.settings.apply()
    }
}
