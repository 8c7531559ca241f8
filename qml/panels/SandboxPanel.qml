pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The overview of the setup, or the settings of one part of it.
Rectangle {
    id: root

    required property Lab lab
    readonly property alias settings: settings

    color: Theme.surface
    implicitWidth: Math.round(292 * Theme.growth)

    SettingsModel {
        id: settings

        sandbox: root.lab.sandbox
        session: root.lab.session
    }
    SetupOverview {
        anchors.fill: parent
        lab: root.lab
        settings: settings
        visible: !settings.open
    }
    Once {
        wanted: root.settings.open

        SettingsEditor {
            anchors.fill: parent
            settings: root.settings
            visible: root.settings.open
        }
    }
    Rule {
        anchors.right: parent.right
        height: root.height
    }
}
