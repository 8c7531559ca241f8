import QtQuick
import RebalanceLab

Window {
    id: root

    required property Lab lab

    color: Theme.background
    minimumHeight: 600
    minimumWidth: 1024
    title: lab.session.title + " – Rebalance Lab"

    Workbench {
        anchors.fill: parent
        lab: root.lab
    }
    Shortcut {
        sequence: "F11"

        onActivated: root.visibility = root.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
    }
    Shortcut {
        sequence: "Ctrl+Q"

        onActivated: root.close()
    }
}
