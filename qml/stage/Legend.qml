import QtQuick
import RebalanceLab

// What the records and markers of a log mean.
Flow {
    id: root

    property Parts parts: Parts {}

    spacing: 2

    Swatch {
        iconName: "committed"
        line: Theme.text
        text: qsTr("committed")
        visible: root.parts.offsets
    }
    Swatch {
        fill: Theme.sunken
        line: Theme.border
        text: qsTr("before the commit")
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
        visible: root.parts.offsets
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
        visible: root.parts.settings
    }
}
