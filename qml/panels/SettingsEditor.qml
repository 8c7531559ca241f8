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

        IconButton {
            flat: true
            iconName: "back"
            objectName: "settings/back"
            text: qsTr("Back to the sandbox")

            onClicked: root.settings.close()
        }
        Heading {
            Layout.fillWidth: true
            font.pixelSize: Theme.titleText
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
    Rule {
        Layout.fillWidth: true
    }
    ErrorText {
        Layout.bottomMargin: 0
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
