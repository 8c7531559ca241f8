pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What the records and markers of a log mean.
Flow {
    id: root

    property Parts parts: Parts {}

    spacing: 2

    component Swatch: Row {
        id: swatch

        required property string text
        property string iconName
        property color fill: Theme.surface
        property color line: fill

        rightPadding: 10
        spacing: 5

        Rectangle {
            border.color: swatch.line
            color: swatch.fill
            height: 12
            radius: 3
            visible: swatch.iconName === ""
            width: 14
            y: 2
        }
        Icon {
            color: swatch.line
            height: 13
            name: swatch.iconName
            visible: swatch.iconName !== ""
            width: 13
            y: 1
        }
        Note {
            text: swatch.text
        }
    }

    Swatch {
        iconName: "committed"
        line: Theme.text
        text: qsTr("committed")
        visible: root.parts.offsets
    }
    Swatch {
        fill: Theme.memberColor(0, Theme.dark)
        text: qsTr("processed")
    }
    Swatch {
        fill: Theme.accentFill
        line: Theme.memberColor(0, Theme.dark)
        text: qsTr("in hand")
    }
    Swatch {
        iconName: "position"
        line: Theme.memberColor(0, Theme.dark)
        text: qsTr("position")
        visible: root.parts.offsets
    }
    Swatch {
        line: Theme.outline
        text: qsTr("waiting")
    }
    Swatch {
        iconName: "duplicated"
        line: Theme.duplicate
        text: qsTr("duplicated")
        visible: root.parts.controls
    }
    Swatch {
        iconName: "lost"
        line: Theme.danger
        text: qsTr("lost")
        visible: root.parts.rings
    }
    Swatch {
        iconName: "skipped"
        line: Theme.muted
        text: qsTr("skipped")
        visible: root.parts.offsets
    }
    Swatch {
        iconName: "poison"
        line: Theme.danger
        text: qsTr("poison")
        visible: root.parts.statics
    }
}
